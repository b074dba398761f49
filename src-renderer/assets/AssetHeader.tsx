import {
  Brush,
  Check,
  Ellipsis,
  FolderOpen,
  Package,
  Pencil,
  TextCursorInput,
  Trash2,
  Upload,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { sum } from '../../src-core/numbers';
import { retouchAsset } from '../documents/opening';
import { exportAsset } from '../exporting/exportable';
import { ask } from '../host/transport';
import { usePlayback } from '../player/playback';
import { attempt } from '../state/notices';
import { type AssetView, type Inspection, openDialog, useStudio } from '../state/studio';
import { Button } from '../ui/Button';
import { Menu, type MenuItem } from '../ui/Menu';
import { packAsset, trashAsset } from './actions';

/** The three things that packing waits for, as how many of how many. */
function stepsOf(
  view: AssetView,
  inspection: Inspection | null,
): { label: string; done: number; total: number }[] {
  const pictures = view.animations.flatMap((animation) => animation.pictures);
  const checked = inspection?.animations ?? [];
  const total = view.animations.length;
  return [
    { label: 'Drawn', done: pictures.filter(Boolean).length, total: pictures.length },
    { label: 'QA', done: checked.filter(({ passed }) => passed).length, total },
    { label: 'Approved', done: checked.filter(({ review }) => review.status === 'approved').length, total },
  ];
}

/** Counted through all the animations. */
function shownFrameOf({ animations }: AssetView): number {
  const shown = animations.findIndex(({ name }) => name === useStudio.getState().selectedAnimation);
  if (shown < 0) return 0;
  const before = sum(animations.slice(0, shown).map(({ frames }) => frames.length));
  return before + Math.min(usePlayback.getState().index, animations[shown].frames.length - 1);
}

export function AssetHeader({
  view,
  inspection,
}: {
  view: AssetView;
  inspection: Inspection | null;
}): ReactNode {
  const desktop = useStudio((state) => state.host?.desktop);
  const { name, request } = view;
  const steps = stepsOf(view, inspection);
  const ready = steps.every(({ done, total }) => done === total);
  const reveal = {
    label: 'Show in folder',
    icon: FolderOpen,
    run: () => attempt(() => ask('reveal', { path: `assets/${name}/request.yml` })),
  };
  const items: MenuItem[] = [
    { label: 'Edit…', icon: Pencil, run: () => openDialog({ kind: 'edit-asset' }) },
    { label: 'Rename…', icon: TextCursorInput, run: () => openDialog({ kind: 'rename-asset' }) },
    ...(desktop ? [reveal] : []),
    { label: 'Move to trash', icon: Trash2, run: () => attempt(() => trashAsset(name)) },
  ];
  return (
    <header className="asset-header">
      <div className="asset-title">
        <h1 className="ellipsis">{name}</h1>
        <p className="muted small ellipsis" title={request.style}>
          {request.asset_type} · {request.frame_size} px · {request.style}
        </p>
      </div>
      <ol className="steps" aria-label="Before packing">
        {steps.map(({ label, done, total }) => (
          <li key={label} data-done={done === total || undefined}>
            {done === total && <Check />}
            {label}
            {done < total && <b>{`${done}/${total}`}</b>}
          </li>
        ))}
      </ol>
      <Button
        icon={Brush}
        data-tip="Open the frames in the pixel editor"
        onClick={() => attempt(() => retouchAsset(name, shownFrameOf(view)))}
      >
        Retouch
      </Button>
      <Button
        icon={Package}
        title={
          ready
            ? 'Write the atlas and its sheet'
            : 'Every animation must be drawn, pass QA and be approved first'
        }
        onClick={() => attempt(() => packAsset(name))}
      >
        Pack
      </Button>
      <Button
        look={ready ? 'primary' : 'plain'}
        icon={Upload}
        data-tip="For Godot, Unity, Phaser and others, or as a GIF"
        onClick={() => attempt(() => exportAsset(name))}
      >
        Export
      </Button>
      <Menu label="Asset actions" items={items}>
        <Ellipsis />
      </Menu>
    </header>
  );
}
