import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { hasOwnPalette } from '../../../src-core/assets/from-sprite';
import { lostInOnePicture } from '../../../src-core/editing/losses';
import { StudioError } from '../../../src-core/errors';
import { writeAseprite } from '../../../src-core/formats/aseprite/write';
import { renderFrame } from '../../../src-core/rendering/render';
import type { Sprite } from '../../../src-core/sprite/model';
import type { About } from '../../engine/documents/about';
import type { Desk } from '../../engine/documents/desk';
import type { Document } from '../../engine/documents/document';
import { carryNotes } from '../../engine/documents/notes';
import { hashOf } from '../../engine/hash';
import { encodePng } from '../../engine/images/codec';
import { nodeZlib } from '../../engine/images/zlib';
import { checkReplaceable } from '../../engine/workspace/user-file';
import { exportsAfterSaving } from '../exports/sprite';
import { fileName, filePath, flag, overwrite, sprite as spriteArgument } from './arguments';
import { storeAsset } from './asset';
import { type AssetPlan, planAsset } from './asset-tasks';
import { spriteTool } from './define';
import { invalid } from './lookup';
import { UNNAMED } from './opening';
import { extensionOf, written } from './output';

const MAX_SLUG = 80;
const SAVE_AS = 'Use save_sprite_as with a name that ends in .aseprite.';

function documentToSave(desk: Desk, named: string | undefined): Document {
  return desk.store.load(desk.findToChange(named));
}

/** What is said to be missing from the file, but does not keep the sprite unsaved. */
function lesserLosses(sprite: Sprite, savesAs: 'aseprite' | 'png'): string[] {
  if (savesAs === 'png') return hasOwnPalette(sprite) ? ['palette'] : [];
  const isRounded = sprite.frames.some(({ duration }) => !Number.isInteger(duration));
  return isRounded ? ['fractions of milliseconds in durations'] : [];
}

/** `mayReplace` is asked at the last moment, since other calls run while a PNG is encoded. */
async function saveTo(
  document: Document,
  desk: Desk,
  file: string,
  savesAs: 'aseprite' | 'png',
  mayReplace: () => boolean,
): Promise<object> {
  const { sprite, history, about } = document;
  const { revision } = history;
  if (savesAs === 'png' && sprite.frames.length > 1) {
    throw invalid(
      `A PNG cannot hold ${sprite.frames.length} frames.`,
      `${SAVE_AS} export_png and export_sprite_sheet write PNGs.`,
    );
  }
  checkReplaceable(file, mayReplace());
  // What a PNG cannot hold stays unsaved, so that closing the sprite does not lose it unasked.
  const lost = savesAs === 'png' ? lostInOnePicture(sprite) : [];
  const isWhole = lost.length === 0;
  const notSaved = [...lost, ...lesserLosses(sprite, savesAs)];
  const bytes =
    savesAs === 'png'
      ? await encodePng(renderFrame(sprite, 0))
      : writeAseprite(sprite, nodeZlib, desk.checkpoint);
  const result = written(desk, file, bytes, mayReplace());
  if (desk.store.open.includes(about)) {
    const source = { kind: 'file', path: desk.paths.shown(file), hash: hashOf(bytes), savesAs } as const;
    carryNotes(desk.workspace, about, { ...about, source });
    document.update({
      name: desk.store.freeName(path.basename(file), about),
      source,
      unsavedBy: isWhole && history.revision === revision ? [] : about.unsavedBy,
    });
  }
  return {
    success: true,
    sprite: about.name,
    ...result,
    exported: await exportsAfterSaving(document, desk),
    revision,
    notSaved: notSaved.length > 0 ? notSaved : undefined,
    ...(!isWhole && { flattened: true, hint: `Only the flat picture is in the PNG. ${SAVE_AS}` }),
  };
}

const saveInPlace = spriteTool({
  name: 'save_sprite',
  description: 'Saves a sprite to the file or the asset that it came from. A new one needs save_sprite_as.',
  effect: 'destroys',
  input: {
    sprite: spriteArgument,
    overwrite: flag('Needed when another program has changed the file since it was opened.'),
  },
  perform(args, desk) {
    const document = documentToSave(desk, args.sprite);
    const { source, name } = document.about;
    if (source?.kind === 'asset') return planAsset(document, source, args.overwrite, desk.checkpoint);
    if (source?.kind !== 'file' || !source.savesAs)
      throw invalid(`${name} has no file that could hold it.`, SAVE_AS);
    const file = desk.paths.file(source.path);
    return saveTo(document, desk, file, source.savesAs, () => {
      const saved = document.about.source;
      if (
        args.overwrite ||
        !fs.existsSync(file) ||
        (saved?.kind === 'file' && hashOf(fs.readFileSync(file)) === saved.hash)
      )
        return true;
      const hint =
        'Pass overwrite: true to replace it, use save_sprite_as to keep both, or close_sprite with discard and open it again.';
      throw new StudioError(
        'changed_on_disk',
        `${source.path} has changed on disk since it was opened.`,
        hint,
      );
    });
  },
});

/** An asset's files are written by the host, in one transaction with its other commands'. */
export const saveSprite: typeof saveInPlace = {
  ...saveInPlace,
  async run(args, context) {
    const saved = (await saveInPlace.run(args, context)) as AssetPlan | { success: true };
    return 'success' in saved ? saved : storeAsset(saved, context);
  },
};

export const saveSpriteAs = spriteTool({
  name: 'save_sprite_as',
  description:
    'Saves a sprite to a new file, which is then its own: .aseprite keeps everything, and .png one flat frame.',
  effect: 'destroys',
  prominent: true,
  input: { filePath, overwrite, sprite: spriteArgument },
  paths: { filePath: 'file' },
  perform(args, desk) {
    const savesAs = extensionOf(args.filePath, ['aseprite', 'ase', 'png']) === 'png' ? 'png' : 'aseprite';
    return saveTo(documentToSave(desk, args.sprite), desk, args.filePath, savesAs, () => args.overwrite);
  },
});

/** Letters of any script stay, without their accents. */
function slugOf(text: string | undefined): string {
  const plain = (text ?? '')
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .toLowerCase();
  return Array.from(plain.replace(/[^\p{L}\p{M}\p{N}]+/gu, '_').replace(/^_|_$/g, ''))
    .slice(0, MAX_SLUG)
    .join('');
}

/** Undefined for a sprite that nobody has named. */
function stemOf({ name, source }: About): string | undefined {
  if (source?.kind === 'file') return path.parse(source.path).name;
  return new RegExp(`^${UNNAMED}[\\W_\\d]*$`).test(name) ? undefined : name;
}

const namePart = z.string().max(120).optional();

export const saveProject = spriteTool({
  name: 'save_project',
  description:
    'Saves a sprite as an .aseprite file: at filePath, or in directory under fileName, or else as <asset>_<animation>.aseprite.',
  effect: 'destroys',
  input: {
    filePath: filePath.optional(),
    directory: filePath.optional().describe('Default: the workspace.'),
    fileName,
    filename: fileName.describe('The same as fileName.'),
    assetName: namePart.describe("Default: the sprite's name."),
    animationName: namePart.describe('Default: its first tag.'),
    overwrite,
    sprite: spriteArgument,
  },
  paths: { filePath: 'file', directory: 'file' },
  perform(args, desk) {
    const given = args.fileName ?? args.filename;
    if (given !== (args.filename ?? given) || (args.filePath && (given ?? args.directory))) {
      throw invalid('The file is named in two ways.', 'Give filePath alone, or directory and fileName.');
    }
    const document = documentToSave(desk, args.sprite);
    const asset = slugOf(args.assetName) || slugOf(stemOf(document.about)) || 'sprite';
    const animation = slugOf(args.animationName) || slugOf(document.sprite.tags.at(0)?.name) || 'animation';
    const chosen = args.filePath ?? path.join(args.directory ?? '.', given ?? `${asset}_${animation}`);
    const file = desk.paths.file(path.extname(chosen) ? chosen : `${chosen}.aseprite`);
    extensionOf(file, ['aseprite', 'ase']);
    return saveTo(document, desk, file, 'aseprite', () => args.overwrite);
  },
});
