import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { removeInputs, renameInput } from '../../src-core/graph/edit';
import {
  entryOf,
  type Graph,
  INPUT_TYPES,
  type InputType,
  type InputValue,
  startingValueOf,
} from '../../src-core/graph/model';
import { IconButton } from '../ui/Button';
import { Choice, SettledInput } from '../ui/fields';
import { Section } from '../ui/parts';
import type { Game } from './game';
import { addInput, retypeInput } from './graph-actions';

interface ValueFieldProps {
  label: string;
  type: InputType;
  value: InputValue | undefined;
  onChange: (value: InputValue) => void;
}

export function ValueField({ label, type, value, onChange }: ValueFieldProps): ReactNode {
  if (type === 'trigger') return null;
  if (type === 'boolean')
    return (
      <Choice
        aria-label={label}
        className="value"
        value={String(value)}
        options={['true', 'false']}
        onChange={(text) => onChange(text === 'true')}
      />
    );
  return (
    <SettledInput
      aria-label={label}
      className="value"
      required
      type="number"
      step="any"
      value={String(value ?? '')}
      onSettle={(text) => onChange(Number(text))}
    />
  );
}

export function InputsPanel({ game, graph }: { game: Game; graph: Graph }): ReactNode {
  const rename = (name: string, to: string): boolean => {
    const isFree = !entryOf(graph.inputs, to);
    if (isFree) game.edit(renameInput(graph, name, to));
    return isFree;
  };
  return (
    <Section
      title="Inputs"
      aside={<IconButton icon={Plus} label="Add an input" onClick={() => addInput(game, graph)} />}
    >
      {Object.keys(graph.inputs).length === 0 && (
        <p className="muted small">What the game tells the graph, such as a speed or an attack.</p>
      )}
      {Object.entries(graph.inputs).map(([name, input]) => (
        <div key={name} className="row condition">
          <SettledInput
            aria-label={`Name of ${name}`}
            required
            maxLength={200}
            value={name}
            onSettle={(to) => rename(name, to)}
          />
          <Choice
            aria-label={`Type of ${name}`}
            value={input.type}
            options={INPUT_TYPES}
            onChange={(type) => retypeInput(game, graph, name, type)}
          />
          <ValueField
            label={`Default of ${name}`}
            type={input.type}
            value={startingValueOf(input)}
            onChange={(value) =>
              game.edit({ ...graph, inputs: { ...graph.inputs, [name]: { ...input, default: value } } })
            }
          />
          <IconButton
            icon={X}
            label={`Remove ${name} and the transitions that test it`}
            onClick={() => game.edit(removeInputs(graph, [name]), null)}
          />
        </div>
      ))}
    </Section>
  );
}
