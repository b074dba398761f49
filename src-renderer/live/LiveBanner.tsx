import { Brush, Film, Pause, Play, Square, Undo2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LiveRun } from '../../src-core/workflow/live-run';
import type { OpenSprite } from '../documents/tabs';
import { reportRefusal, type Step } from '../editor/edits';
import { callAt, focusOn } from '../host/transport';
import { showDialog } from '../state/studio';
import { IconButton } from '../ui/Button';
import { Segmented } from '../ui/Segmented';
import { inWords } from '../ui/words';
import { ReplayDialog } from './ReplayDialog';
import './live.css';

const SPEEDS = (['slow', 'normal', 'fast'] as const).map((value) => ({ value, label: inWords(value) }));

function commentaryOf({ state, open, done, stages, author }: LiveRun): string {
  if (state === 'completed' || state === 'cancelled')
    return `${inWords(state)}, with ${done.length} of ${stages.length} stages.`;
  const stage = open ?? done.at(-1);
  const said = stage
    ? `${inWords(stage.stage)}: ${stage.comment ?? stage.description}`
    : `${author} is about to begin.`;
  return state === 'paused' ? `Paused. ${said}` : said;
}

export function LiveBanner({ sprite }: { sprite: OpenSprite }): ReactNode {
  const { live } = sprite;
  const [dismissed, setDismissed] = useState('');
  if (!live || dismissed === live.id) return null;
  const steer = (...[name, args]: Step): void =>
    void callAt(focusOn(sprite.id), name, args).catch(reportRefusal);
  const isOver = live.state === 'completed' || live.state === 'cancelled';
  const progressOf = (index: number): string =>
    index < live.done.length ? 'done' : (index === live.done.length && live.open && 'open') || 'waiting';
  const commentary = commentaryOf(live);
  return (
    <section className="banner accent live-banner" aria-label="Live painting">
      <Brush className="tone" />
      <strong className="ellipsis">{live.title}</strong>
      <ol aria-label="Stages">
        {live.stages.map((stage, index) => (
          <li
            key={stage}
            data-progress={progressOf(index)}
            data-tip={inWords(stage)}
            aria-label={`${inWords(stage)}, ${progressOf(index)}`}
          />
        ))}
      </ol>
      <span className="spacer ellipsis" role="status" title={commentary}>
        {commentary}
      </span>
      {!isOver && (
        <>
          <Segmented
            label="Speed"
            value={live.speed}
            options={SPEEDS}
            onChange={(speed) => steer('set_live_painting_speed', { speed })}
          />
          {live.state === 'paused' ? (
            <IconButton
              icon={Play}
              label="Continue painting"
              onClick={() => steer('continue_live_painting', {})}
            />
          ) : (
            <IconButton
              icon={Pause}
              label="Pause painting"
              onClick={() => steer('pause_live_painting', {})}
            />
          )}
          <IconButton
            icon={Undo2}
            label="Undo the stage"
            disabled={!live.open && live.done.length === 0}
            onClick={() => steer('undo_live_painting_stage', { confirm: true })}
          />
          <IconButton
            icon={Square}
            label="Cancel the painting"
            onClick={() => steer('cancel_live_painting', { confirm: true })}
          />
        </>
      )}
      <IconButton
        icon={Film}
        label="Replay"
        disabled={live.done.length === 0}
        onClick={() => showDialog(<ReplayDialog sprite={sprite} run={live} />)}
      />
      {isOver && <IconButton icon={X} label="Hide" onClick={() => setDismissed(live.id)} />}
    </section>
  );
}
