import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { StudioError } from '../../../src-core/errors';
import type { Workspace } from './workspace';

const REPLACED_KEPT = { files: 200, bytes: 2 ** 30 };

function pruneOldest(folder: string, spared: number): void {
  let bytes = 0;
  const latestFirst = fs.readdirSync(folder).sort().reverse();
  latestFirst.forEach((name, index) => {
    bytes += fs.statSync(path.join(folder, name)).size;
    if (index >= spared && (index >= REPLACED_KEPT.files || bytes > REPLACED_KEPT.bytes))
      fs.rmSync(path.join(folder, name));
  });
}

/** Gives whether there is a file to replace. */
export function checkReplaceable(file: string, overwrite: boolean): boolean {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (stats && !stats.isFile())
    throw new StudioError('invalid_file', `${file} is not a regular file.`, 'Choose another path.');
  if (stats && !overwrite)
    throw new StudioError(
      'already_exists',
      `${file} exists already.`,
      'Pass overwrite: true, or choose another path.',
    );
  // Renaming over it would get round the protection.
  if (stats) fs.accessSync(file, fs.constants.W_OK);
  return stats !== undefined;
}

/** Copies files that are about to be replaced into the state folder, and gives where they are. */
export function keepCopies(workspace: Workspace, files: string[]): string[] {
  if (files.length === 0) return [];
  const folder = workspace.statePath('replaced');
  fs.mkdirSync(folder, { recursive: true });
  const copies = files.map((file, index) => {
    const copy = path.join(
      folder,
      `${Date.now()}-${index}-${path.basename(file).slice(-60).replace(/[\\:]/g, '_')}`,
    );
    fs.copyFileSync(file, copy, fs.constants.COPYFILE_FICLONE);
    return copy;
  });
  pruneOldest(folder, copies.length);
  return copies;
}

/** Writes a file at a checked path, atomically and flushed. Gives where a copy of the one that it replaced is kept. */
export function writeUserFile(
  workspace: Workspace,
  file: string,
  content: Uint8Array,
  overwrite: boolean,
): string | null {
  const [kept = null] = keepCopies(workspace, checkReplaceable(file, overwrite) ? [file] : []);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  writeFileAtomic.sync(file, Buffer.from(content.buffer, content.byteOffset, content.length));
  return kept;
}
