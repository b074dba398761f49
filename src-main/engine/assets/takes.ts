import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import {
  FORMAT_VERSION,
  formatJsonFile,
  formatVersion,
  parseJsonFile,
} from '../../../src-core/formats/json-file';
import type { Asset } from './asset';

const subjectSchema = z.object({
  kind: z.enum(['reference', 'animation', 'request', 'output', 'sprite', 'graph']),
  animation: z.string().optional(),
  /** How many frames the animation had, when the take is all of it. */
  count: z.number().optional(),
});

const takeSchema = subjectSchema.extend({
  format: formatVersion,
  /** When, and by whom, these files were replaced. */
  at: z.string(),
  by: z.string(),
  files: z.array(z.string()),
  /** The animation's name today, if it has changed. */
  renamedTo: z.string().optional(),
});

export type TakeSubject = z.infer<typeof subjectSchema>;
export type Take = z.infer<typeof takeSchema> & { id: string };

/** New content by file of the asset; null removes the file. */
export type FileChanges = Map<string, Uint8Array | string | null>;

export const takeFile = (id: string, file: string): string => `takes/${id}/${file}`;

/** Writes the changes, and keeps what they replace as a take. Gives its id, or null if nothing was replaced. */
export async function replaceFiles(
  asset: Asset,
  subject: TakeSubject,
  changes: FileChanges,
): Promise<string | null> {
  const earlier = new Map<string, Uint8Array>();
  let replaces = false;
  for (const [file, content] of changes) {
    const bytes = await asset.read(file);
    if (bytes) earlier.set(file, bytes);
    if (bytes && content !== null && Buffer.from(content).equals(bytes)) continue;
    replaces ||= bytes !== null;
    if (content !== null) asset.write(file, content);
    else if (bytes) asset.context.transaction.remove(asset.path(file));
  }
  if (!replaces) return null;

  const at = new Date().toISOString();
  const id = `${at.replaceAll(/[-:.]/g, '')}-${subject.animation ?? subject.kind}`;
  for (const [file, bytes] of earlier) asset.write(takeFile(id, file), bytes);
  saveTake(asset, {
    id,
    format: FORMAT_VERSION,
    ...subject,
    at,
    by: asset.context.caller.name,
    files: [...earlier.keys()],
  });
  return id;
}

export function saveTake(asset: Asset, { id, ...take }: Take): void {
  asset.write(takeFile(id, 'take.json'), formatJsonFile(take));
}

export async function readTake(asset: Asset, id: string): Promise<Take> {
  const text = await asset.readText(takeFile(id, 'take.json'));
  if (text === null)
    throw new StudioError('not_found', `${asset.name} has no take ${id}.`, 'Choose one of the listed takes.');
  return { id, ...parseJsonFile(takeFile(id, 'take.json'), text, takeSchema) };
}

/** The latest first. A folder that is no readable take does not hide the others. */
export async function listTakes(asset: Asset): Promise<Take[]> {
  const takes: Take[] = [];
  for (const { name } of asset.context.workspace.list(asset.path('takes'))) {
    const take = await readTake(asset, name).catch(() => null);
    if (take) takes.unshift(take);
  }
  return takes;
}

/** Where a take's file belongs today. */
export function homeOf({ animation, renamedTo }: Take, file: string): string {
  return animation && renamedTo ? file.replace(`/${animation}`, `/${renamedTo}`) : file;
}
