import { useTabs } from '../documents/tabs';
import { editActions } from '../editor/edit-actions';
import { fileActions } from '../editor/file-actions';
import { editor } from '../editor/state';
import { notify } from '../state/notices';
import { perform } from './action';
import { helpActions } from './all';

export function performInEditor(name: 'undo' | 'redo' | 'commands' | 'shortcuts' | 'exportAll'): void {
  const isShown = editor().replica?.id === useTabs.getState().front;
  if (name === 'shortcuts') helpActions.shortcuts.run();
  else if (isShown) perform({ ...editActions, ...fileActions, ...helpActions }[name]);
  else if (name === 'commands')
    notify({ tone: 'warning', text: 'The commands are for a sprite. Open one first.' });
}
