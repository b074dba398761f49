import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { openDropped } from '../documents/opening';
import { frontOf, type OpenSprite, useTabs } from '../documents/tabs';
import type * as EditorModule from '../editor/Editor';
import type * as ApprovalModule from '../live/ApprovalCard';
import { attempt } from '../state/notices';
import { useStudio } from '../state/studio';
import { FaultBoundary } from '../ui/FaultBoundary';
import { Notices } from '../ui/Notices';
import { EmptyState } from '../ui/parts';
import { Tooltip } from '../ui/Tooltip';
import { useLoaded } from '../ui/useLoaded';
import { useWindowEvent } from '../ui/useWindowEvent';
import { Welcome } from '../welcome/Welcome';
import { Dialogs } from './Dialogs';
import { TopBar } from './TopBar';
import { useMenuActions } from './useMenuActions';
import { Workbench } from './Workbench';
import './shell.css';

const loadEditor = (): Promise<typeof EditorModule> => import('../editor/Editor');

function PixelEditor({ sprite }: { sprite: OpenSprite | undefined }): ReactNode {
  const isNeeded = useTabs((state) => state.sprites.length > 0);
  const loaded = useLoaded(loadEditor, isNeeded);
  return (
    sprite &&
    loaded && (
      <FaultBoundary key={sprite.id}>
        <loaded.Editor sprite={sprite} />
      </FaultBoundary>
    )
  );
}

const loadApproval = (): Promise<typeof ApprovalModule> => import('../live/ApprovalCard');

function WaitingApproval(): ReactNode {
  const approvalId = useTabs(
    ({ sprites }) => sprites.find((sprite) => sprite.awaitedApproval)?.awaitedApproval,
  );
  const loaded = useLoaded(loadApproval, Boolean(approvalId));
  return approvalId && loaded && <loaded.ApprovalCard key={approvalId} approvalId={approvalId} />;
}

function Studio(): ReactNode {
  const front = useTabs(frontOf);

  return (
    <div className="studio">
      <TopBar />
      <PixelEditor sprite={front} />
      {!front && (
        <FaultBoundary>
          <Workbench />
        </FaultBoundary>
      )}
      <WaitingApproval />
    </div>
  );
}

export function App(): ReactNode {
  const host = useStudio((state) => state.host);
  const disconnected = useStudio((state) => state.disconnected);
  useMenuActions();
  // A browser would leave the page to show a file that is dropped beside every target.
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!useStudio.getState().dialog) attempt(() => openDropped(files));
  });

  if (disconnected) {
    return (
      <EmptyState icon={Unplug} title="The server has stopped">
        <p>
          Everything that was stored is in your workspace. Start it again, and open the address that it
          prints.
        </p>
      </EmptyState>
    );
  }
  return (
    <>
      {host && (host.workspace ? <Studio /> : <Welcome host={host} />)}
      <Dialogs />
      <Notices />
      <Tooltip />
    </>
  );
}
