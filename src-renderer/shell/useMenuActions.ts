import { useEffect } from 'react';
import type { MenuAction } from '../../src-main/commands/editor-protocol';
import { packAsset } from '../assets/actions';
import { askForNewSprite, chooseAndOpen } from '../documents/opening';
import { saveSprite, saveSpriteAs } from '../documents/saving';
import { frontOf, showHandoff, showSprite, useTabs } from '../documents/tabs';
import { copyTask, importPicture } from '../drawing/actions';
import { activeTarget } from '../drawing/target';
import { exportAsset } from '../exporting/exportable';
import { choosePicture } from '../host/pictures';
import { onHostEvent } from '../host/transport';
import { attempt } from '../state/notices';
import { openDialog, useStudio } from '../state/studio';
import { openWorkspace } from '../welcome/actions';

async function perform(action: MenuAction): Promise<void> {
  const isTyping = document.activeElement?.matches('input, textarea');
  // oxlint-disable-next-line no-deprecated -- Nothing else reaches a text box's own history.
  if (isTyping && (action === 'undo' || action === 'redo')) return void document.execCommand(action);
  // An open dialog may hold typed work, which another dialog would throw away.
  if (useStudio.getState().dialog) return;
  const sprite = frontOf(useTabs.getState());
  const target = sprite ? null : activeTarget();
  switch (action) {
    case 'new-asset':
      showSprite(null);
      return openDialog({ kind: action });
    case 'new-workspace':
      return openDialog({ kind: action });
    case 'open-workspace':
      return openWorkspace();
    case 'new-sprite':
      return askForNewSprite();
    case 'open-file':
      return chooseAndOpen();
    case 'save':
      return sprite && saveSprite(sprite);
    case 'save-as':
      return sprite && saveSpriteAs(sprite);
    case 'handoff':
      return showHandoff();
    case 'pack':
      return target ? packAsset(target.asset) : showSprite(null);
    case 'export':
      if (sprite) return (await import('../actions/menu-actions')).performInEditor('exportAll');
      return target ? exportAsset(target.asset) : undefined;
    case 'copy-task':
      return target ? copyTask(target) : showSprite(null);
    case 'import-picture':
      return target ? importPicture(target, await choosePicture()) : showSprite(null);
    case 'undo':
    case 'redo':
    case 'commands':
    case 'shortcuts':
      return (await import('../actions/menu-actions')).performInEditor(action);
  }
}

export function useMenuActions(): void {
  useEffect(() => onHostEvent((event) => event.type === 'menu' && attempt(() => perform(event.action))), []);
}
