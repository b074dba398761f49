import { FileWarning, LoaderCircle } from 'lucide-react';
import { type MouseEvent, type ReactNode, useEffectEvent, useLayoutEffect, useState } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import { type Failure, toFailure } from '../../src-core/errors';
import { ActionMenu } from '../actions/ActionMenu';
import { useKeys } from '../actions/useKeys';
import { Canvas, focusCanvas } from '../canvas/Canvas';
import { PreviewPanel } from '../canvas/Preview';
import { ColourPanel } from '../colour/ColourPanel';
import { DiskBanner } from '../documents/DiskBanner';
import type { OpenSprite } from '../documents/tabs';
import { LiveBanner } from '../live/LiveBanner';
import { Timeline } from '../timeline/Timeline';
import { Toolbox } from '../tools/ToolOptions';
import { EmptyState } from '../ui/parts';
import { EditorBar } from './EditorBar';
import { enterSprite } from './session';
import { SidePanel } from './SidePanel';
import { StatusBar } from './StatusBar';
import './editor.css';

/** A side panel keeps its size when the window's changes. */
const FIXED = { groupResizeBehavior: 'preserve-pixel-size' } as const;

function Split({
  id,
  orientation,
  children,
}: {
  id: string;
  orientation: 'horizontal' | 'vertical';
  children: ReactNode;
}): ReactNode {
  const remembered = useDefaultLayout({ id, storage: localStorage, onlySaveAfterUserInteractions: true });
  return (
    <Group
      orientation={orientation}
      defaultLayout={remembered.defaultLayout}
      onLayoutChanged={remembered.onLayoutChanged}
    >
      {children}
    </Group>
  );
}

/** A click leaves the keys with the canvas, or Enter and Space would press the last button again. */
function keepKeysOnCanvas(event: MouseEvent): void {
  if (
    (event.target as Element).closest(
      'input:not([type="checkbox"]), select, textarea, [role="separator"], [role="menu"], .selectable',
    )
  )
    return;
  event.preventDefault();
  focusCanvas();
}

/** A click on a label, unlike a press, moves the focus whatever its press did. */
function afterClick({ target, detail }: MouseEvent): void {
  if (detail > 0 && (target as Element).matches('[type="checkbox"], [type="range"]')) focusCanvas();
}

function Workspace({ sprite }: { sprite: OpenSprite }): ReactNode {
  useKeys();
  return (
    <main className="editor" onMouseDown={keepKeysOnCanvas} onClick={afterClick}>
      <h1 className="unseen">{sprite.name}</h1>
      <EditorBar sprite={sprite} />
      <DiskBanner sprite={sprite} />
      <LiveBanner sprite={sprite} />
      <div className="editor-body">
        <Toolbox />
        <Split id="columns" orientation="horizontal">
          <Panel id="colour" defaultSize={208} minSize={190} maxSize={420} collapsible {...FIXED}>
            <ColourPanel />
          </Panel>
          <Separator aria-label="Width of the palette" />
          <Panel id="middle" minSize={360}>
            <Split id="middle" orientation="vertical">
              <Panel id="canvas" minSize={160}>
                <Canvas />
              </Panel>
              <Separator aria-label="Height of the timeline" />
              <Panel id="timeline" defaultSize={212} minSize={110} {...FIXED}>
                <Timeline />
              </Panel>
            </Split>
          </Panel>
          <Separator aria-label="Width of the side panels" />
          <Panel id="side" defaultSize={264} minSize={250} maxSize={520} collapsible {...FIXED}>
            <Split id="side" orientation="vertical">
              <Panel id="preview" defaultSize={200} minSize={100} collapsible {...FIXED}>
                <PreviewPanel />
              </Panel>
              <Separator aria-label="Height of the preview" />
              <Panel id="lists" minSize={160}>
                <SidePanel sprite={sprite} />
              </Panel>
            </Split>
          </Panel>
        </Split>
      </div>
      <StatusBar />
      <ActionMenu />
    </main>
  );
}

/** For one sprite: another needs another key. */
export function Editor({ sprite }: { sprite: OpenSprite }): ReactNode {
  const [state, setState] = useState<'loading' | 'ready' | Failure>('loading');
  const enter = useEffectEvent(() =>
    enterSprite(
      sprite,
      () => setState('ready'),
      (error) => setState(toFailure(error)),
    ),
  );
  useLayoutEffect(() => enter(), []);
  if (state === 'ready') return <Workspace sprite={sprite} />;
  if (state === 'loading') {
    return (
      <main className="loading" aria-busy>
        <LoaderCircle />
        Opening {sprite.name}…
      </main>
    );
  }
  return (
    <main>
      <EmptyState icon={FileWarning} title={`${sprite.name} cannot be shown`}>
        <p className="selectable">{state.message}</p>
      </EmptyState>
    </main>
  );
}
