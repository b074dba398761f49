import path from 'node:path';
import type { Files } from '../../../src-core/export/job';
import type { Desk } from '../../engine/documents/desk';
import { Delivery } from '../../engine/exports/delivery';
import { checkReplaceable, keepCopies, writeUserFile } from '../../engine/workspace/user-file';
import { keepOutOfOutput } from '../exports/common';
import { firstPage } from '../paging';
import { invalid } from './lookup';

const NAMES_BYTES = 3000;

/** A file is only ever written with the name of its format, so no tool can replace a program or a config. */
export function extensionOf<Extension extends string>(
  file: string,
  allowed: readonly Extension[],
): Extension {
  const extension = allowed.find((candidate) => path.extname(file).toLowerCase() === `.${candidate}`);
  if (extension) return extension;
  throw invalid(
    `${path.basename(file)} is not a name for this file.`,
    `End it in ${allowed.map((each) => `.${each}`).join(' or ')}.`,
  );
}

/** Writes a file at a checked path, and says where it and the one that it replaced are. */
export function written(desk: Desk, file: string, bytes: Uint8Array, overwrite: boolean): object {
  keepOutOfOutput(desk.workspace, file);
  const kept = writeUserFile(desk.workspace, file, bytes, overwrite);
  return { filePath: file, bytes: bytes.length, replacedFileKeptAt: kept ?? undefined };
}

/** Writes files under a checked folder, all or none. `stage` is given the means to add them as they are made. */
export async function writtenInto(
  desk: Desk,
  folder: string,
  names: string[],
  overwrite: boolean,
  fill: (stage: (files: Files) => Promise<void>) => Promise<unknown>,
): Promise<object> {
  const pathOf = (name: string): string => path.join(folder, name);
  const inTheWay = (): string[] => names.map(pathOf).filter((file) => checkReplaceable(file, overwrite));
  // A folder on the way may be a link to elsewhere.
  for (const inner of new Set(names.map((name) => path.dirname(pathOf(name)))))
    keepOutOfOutput(desk.workspace, desk.paths.file(inner));
  inTheWay();
  await Delivery.into(folder, async (delivery) => {
    await fill((files) => delivery.stage(files.map(([name, content]) => [pathOf(name), content])));
    desk.checkpoint(1);
    keepCopies(desk.workspace, inTheWay());
    delivery.commit();
  });
  return { outputDirectory: folder, files: firstPage(names, NAMES_BYTES), fileCount: names.length };
}

export function writtenTogether(
  desk: Desk,
  folder: string,
  files: Files,
  overwrite: boolean,
): Promise<object> {
  return writtenInto(
    desk,
    folder,
    files.map(([name]) => name),
    overwrite,
    (stage) => stage(files),
  );
}
