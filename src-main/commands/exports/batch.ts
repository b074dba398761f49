import path from 'node:path';
import pMap from 'p-map';
import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import { settledOptions } from '../../../src-core/export/catalogue';
import { reelOfSprite } from '../../../src-core/export/from-sprite';
import type { Files } from '../../../src-core/export/job';
import { sequenceOf } from '../../../src-core/export/reel';
import type { Checkpoint } from '../../../src-core/progress';
import { MAX_SPRITE_FILE_BYTES, naming, readSprite } from '../../engine/documents/importing';
import { findFiles } from '../../engine/workspace/find-files';
import { readRegularFile } from '../../engine/workspace/regular-file';
import { filePath, overwrite, whole, wholeOr } from '../sprites/arguments';
import { spriteTool } from '../sprites/define';
import { invalid } from '../sprites/lookup';
import { writtenInto } from '../sprites/output';
import { pipeline } from './pipeline';

const MAX_SPRITES = 10_000;
const MAX_DEPTH = 32;
/** One is drawn while the others wait for the codec and the disk. */
const SPRITES_AT_ONCE = 4;

const input = {
  inputDirectory: filePath,
  outputDirectory: filePath,
  format: z
    .enum(['png', 'spritesheet'])
    .default('png')
    .describe('Default png, which is the first frame alone.'),
  scales: z.array(whole(1, 32)).min(1).max(8).default([1]),
  columns: whole(1, 4096).optional().describe('Default: one row.'),
  spacing: wholeOr(0, 0, 64),
  overwrite,
  restoreOriginal: z.boolean().default(true).describe('Ignored: your active sprite never changes.'),
};

type Args = z.output<z.ZodObject<typeof input>>;

function spritesIn(folder: string): string[] {
  const { files, isWhole } = findFiles(folder, (name) => /\.ase(prite)?$/i.test(name), MAX_DEPTH);
  if (!isWhole || files.length > MAX_SPRITES)
    throw new StudioError(
      'too_large',
      `${folder} holds over ${MAX_SPRITES} sprites, or too many other files.`,
      'Export its folders one by one.',
    );
  if (files.length > 0) return files;
  throw new StudioError(
    'not_found',
    `${folder} holds no .ase or .aseprite file.`,
    'Name another inputDirectory.',
  );
}

function outputName(file: string, scale: number, { inputDirectory, format }: Args): string {
  const { dir, name } = path.parse(path.relative(inputDirectory, file));
  return path.join(
    dir,
    `${name}${scale > 1 ? `@${scale}x` : ''}${format === 'png' ? '' : '_spritesheet'}.png`,
  );
}

/** Names that differ only by case are one file on Windows and macOS. */
function refuseClashes(names: string[]): void {
  const seen = new Set<string>();
  const clash = names.find((name) => seen.size === seen.add(name.toLowerCase()).size);
  if (clash) throw invalid(`Two sprites would both be exported as ${clash}.`, 'Rename one of them.');
}

async function exportOne(file: string, args: Args, checkpoint: Checkpoint): Promise<Files> {
  const { renderSprite } = await pipeline();
  const { sprite } = await readSprite(file, await readRegularFile(file, MAX_SPRITE_FILE_BYTES), checkpoint);
  const all = reelOfSprite('sprite', sprite);
  const reel = args.format === 'png' ? sequenceOf(all, [0]) : all;
  const columns = Math.min(args.columns ?? Infinity, reel.frames.length);
  const files: Files = [];
  for (const scale of args.scales) {
    const options = settledOptions('sheet', { scale, columns, padding: args.spacing });
    const made = await renderSprite(
      sprite,
      { reel, target: 'sheet', options, stem: reel.name, place: '' },
      checkpoint,
    );
    files.push([outputName(file, scale, args), made.files[0][1]]);
  }
  return files;
}

export const batchExportSprites = spriteTool({
  name: 'batch_export_sprites',
  description:
    'Exports every saved .ase and .aseprite file under a folder as NAME[@2x][_spritesheet].png in matching folders: all of them, or none.',
  effect: 'destroys',
  input,
  paths: { inputDirectory: 'file', outputDirectory: 'file' },
  async perform(given, desk) {
    const args = { ...given, scales: [...new Set(given.scales)] };
    const sprites = spritesIn(args.inputDirectory);
    const names = sprites.flatMap((file) => args.scales.map((scale) => outputName(file, scale, args)));
    refuseClashes(names);
    let done = 0;
    const checkpoint = (): void => desk.checkpoint(done / sprites.length);
    const written = await writtenInto(desk, args.outputDirectory, names, args.overwrite, (stage) => {
      const exportAndStage = async (file: string): Promise<void> => {
        await stage(
          await exportOne(file, args, checkpoint).catch(naming(path.relative(args.inputDirectory, file))),
        );
        done++;
      };
      return pMap(sprites, exportAndStage, { concurrency: SPRITES_AT_ONCE });
    });
    return { success: true, sprites: sprites.length, ...written };
  },
});
