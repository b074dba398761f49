import path from 'node:path';
import { spriteOfPictures } from '../../../src-core/editing/pictures';
import { StudioError } from '../../../src-core/errors';
import { isEightBitPng } from '../../../src-core/formats/picture-format';
import { sum } from '../../../src-core/numbers';
import { createSprite, DEFAULT_DURATION } from '../../../src-core/sprite/create';
import { LIMITS } from '../../../src-core/sprite/limits';
import type { About } from '../../engine/documents/about';
import type { Desk } from '../../engine/documents/desk';
import { MAX_SPRITE_FILE_BYTES, readSequence, readSheet, readSprite } from '../../engine/documents/importing';
import type { NewDocument } from '../../engine/documents/store';
import { hashOf } from '../../engine/hash';
import { readRegularFile } from '../../engine/workspace/regular-file';
import { colourMode, filePath, flag, name, offset, side, sprite, wholeOr } from './arguments';
import { framePreview, returnPreview, spriteTool } from './define';
import { describeOrigin, describeSprite } from './describe';
import { invalid } from './lookup';
import { paged } from './pages';
import { Session } from './session';

export const UNNAMED = 'Sprite';

/** Makes a sprite the caller's active one, and describes it. */
export function activate(desk: Desk, about: About, { returnPreview: preview = false } = {}): object {
  const session = new Session(desk, desk.store.load(about));
  desk.activate(session.document);
  if (preview) desk.shown.push(framePreview({}, session));
  return { success: true, ...describeSprite(session) };
}

/** A sprite takes its id from the request that opened it, so that a retry opens no second one. */
export function addOnce(desk: Desk, document: Omit<NewDocument, 'id'>): About {
  return (
    desk.store.open.find(({ id }) => id === desk.request) ??
    desk.store.add({ ...document, id: desk.request }).about
  );
}

export const status = spriteTool({
  name: 'aseprite_status',
  description:
    'Says whether you have an active sprite, and describes it. The studio edits sprites itself, so it is always connected.',
  effect: 'reads',
  input: {},
  perform(_, desk) {
    const about = desk.active();
    const state = {
      connected: true,
      author: desk.caller.name,
      hasActiveSprite: about !== undefined,
      paused: desk.caller.attention?.paused || undefined,
      waitingRegionTasks: sum(desk.visible().map(({ regionTasks }) => regionTasks.length)) || undefined,
    };
    if (!about) return { ...state, hint: 'Use new_sprite, open_sprite, open_asset or select_sprite.' };
    return { ...state, ...describeSprite(new Session(desk, desk.store.load(about))) };
  },
});

export const newSprite = spriteTool({
  name: 'new_sprite',
  description:
    'Creates an empty sprite of one layer and frame to draw pixel art in, and makes it your active one.',
  effect: 'edits',
  prominent: true,
  input: {
    width: wholeOr(32, 1, LIMITS.side),
    height: wholeOr(32, 1, LIMITS.side),
    colorMode: colourMode.prefault('rgb').describe('Default rgb.'),
    name: name.optional(),
    returnPreview,
  },
  perform(args, desk) {
    const created = createSprite(args.width, args.height, [DEFAULT_DURATION], args.colorMode);
    return activate(desk, addOnce(desk, { name: args.name ?? UNNAMED, source: null, sprite: created }), args);
  },
});

async function readDocument(file: string, bytes: Uint8Array, desk: Desk): Promise<Omit<NewDocument, 'id'>> {
  const read = await readSprite(file, bytes, desk.checkpoint);
  const pictureFormat = isEightBitPng(bytes) ? 'png' : null;
  const savesAs = read.aseprite ? 'aseprite' : pictureFormat;
  const source = { kind: 'file', path: desk.paths.shown(file), hash: hashOf(bytes), savesAs } as const;
  return { ...read, name: path.basename(file), source };
}

/** A file is one sprite for everyone. It is read again only if it has changed and no unsaved work is at stake. */
async function openFile(file: string, desk: Desk): Promise<object> {
  const bytes = await readRegularFile(file, MAX_SPRITE_FILE_BYTES);
  const hash = hashOf(bytes);
  const isCurrent = ({ source }: About): boolean => source?.kind === 'file' && source.hash === hash;
  const ofFile = (): About[] => desk.store.open.filter((about) => desk.fileOf(about) === file);
  const joined = (): object | undefined => {
    const open = ofFile().findLast(isCurrent) ?? ofFile().findLast(({ unsavedBy }) => unsavedBy.length > 0);
    return open && { ...activate(desk, open), alreadyOpen: true, changedOnDisk: !isCurrent(open) };
  };
  const replacing = (read: Omit<NewDocument, 'id'>): object => {
    for (const stale of ofFile()) desk.store.close(stale);
    return activate(desk, addOnce(desk, read));
  };

  const early = joined();
  if (early) return early;
  const read = await readDocument(file, bytes, desk);
  // Another call may have opened it meanwhile.
  return joined() ?? replacing(read);
}

export const reloadSprite = spriteTool({
  name: 'reload_sprite',
  description:
    'Reads a sprite from its file again. Unsaved work is thrown away, but only once the file has been read.',
  effect: 'destroys',
  input: {},
  async perform(_, desk) {
    const about = desk.findToChange(undefined);
    const file = desk.fileOf(about);
    if (!file) throw invalid(`${about.name} has no file.`, 'Close it instead.');
    const read = await readDocument(file, await readRegularFile(file, MAX_SPRITE_FILE_BYTES), desk);
    desk.store.close(about);
    return activate(desk, addOnce(desk, read));
  },
});

export const openSprite = spriteTool({
  name: 'open_sprite',
  description:
    'Opens, loads or imports an Aseprite file, PNG, JPEG, WebP, animated GIF, numbered sequence or sheet as your active sprite. An open file is joined, unsaved work too.',
  effect: 'reads',
  prominent: true,
  input: {
    filePath,
    sequence: flag('Takes the files numbered after this one as further frames.'),
    frameWidth: side.optional().describe('Cuts a sheet into frames of this size.'),
    frameHeight: side.optional().describe('Default: frameWidth.'),
    spacing: wholeOr(0, 0, 4096, 'Between cells.'),
    margin: wholeOr(0, 0, 4096, 'Around them.'),
  },
  paths: { filePath: 'picture' },
  async perform({ filePath: file, sequence, spacing, margin, ...size }, desk) {
    const frameWidth = size.frameWidth ?? size.frameHeight;
    if (frameWidth ? sequence : spacing + margin > 0)
      throw invalid('These arguments do not go together.', 'Give sequence, or a grid with frameWidth.');
    if (!sequence && !frameWidth) return openFile(file, desk);
    const frames = frameWidth
      ? await readSheet(file, { frameWidth, frameHeight: size.frameHeight ?? frameWidth, spacing, margin })
      : await readSequence(file, desk.paths, desk.checkpoint);
    const source = { kind: 'import', path: desk.paths.shown(file) } as const;
    return activate(
      desk,
      addOnce(desk, { name: path.parse(file).name, source, sprite: spriteOfPictures(frames) }),
    );
  },
});

export const listSprites = spriteTool({
  name: 'list_sprites',
  description:
    'Lists the open sprites, the latest first. They stay open, with unsaved work and undo history, from one conversation to the next.',
  effect: 'reads',
  input: { offset },
  perform(args, desk) {
    const active = desk.active();
    return paged('sprites', desk.visible().reverse(), args.offset, (about) => ({
      ...describeOrigin(desk, about),
      unsavedBy: about.unsavedBy,
      active: about === active,
    }));
  },
});

export const selectSprite = spriteTool({
  name: 'select_sprite',
  description: "Switches to another open sprite, making it your active one. Nobody else's changes.",
  effect: 'reads',
  input: { sprite: sprite.unwrap().describe("An open sprite's name or file.") },
  perform: (args, desk) => activate(desk, desk.find(args.sprite)),
});

export const closeSprite = spriteTool({
  name: 'close_sprite',
  description:
    "Closes a sprite for everyone, and drops its undo history. Unsaved work of your own needs discard; someone else's must be saved first.",
  effect: 'destroys',
  input: { sprite, discard: flag('Throws your unsaved work away.') },
  perform(args, desk) {
    const about = desk.findToChange(args.sprite);
    const others = about.unsavedBy.filter((author) => author !== desk.caller.name);
    if (others.length > 0 && !desk.caller.via) {
      throw new StudioError(
        'unsaved_work',
        `${about.name} has unsaved work by ${others.join(', ')}.`,
        'Save it first, if need be with save_sprite_as.',
      );
    }
    if (about.unsavedBy.length > 0 && !args.discard) {
      throw new StudioError(
        'unsaved_work',
        `${about.name} has unsaved work.`,
        'Save it, or pass discard: true.',
      );
    }
    desk.store.close(about);
    return { success: true, closed: about.name };
  },
});
