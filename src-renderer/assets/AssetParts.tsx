import {
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleX,
  Gamepad2,
  type LucideIcon,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { importPicture } from '../drawing/actions';
import { goTo } from '../drawing/target';
import { attempt } from '../state/notices';
import { type AssetView, useStudio } from '../state/studio';
import { type Subject, subjectOf } from '../state/subject';
import type { Tone } from '../ui/parts';
import { useDrop } from '../ui/useDrop';

function statusOf({ drawn, frames, checked }: Subject): [icon: LucideIcon, tone: Tone, text: string] {
  if (drawn < frames.length) return [CircleDashed, 'neutral', 'to draw'];
  if (checked?.review.status === 'rejected') return [CircleX, 'bad', 'rejected'];
  if (checked && !checked.passed) return [TriangleAlert, 'warning', 'fails QA'];
  return checked?.review.status === 'approved'
    ? [CircleCheck, 'good', 'approved']
    : [CircleDot, 'accent', 'to review'];
}

function Part({ subject, selected }: { subject: Subject; selected: boolean }): ReactNode {
  const { asset, animation, drawn, frames } = subject;
  const target = { asset, animation: animation?.name };
  const drop = useDrop((picture) => attempt(() => importPicture(target, picture)));
  const [Icon, tone, status] = statusOf(subject);
  const name = animation?.name ?? 'Reference';
  return (
    <button
      type="button"
      className="asset-part"
      aria-current={selected}
      aria-label={`${name}, ${status}`}
      title={status}
      onClick={() => goTo(target)}
      {...drop}
    >
      <Icon className={`tone ${tone}`} />
      <span className="ellipsis spacer">{name}</span>
      {animation && (
        <span className="muted small">{drawn < frames.length ? `${drawn}/${frames.length}` : drawn}</span>
      )}
    </button>
  );
}

/** The reference and animations of the open asset. Each takes a dropped picture. */
export function AssetParts({ view }: { view: AssetView }): ReactNode {
  const inspection = useStudio((state) => state.inspection);
  const selected = useStudio((state) => state.selectedAnimation);
  const isGame = useStudio((state) => state.page === 'game');
  return (
    <div className="asset-parts">
      {[null, ...view.animations.map(({ name }) => name)].map((name) => (
        <Part
          key={name ?? ''}
          subject={subjectOf(view, inspection, name)}
          selected={!isGame && name === selected}
        />
      ))}
      <button
        type="button"
        className="asset-part"
        aria-current={isGame}
        onClick={() => useStudio.setState({ page: 'game' })}
      >
        <Gamepad2 className="tone neutral" />
        Graph and timing
      </button>
    </div>
  );
}
