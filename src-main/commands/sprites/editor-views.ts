// How the editor learns which sprites are open, and keeps its copy of one.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { unionOf } from '../../../src-core/pixels/bitmap';
import { checkPasteSize } from '../../../src-core/sprite/limits';
import { SPRITES_FOLDER } from '../../engine/documents/about';
import { readSprite } from '../../engine/documents/importing';
import { hashOf } from '../../engine/hash';
import { decode } from '../../engine/images/codec';
import { base64Of } from '../arguments';
import { name } from './arguments';
import { spriteTool } from './define';
import { activate, addOnce } from './opening';

/** By file, for as long as it is not touched. */
const hashes = new Map<string, { stamp: string; hash: string }>();

/** Null while the file is missing or cannot be read, as it may be in the middle of another program's save. */
function hashOnDisk(file: string): string | null {
  try {
    const { mtimeMs, ctimeMs, size } = fs.statSync(file);
    const stamp = `${mtimeMs}/${ctimeMs}/${size}`;
    if (hashes.get(file)?.stamp !== stamp) hashes.set(file, { stamp, hash: hashOf(fs.readFileSync(file)) });
    return hashes.get(file)!.hash;
  } catch {
    return null;
  }
}

const describeOpen = spriteTool({
  name: 'view_sprites',
  description: 'The open sprites, in the order of their opening.',
  effect: 'reads',
  input: {},
  perform: (_, desk) => ({
    author: desk.caller.name,
    sprites: desk.visible().map((about) => {
      const { id, name, source, unsavedBy, regionTasks, live, awaitedApproval } = about;
      const file = desk.fileOf(about);
      const onDisk = file && hashOnDisk(file);
      return {
        id,
        name,
        file,
        asset: source?.kind === 'asset' ? source.asset : null,
        savesInPlace: source?.kind === 'asset' || (source?.kind === 'file' && source.savesAs !== null),
        isOutside: source !== null && source.kind !== 'asset' && path.isAbsolute(source.path),
        unsavedBy,
        live,
        awaitedApproval,
        /** The hash of the file, when another program has changed it. */
        changedOnDisk: source?.kind === 'file' && onDisk !== source.hash ? onDisk : null,
        regionTasks: regionTasks.map(({ selection, ...task }) => ({ ...task, bounds: unionOf(selection) })),
      };
    }),
  }),
});

/** Every window asks as it starts. With no sprite open, the thread that would hold them is not started for it. */
const viewSprites: typeof describeOpen = {
  ...describeOpen,
  async run(args, context) {
    const isAnyOpen = context.workspace.list(SPRITES_FOLDER).length > 0;
    return isAnyOpen ? describeOpen.run(args, context) : { author: context.caller.name, sprites: [] };
  },
};

const readJournal = spriteTool({
  name: 'read_journal',
  description: "The next page of a sprite's journal.",
  effect: 'reads',
  input: {
    cursor: z.strictObject({ baseRevision: z.number().int(), offset: z.number().int().min(0) }).nullable(),
  },
  perform({ cursor }, desk) {
    const { bytes, ...page } = desk.store.load(desk.find(undefined)).journalAfter(cursor);
    return { ...page, base64: base64Of(bytes) };
  },
});

const openDropped = spriteTool({
  name: 'open_dropped',
  description: 'Opens a file whose place a browser does not give away, as a sprite that has no file yet.',
  effect: 'edits',
  input: { name, base64: z.base64() },
  async perform(args, desk) {
    const { sprite } = await readSprite(args.name, Buffer.from(args.base64, 'base64'), desk.checkpoint);
    return activate(desk, addOnce(desk, { name: args.name, source: null, sprite }));
  },
});

const decodePicture = spriteTool({
  name: 'decode_picture',
  description: "A picture's exact pixels, which a browser rounds where they are translucent.",
  effect: 'reads',
  input: { base64: z.base64() },
  async perform(args) {
    const { width, height, data } = await decode(Buffer.from(args.base64, 'base64'));
    checkPasteSize(width * height);
    return { width, height, rgba: base64Of(data) };
  },
});

export const editorViews = [viewSprites, readJournal, openDropped, decodePicture];
