import { type ReactNode, useEffect, useState } from 'react';
import type { LiveRun } from '../../src-core/workflow/live-run';
import type { OpenSprite } from '../documents/tabs';
import { ask, focusOn, pngAddress } from '../host/transport';
import { reportError } from '../state/notices';
import { Dialog } from '../ui/Dialog';
import { inWords } from '../ui/words';

const STAGE_MS = 1100;

export function ReplayDialog({ sprite, run }: { sprite: OpenSprite; run: LiveRun }): ReactNode {
  const [pictures, setPictures] = useState<string[]>([]);
  const [chosen, setChosen] = useState<number | null>(null);
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const ids = [run.id, ...run.done.map(({ snapshotId }) => snapshotId)];
    const replies = ids.map((snapshotId) =>
      ask('call', { name: 'get_live_painting_snapshot', args: { snapshotId }, focus: focusOn(sprite.id) }),
    );
    Promise.all(replies).then(
      (all) => setPictures(all.map(({ images }) => pngAddress(images[0]))),
      reportError,
    );
    const timer = setInterval(() => setTicks((count) => count + 1), STAGE_MS);
    return () => clearInterval(timer);
  }, [run, sprite]);
  const steps = [{ stage: 'start', description: 'Before the first stage.', comment: undefined }, ...run.done];
  const shown = chosen ?? ticks % steps.length;
  const { stage, description, comment } = steps[shown];
  return (
    <Dialog title={`Replay: ${run.title}`} size="medium">
      <img className="showing" src={pictures.at(shown)} alt={inWords(stage)} />
      <div className="replay-stages" role="group" aria-label="Stages">
        {steps.map((step, index) => (
          <button
            key={step.stage}
            type="button"
            aria-pressed={index === shown}
            onClick={() => setChosen(index === chosen ? null : index)}
          >
            <img className="showing" src={pictures.at(index)} alt="" />
            {inWords(step.stage)}
          </button>
        ))}
      </div>
      <p className="replay-note muted">{comment ?? description}</p>
    </Dialog>
  );
}
