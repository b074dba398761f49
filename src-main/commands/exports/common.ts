// What the exports of assets and of sprites share.
import path from 'node:path';
import { z } from 'zod';
import { StudioError, toFailure } from '../../../src-core/errors';
import { TARGET_IDS } from '../../../src-core/export/catalogue';
import { destinationFor } from '../../../src-core/export/destinations';
import { type Destination, optionsSchema } from '../../../src-core/export/options';
import type { PageSummary } from '../../../src-core/export/produce';
import { planShipment } from '../../engine/exports/game-folder';
import { isFamiliar, prepare, type Route, type Shipped, type Source } from '../../engine/exports/shipping';
import type { Workspace } from '../../engine/workspace/workspace';
import { base64Of } from '../arguments';

const PREVIEW = { pictures: 24, bytes: 24 * 2 ** 20, files: 200 };
const PICTURE = /\.(png|gif|webp)$/;

export const folderArgument = z.string().min(1).max(4096);

export const overwriteArgument = z
  .boolean()
  .default(false)
  .describe('Also replaces files that this export did not write. Default false.');

export const exportArguments = {
  target: z.enum(TARGET_IDS),
  folder: folderArgument
    .optional()
    .describe('Absolute, or relative to the workspace. Default: as last time.'),
  options: optionsSchema.optional().describe('Those not given stay as last time for this target.'),
  automatic: z
    .boolean()
    .optional()
    .describe('Repeats this export on each save or approval. Default: as last time.'),
  overwrite: overwriteArgument,
};

export type ExportArguments = z.output<z.ZodObject<typeof exportArguments>>;

export function destinationOf(args: ExportArguments, known: Destination[], { root }: Workspace): Destination {
  const folder = args.folder && (path.relative(root, args.folder).replaceAll(path.sep, '/') || '.');
  return destinationFor({ ...args, folder }, known);
}

/** What lies there is taken for approved. */
export function keepOutOfOutput({ root }: Workspace, file: string): void {
  if (!/^assets[/\\][^/\\]+[/\\]output([/\\]|$)/i.test(path.relative(root, file))) return;
  const hint = 'Choose another folder, or export the approved asset with aisprite_studio_export.';
  throw new StudioError('approval_required', "An asset's output folder takes only approved frames.", hint);
}

export interface Preview {
  folder: string;
  files: { name: string; bytes: number }[];
  fileCount: number;
  pages: PageSummary[];
  /** As data addresses. */
  pictures: { name: string; address: string }[];
  /** In the way, and replaced only with `overwrite`. */
  foreign: string[];
  warnings: string[];
}

/** It makes the very files that the export would write. */
export async function previewOf(source: Source, route: Route): Promise<Preview> {
  const shipment = await prepare(source, route);
  const { files, folder, pages, warnings } = shipment;
  let bytes = 0;
  const pictures = files
    .filter(([name, content]) => PICTURE.test(name) && (bytes += content.length) <= PREVIEW.bytes)
    .slice(0, PREVIEW.pictures)
    .map(([name, content]) => ({
      name,
      address: `data:image/${path.extname(name).slice(1)};base64,${base64Of(content as Uint8Array)}`,
    }));
  const sizes = files
    .slice(0, PREVIEW.files)
    .map(([name, content]) => ({ name, bytes: Buffer.byteLength(content) }));
  const { foreign } = await planShipment(shipment);
  return { folder, files: sizes, fileCount: files.length, pages, pictures, foreign, warnings };
}

export interface Repeated extends Pick<Destination, 'target' | 'folder'> {
  written: boolean;
  /** Why not. */
  cause?: string;
}

interface Repeater {
  name: string;
  routeOf(destination: Destination): Route;
  /** Null while there is nothing to export, which is no failure. */
  send(route: Route): Promise<Shipped | null>;
}

/** The save or approval before it has succeeded, so a failure here is reported and not thrown. */
export async function repeatExports(
  known: Destination[],
  { name, routeOf, send }: Repeater,
): Promise<Repeated[]> {
  const outcomes: Repeated[] = [];
  for (const destination of known.filter(({ automatic }) => automatic)) {
    const { target, folder } = destination;
    try {
      const route = routeOf(destination);
      if (!isFamiliar(route, name))
        throw new StudioError(
          'not_found',
          `${route.folder} has had no such export yet.`,
          'Export to it once by hand.',
        );
      if (await send(route)) outcomes.push({ target, folder, written: true });
    } catch (error) {
      const { message, hint } = toFailure(error);
      outcomes.push({ target, folder, written: false, cause: `${message} ${hint}` });
    }
  }
  return outcomes;
}
