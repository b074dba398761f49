import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatEvent, parseEvent } from '../../src-core/export/event-text';
import { type FrameEvent, loops, type Reel } from '../../src-core/export/reel';
import { rounded, sum } from '../../src-core/numbers';
import type { Point } from '../../src-core/pixels/bitmap';
import type { Performer } from '../stage/performer';
import { attempt } from '../state/notices';
import { IconButton } from '../ui/Button';
import { Choice, SettledInput } from '../ui/fields';
import { Field, Section } from '../ui/parts';
import { Toggle } from '../ui/Slider';
import { AnchorPad } from './AnchorPad';
import type { Game } from './game';

const SCOPES = { all: 'The asset', animation: 'Animation', frame: 'Frame' };
const DURATION = { type: 'number', min: 1, max: 60_000, step: 'any' };

type Scope = keyof typeof SCOPES;

function eventsIn(text: string): FrameEvent[] {
  return text
    .split(';')
    .map(parseEvent)
    .filter(({ name }) => name);
}

interface TimingPanelProps {
  game: Game;
  reel: Reel;
  performer: Performer;
  animation: string;
  onChoose: (animation: string) => void;
}

export function TimingPanel({ game, reel, performer, animation, onChoose }: TimingPanelProps): ReactNode {
  const [scope, setScope] = useState<Scope>('all');
  const [chosenIndex, setIndex] = useState(0);
  const frames = performer.clips.get(animation)!;
  const index = Math.min(chosenIndex, frames.length - 1);
  const { anchor } = frames[index];
  const tune = (args: Parameters<Game['tune']>[0]): void => attempt(() => game.tune({ animation, ...args }));
  const moveAnchor = (to: Point): Promise<void> =>
    game.tune(
      {
        all: { anchor: to },
        animation: { animation, anchor: to },
        frame: { animation, frames: [{ index, anchor: to }] },
      }[scope],
    );
  const anchorField = (axis: keyof Point, side: number): ReactNode => (
    <Field label={`Anchor ${axis}`}>
      <SettledInput
        required
        type="number"
        min={0}
        max={side}
        step="any"
        value={rounded(anchor[axis] * side, 1)}
        onSettle={(text) => attempt(() => moveAnchor({ ...anchor, [axis]: rounded(Number(text) / side) }))}
      />
    </Field>
  );
  const isEven = frames.every(({ duration }) => duration === frames[0].duration);
  const reset = (
    <IconButton
      icon={RotateCcw}
      label="Back to its fps and the usual anchor"
      onClick={() => tune({ reset: true })}
    />
  );
  return (
    <Section title="Timing and anchor" aside={reset}>
      <div className="row">
        <Choice
          aria-label="Animation"
          className="spacer"
          value={animation}
          options={[...performer.clips.keys()]}
          onChange={onChoose}
        />
        <Toggle
          label="Loops"
          checked={loops(reel.clips.find(({ name }) => name === animation)!)}
          onChange={(loop) => tune({ loop })}
        />
      </div>
      <div className="anchor-editor">
        <AnchorPad performer={performer} frames={frames} shown={frames[index]} onMove={moveAnchor} />
        {anchorField('x', reel.width)}
        {anchorField('y', reel.height)}
        <Field label="Moves it for">
          <Choice
            value={scope}
            options={Object.keys(SCOPES) as Scope[]}
            textOf={(each) => SCOPES[each]}
            onChange={setScope}
          />
        </Field>
      </div>
      <table className="timings" key={animation}>
        <thead>
          <tr>
            <th>Frame</th>
            <th>ms</th>
            <th>Events</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th>All</th>
            <td>
              <SettledInput
                aria-label="Duration of all frames"
                {...DURATION}
                placeholder="mixed"
                value={isEven ? rounded(frames[0].duration, 1) : ''}
                onSettle={(text) => tune({ duration: Math.round(Number(text)) })}
              />
            </td>
            <td className="muted small">{`${Math.round(sum(frames.map(({ duration }) => duration)))} ms in all`}</td>
          </tr>
          {frames.map(({ duration, events }, at) => (
            <tr
              key={at}
              aria-current={at === index}
              onFocus={() => setIndex(at)}
              onPointerDown={() => setIndex(at)}
            >
              <th>{at + 1}</th>
              <td>
                <SettledInput
                  aria-label={`Duration of frame ${at + 1}`}
                  {...DURATION}
                  value={rounded(duration, 1)}
                  onSettle={(text) => tune({ frames: [{ index: at, duration: Math.round(Number(text)) }] })}
                />
              </td>
              <td>
                <SettledInput
                  aria-label={`Events of frame ${at + 1}`}
                  placeholder={at === index ? 'name, payload; name' : ''}
                  value={events.map(formatEvent).join('; ')}
                  onSettle={(text) => tune({ frames: [{ index: at, events: eventsIn(text) }] })}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
