import type { ReactNode } from 'react';
import { ActionButton } from '../actions/ActionButton';
import { MenuButton } from '../actions/ActionMenu';
import { helpActions } from '../actions/all';
import { agentActions } from '../agents/agent-actions';
import type { OpenSprite } from '../documents/tabs';
import { selectionActions } from '../tools/selection-actions';
import { tileActions } from '../tools/TilesPanel';
import { ToolOptions } from '../tools/ToolOptions';
import { editActions } from './edit-actions';
import { fileActions } from './file-actions';
import { spriteActions } from './sprite-actions';

const { create, open, saveAs, importLayer, exportFrame, exportAll, close } = fileActions;
const { canvasSize, spriteSize, crop, rgba, grayscale, indexed } = spriteActions;
const { cut, copy, paste, erase, fill, replace, outline } = editActions;
const { all, none, invert, flipAcross, flipDown, transform } = selectionActions;

const SPRITE_MENU = [
  [create, open, saveAs, close],
  [importLayer, exportFrame, exportAll],
  [canvasSize, spriteSize, crop, tileActions.layer],
  [rgba, grayscale, indexed],
];
const PIXELS_MENU = [
  [cut, copy, paste, erase],
  [all, none, invert],
  [flipAcross, flipDown, transform],
  [fill, replace, outline],
  [agentActions.task],
];

export function EditorBar({ sprite }: { sprite: OpenSprite }): ReactNode {
  return (
    <div className="editor-bar">
      <ToolOptions />
      <div className="button-group">
        <ActionButton action={editActions.undo} />
        <ActionButton action={editActions.redo} />
        <MenuButton label="Sprite" sections={SPRITE_MENU} />
        <MenuButton label="Pixels" sections={PIXELS_MENU} />
        <ActionButton action={helpActions.commands} />
        <ActionButton action={helpActions.shortcuts} />
      </div>
      <ActionButton action={fileActions.save} look={sprite.unsavedBy.length > 0 ? 'primary' : 'plain'}>
        Save
      </ActionButton>
    </div>
  );
}
