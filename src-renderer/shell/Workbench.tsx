import { FileWarning, Plus, Shapes, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { trashAsset } from '../assets/actions';
import { AssetHeader } from '../assets/AssetHeader';
import { AssetList } from '../assets/AssetList';
import { importPicture } from '../drawing/actions';
import { activeTarget } from '../drawing/target';
import { TaskPanel } from '../drawing/TaskPanel';
import type * as GameModule from '../game/GamePage';
import { HandoffCard } from '../handoff/HandoffCard';
import { Player } from '../player/Player';
import { ReviewPanel } from '../review/ReviewPanel';
import { Takes } from '../review/Takes';
import { attempt } from '../state/notices';
import { openDialog, showPanel, useStudio } from '../state/studio';
import { subjectOf } from '../state/subject';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/parts';
import { Segmented } from '../ui/Segmented';
import { useDrop } from '../ui/useDrop';
import { useLoaded } from '../ui/useLoaded';
import { useWindowEvent } from '../ui/useWindowEvent';

function NoAssets(): ReactNode {
  const drop = useDrop((picture) => openDialog({ kind: 'new-asset', picture }));
  return (
    <div className="fill" {...drop}>
      <EmptyState icon={Shapes} title="Make your first asset">
        <p>
          An asset is one character, object or effect with its animations. Start from a preset, or drop a
          picture of your own character here.
        </p>
        <Button look="primary" icon={Plus} onClick={() => openDialog({ kind: 'new-asset' })}>
          New asset
        </Button>
      </EmptyState>
    </div>
  );
}

function Trouble({ asset, cause }: { asset: string | null; cause: string }): ReactNode {
  return (
    <EmptyState icon={FileWarning} title={`${asset ?? 'The workspace'} cannot be opened`}>
      <p className="selectable">{cause}</p>
      <p>It opens by itself as soon as that is put right.</p>
      {asset && (
        <Button icon={Trash2} onClick={() => attempt(() => trashAsset(asset))}>
          Move to trash
        </Button>
      )}
    </EmptyState>
  );
}

function pasteOntoTarget({ clipboardData }: ClipboardEvent): void {
  const [picture] = clipboardData?.files ?? [];
  const target = activeTarget();
  if (!picture || useStudio.getState().dialog) return;
  if (target) attempt(() => importPicture(target, picture));
  else openDialog({ kind: 'new-asset', picture });
}

const loadGamePage = (): Promise<typeof GameModule> => import('../game/GamePage');

export function Workbench(): ReactNode {
  const view = useStudio((state) => (state.page === 'game' && !state.trouble ? state.view : null));
  const loaded = useLoaded(loadGamePage, view !== null);
  return (
    <div className="workbench">
      <AssetList />
      {view && loaded ? <loaded.GamePage key={view.name} view={view} /> : <FramesPage />}
    </div>
  );
}

function FramesPage(): ReactNode {
  const { workspace, view, inspection, selectedAsset, selectedAnimation, trouble, panel } = useStudio();
  useWindowEvent('paste', pasteOntoTarget);
  const subject = view && !trouble ? subjectOf(view, inspection, selectedAnimation) : null;
  const key = `${selectedAsset}/${selectedAnimation}`;
  const panels = [
    { value: 'work' as const, label: 'Draw and review' },
    { value: 'handoff' as const, label: 'AI Agent Handoff' },
  ];
  return (
    <>
      <main>
        {trouble && <Trouble asset={selectedAsset} cause={trouble} />}
        {!trouble && workspace?.assets.length === 0 && <NoAssets />}
        {view && subject && (
          <>
            <AssetHeader view={view} inspection={inspection} />
            <Player key={key} view={view} subject={subject} />
          </>
        )}
      </main>
      <aside className="inspector">
        <Segmented label="Panel" value={panel} options={panels} onChange={showPanel} />
        <div className="scroll">
          {(panel === 'handoff' || workspace?.assets.length === 0) && <HandoffCard />}
          {panel === 'work' && view && subject && (
            <div key={key}>
              {subject.drawn > 0 && <ReviewPanel subject={subject} />}
              <TaskPanel view={view} inspection={inspection} subject={subject} />
              <Takes view={view} subject={subject} />
            </div>
          )}
        </div>
      </aside>
    </>
  );
}
