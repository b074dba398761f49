import type { ReactNode } from 'react';
import {
  type ExportOptions,
  FILTERS,
  MAX_SHEET_SIDE,
  type OptionName,
  optionsTakenBy,
  settledOptions,
  type TargetId,
} from '../../src-core/export/catalogue';
import { Choice } from '../ui/fields';
import { Field } from '../ui/parts';
import { Toggle } from '../ui/Slider';
import type { Exportable } from './exportable';

const NUMBERS: Partial<Record<OptionName, { label: string; min: number; max: number }>> = {
  scale: { label: 'Scale', min: 1, max: 32 },
  padding: { label: 'Padding', min: 0, max: 64 },
  extrude: { label: 'Extrude edges', min: 0, max: 16 },
  maxSize: { label: 'Largest page', min: 16, max: MAX_SHEET_SIDE },
  columns: { label: 'Columns (0: square)', min: 0, max: 4096 },
  pixelsPerUnit: { label: 'Pixels per unit', min: 1, max: 10_000 },
};
const SWITCHES: Partial<Record<OptionName, string>> = {
  trim: 'Trim clear margins',
  merge: 'Store identical frames once',
  powerOfTwo: 'Sides are powers of two',
  joined: 'All frames as one animation',
};
const FILTER_NAMES = { auto: 'As the art needs', nearest: 'Nearest', linear: 'Linear' };

interface ExportOptionFieldsProps {
  subject: Exportable;
  target: TargetId;
  given: Partial<ExportOptions>;
  onChange: (changes: Partial<ExportOptions>) => void;
}

function Animations({
  all,
  chosen,
  onChange,
}: {
  all: string[];
  chosen: string[];
  onChange: (names: string[]) => void;
}): ReactNode {
  const shown = chosen.length > 0 ? chosen : all;
  // All of them is stored as none, so that later ones are exported too.
  const toggle = (name: string, isOn: boolean): void => {
    const names = all.filter((each) => (each === name ? isOn : shown.includes(each)));
    if (names.length > 0) onChange(names.length < all.length ? names : []);
  };
  return (
    <fieldset className="export-animations">
      <legend>Animations</legend>
      {all.map((name) => (
        <Toggle
          key={name}
          label={name}
          checked={shown.includes(name)}
          onChange={(isOn) => toggle(name, isOn)}
        />
      ))}
    </fieldset>
  );
}

export function ExportOptionFields({ subject, target, given, onChange }: ExportOptionFieldsProps): ReactNode {
  const options = settledOptions(target, given);
  const taken = optionsTakenBy(target);
  const numberField = (name: OptionName): ReactNode => {
    const { label, min, max } = NUMBERS[name]!;
    return (
      <Field key={name} label={label}>
        <input
          required
          type="number"
          {...{ min, max }}
          defaultValue={Number(options[name])}
          onChange={({ target: input }) => input.checkValidity() && onChange({ [name]: input.valueAsNumber })}
        />
      </Field>
    );
  };
  return (
    <>
      <div className="export-fields">
        <Field label="File name">
          <input
            placeholder={subject.name}
            value={options.name}
            onChange={({ target: input }) => onChange({ name: input.value })}
          />
        </Field>
        {taken.filter((name) => name in NUMBERS).map(numberField)}
        {taken.includes('filter') && (
          <Field label="Texture filter">
            <Choice
              value={options.filter}
              options={FILTERS}
              textOf={(filter) => FILTER_NAMES[filter]}
              onChange={(filter) => onChange({ filter })}
            />
          </Field>
        )}
      </div>
      <div className="stack">
        {taken.map(
          (name) =>
            SWITCHES[name] && (
              <Toggle
                key={name}
                label={SWITCHES[name]}
                checked={options[name] === true}
                onChange={(isOn) => onChange({ [name]: isOn })}
              />
            ),
        )}
      </div>
      {subject.animations.length > 1 && (
        <Animations
          all={subject.animations}
          chosen={options.animations}
          onChange={(animations) => onChange({ animations })}
        />
      )}
    </>
  );
}
