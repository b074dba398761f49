import { BellOff, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LintRule } from '../../src-core/lint/rules';
import { idOf, type Remark } from '../../src-core/motion/remark';
import type { OpenSprite } from '../documents/tabs';
import { shownSprite, useEditor } from '../editor/state';
import { callAt, focusOn } from '../host/transport';
import { attempt, withProgress } from '../state/notices';
import { Button, IconButton } from '../ui/Button';
import { choiceField, showForm, textField } from '../ui/form';
import { Section } from '../ui/parts';
import { inWords } from '../ui/words';
import { findAgain, useFindings, useFreshFindings } from './findings';
import './findings.css';

function askToWaive(sprite: OpenSprite, { rule, frames, area, detail }: Remark): void {
  showForm({
    title: `Waive: ${inWords(rule).toLowerCase()}`,
    about: detail,
    submit: 'Waive',
    fields: {
      reason: textField('Why it is meant', ''),
      reach: choiceField('For', 'spot', {
        spot: 'This place',
        frame: 'This frame',
        sprite: 'The whole sprite',
      }),
    },
    async run({ reason, reach }) {
      const frameNumber = reach === 'sprite' ? undefined : frames[0] + 1;
      const spot = reach === 'spot' && area ? { x: area.x, y: area.y } : {};
      await callAt(focusOn(sprite.id), 'add_lint_waiver', {
        rule: rule as LintRule,
        reason,
        frameNumber,
        ...spot,
      });
      await findAgain();
    },
  });
}

function RemarkList({
  remarks,
  onWaive,
}: {
  remarks: Remark[];
  onWaive?: (remark: Remark) => void;
}): ReactNode {
  if (remarks.length === 0) return <p className="muted small">Nothing was found.</p>;
  const point = (pointed: Remark | null) => (): void => useFindings.setState({ pointed });
  const goTo = ({ frames }: Remark): void => {
    const frame = shownSprite().frames.at(frames.at(-1)!);
    if (frame) useEditor.setState({ frame: frame.id, playing: false });
  };
  return (
    <ul className="remarks">
      {remarks.map((remark) => (
        <li
          key={idOf(remark)}
          data-severity={remark.severity}
          onPointerEnter={point(remark)}
          onFocus={point(remark)}
          onPointerLeave={point(null)}
          onBlur={point(null)}
        >
          <button type="button" onClick={() => goTo(remark)}>
            {remark.severity === 'warning' ? (
              <TriangleAlert aria-label="Warning" />
            ) : (
              <Info aria-label="Note" />
            )}
            <strong>{inWords(remark.rule)}</strong>
            <span className="muted small">
              {!onWaive && `Frame ${remark.frames.map((frame) => frame + 1).join(', ')}. `}
              {remark.detail} {onWaive && remark.hint}
            </span>
          </button>
          {onWaive && (
            <IconButton
              icon={BellOff}
              label={`Waive ${inWords(remark.rule).toLowerCase()}`}
              onClick={() => onWaive(remark)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

export function FindingsPanel({ sprite }: { sprite: OpenSprite }): ReactNode {
  useFreshFindings();
  const found = useFindings((state) => state.found);
  if (!found) return <p className="side-note muted small">Looking…</p>;
  const { lint, motion, tag, waivers } = found;
  const withdraw = async (waiverId: string): Promise<void> => {
    await callAt(focusOn(sprite.id), 'delete_lint_waiver', { waiverId, confirm: true });
    await findAgain();
  };
  return (
    <div className="scroll" tabIndex={0}>
      <Section title="This frame">
        {lint ? (
          <RemarkList remarks={lint} onWaive={(remark) => askToWaive(sprite, remark)} />
        ) : (
          <p className="muted small">It has too many colours to be checked as pixel art.</p>
        )}
      </Section>
      <Section title={tag === null ? 'Motion' : `Motion of ${tag}`}>
        {motion ? (
          <RemarkList remarks={motion} />
        ) : (
          <Button
            onClick={() =>
              attempt(() => withProgress('Checking the motion…', ({ signal }) => findAgain(true, signal)))
            }
          >
            Check the motion
          </Button>
        )}
      </Section>
      {waivers.length > 0 && (
        <Section title="Waived">
          <ul>
            {waivers.map(({ id, rule, reason }) => (
              <li key={id} className="row small">
                <span className="spacer ellipsis" title={reason}>
                  {inWords(rule)}: <span className="muted">{reason}</span>
                </span>
                <IconButton
                  icon={X}
                  label="Withdraw the waiver"
                  onClick={() => attempt(() => withdraw(id))}
                />
              </li>
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}
