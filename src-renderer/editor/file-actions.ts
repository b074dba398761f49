import { FilePlus, FolderOpen, ImageDown, ImagePlus, Save, Upload, X } from 'lucide-react';
import type { FileQuestion } from '../../src-main/commands/editor-protocol';
import type { Action } from '../actions/action';
import { askForFiles, askWhereToSave } from '../documents/file-dialogs';
import { askForNewSprite, chooseAndOpen } from '../documents/opening';
import { closeSprite, saveSprite, saveSpriteAs } from '../documents/saving';
import { frontOf, type OpenSprite, refreshTabs, stemOf, stepTab, useTabs } from '../documents/tabs';
import { exportSprite } from '../exporting/exportable';
import { notify } from '../state/notices';
import { folderName } from '../welcome/actions';
import { sendCommand, sendEdits, type Step } from './edits';
import { activeFrameIndex } from './state';

function front(): OpenSprite {
  return frontOf(useTabs.getState())!;
}

export function exportFile(
  question: Required<FileQuestion>,
  stepOf: (file: string, overwrite: boolean) => Step,
): Promise<void> {
  return askWhereToSave(question, async (file, overwrite) => {
    await sendCommand('Exporting', () => stepOf(file, overwrite));
    notify({ tone: 'good', text: `Wrote ${folderName(file)}.` });
  });
}

function exportFrame(): Promise<void> {
  const saveAs = `${stemOf(front())}_${activeFrameIndex() + 1}.png`;
  return exportFile({ title: 'Export the frame', extensions: ['png'], saveAs }, (outputPath, overwrite) => [
    'export_png',
    { outputPath, overwrite },
  ]);
}

/** What the person has begun lands first, so that the export holds all that is on screen. */
async function exportFront(): Promise<void> {
  await sendCommand('Exporting', () => null);
  await refreshTabs();
  await exportSprite(front());
}

function importPictures(): Promise<void> {
  return askForFiles({ title: 'Import as a layer', extensions: ['png', 'jpg', 'jpeg', 'webp'] }, (files) =>
    sendEdits('Import', () => files.map((filePath) => ['import_image', { filePath }])),
  );
}

export const fileActions = {
  create: { label: 'New sprite…', icon: FilePlus, keys: ['Ctrl+N'], run: askForNewSprite },
  open: { label: 'Open…', icon: FolderOpen, keys: ['Ctrl+O'], run: chooseAndOpen },
  save: { label: 'Save', icon: Save, keys: ['Ctrl+S'], run: () => saveSprite(front()) },
  saveAs: { label: 'Save as…', keys: ['Ctrl+Shift+S'], run: () => saveSpriteAs(front()) },
  importLayer: {
    label: 'Import a picture as a layer…',
    icon: ImagePlus,
    keys: ['Ctrl+I'],
    run: importPictures,
  },
  exportFrame: {
    label: 'Export the frame as PNG…',
    icon: ImageDown,
    run: exportFrame,
  },
  exportAll: { label: 'Export…', icon: Upload, keys: ['Ctrl+E'], run: exportFront },
  close: { label: 'Close', icon: X, keys: ['Ctrl+W'], run: () => closeSprite(front()) },
  nextTab: { label: 'Next tab', keys: ['Ctrl+Tab', 'Ctrl+PageDown'], run: () => stepTab(1) },
  previousTab: { label: 'Previous tab', keys: ['Ctrl+Shift+Tab', 'Ctrl+PageUp'], run: () => stepTab(-1) },
} satisfies Record<string, Action>;
