import fs from 'node:fs';
import path from 'node:path';
import type { Command as Verb } from 'commander';
import { type ExportOptions, type TargetId, withOptions } from '../../src-core/export/catalogue';
import { optionsSchema } from '../../src-core/export/options';
import type { Repeated } from '../commands/exports/common';
import { pipeline } from '../commands/exports/pipeline';
import { MAX_SPRITE_FILE_BYTES, readSprite } from '../engine/documents/importing';
import { type Route, ship, type Shipped } from '../engine/exports/shipping';
import { readRegularFile } from '../engine/workspace/regular-file';
import { print, usageError, warningLines } from './output';
import { showProgress, withSession } from './session';

interface Flags extends Partial<ExportOptions> {
  target: TargetId;
  out?: string;
  animation?: string[];
  draft?: boolean;
  automatic?: boolean;
  overwrite?: boolean;
}

/** Those of the flags that are options of the pipeline, and were given. */
export function optionsIn({ animation, ...flags }: Partial<Flags>): Partial<ExportOptions> {
  return withOptions({}, optionsSchema.strip().parse({ ...flags, animations: animation }));
}

/** It needs no workspace, and remembers nothing. */
async function exportFile(file: string, route: Route): Promise<Shipped> {
  const { sprite } = await readSprite(
    file,
    await readRegularFile(file, MAX_SPRITE_FILE_BYTES),
    () => undefined,
  );
  const source = (await pipeline()).spriteSource(path.parse(file).name, sprite, showProgress);
  return ship(source, route, null).finally(() => showProgress(null));
}

function report(verb: Verb, shipped: Shipped): void {
  const { files, fileCount, folder, warnings } = shipped;
  const more = fileCount > files.length ? [`  and ${fileCount - files.length} more`] : [];
  print(verb, shipped, [
    `Exported to ${folder}:`,
    ...files.map((name) => `  ${name}`),
    ...more,
    ...warningLines(warnings),
  ]);
}

/** An asset's name has neither a dot nor a slash. */
export async function exportTo(source: string, flags: Flags, verb: Verb): Promise<void> {
  const { target, draft, automatic, overwrite = false } = flags;
  const folder = flags.out === undefined ? undefined : path.resolve(flags.out);
  const options = optionsIn(flags);
  if (!/[./\\]/.test(source)) {
    // Exporting approves nothing. As a person's own command, it may go to the remembered folder wherever that is.
    return withSession(verb, { via: 'script' }, async ({ call }) =>
      report(
        verb,
        await call('aisprite_studio_export', {
          asset: source,
          target,
          folder,
          options,
          draft,
          automatic,
          overwrite,
        }),
      ),
    );
  }
  if (!folder) throw usageError('A file needs --out.');
  if (draft || automatic !== undefined) throw usageError('--draft and --automatic are for assets.');
  if (!fs.existsSync(source)) throw usageError(`There is no file ${source}.`);
  report(verb, await exportFile(source, { target, folder, options, overwrite }));
}

interface PlaygroundFlags extends Pick<Flags, 'draft' | 'overwrite'> {
  out: string;
  embedOrigin?: string;
}

export function playground(
  assets: string[],
  { out, embedOrigin, draft, overwrite }: PlaygroundFlags,
  verb: Verb,
): Promise<void> {
  const folder = path.resolve(out);
  return withSession(verb, { via: 'script' }, async ({ call }) => {
    const result = await call('aisprite_studio_export_playground', {
      assets,
      folder,
      embed_origin: embedOrigin,
      draft,
      overwrite,
    });
    print(verb, result, [`Open ${path.join(result.folder, result.page)}`, ...warningLines(result.warnings)]);
  });
}

export function repeatedLines(exported: Repeated[] = []): string[] {
  return exported.map(({ target, folder, written, cause }) =>
    written ? `Exported for ${target} to ${folder ?? 'output'}.` : `Not exported for ${target}: ${cause}`,
  );
}
