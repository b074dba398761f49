// A frame as it was, to compare with or to go back to.
import { z } from 'zod';
import { type KeptCel, keptCels, restoreCels } from '../../../src-core/editing/kept-cels';
import { familyOf } from '../../../src-core/editing/layers';
import { StudioError } from '../../../src-core/errors';
import type { Layer, Raster, Sprite } from '../../../src-core/sprite/model';
import { rasterOf, sameRaster } from '../../../src-core/sprite/raster';
import { defineNote } from '../../engine/documents/notes';
import { confirm, offset, wholeOr } from '../sprites/arguments';
import { spriteEdit, spriteQuery } from '../sprites/define';
import { invalid } from '../sprites/lookup';
import { paged } from '../sprites/pages';
import type { Session } from '../sprites/session';
import { frameRefOf, frameRefSchema, numberIn } from './frame-ref';
import {
  compared,
  entryWith,
  noteId,
  notesOf,
  pictureIn,
  threshold,
  type View,
  viewArguments,
} from './looking';

const MAX_CHECKPOINTS = 1000;

const checkpointSchema = z.object({
  id: z.string(),
  label: z.string(),
  by: z.string(),
  createdAt: z.string(),
  frame: frameRefSchema,
  layerName: z.string().optional(),
});

const CHECKPOINTS = defineNote('checkpoints', z.array(checkpointSchema), []);

interface Kept extends Pick<Sprite, 'colourMode'> {
  picture: Raster;
  cels: KeptCel[];
}

const fileOfCheckpoint = (id: string): string => `checkpoint-${id}`;

function described({ frame, ...checkpoint }: z.infer<typeof checkpointSchema>, session: Session): object {
  return { ...checkpoint, frameNumber: numberIn(frame, session) };
}

function loaded(id: string, session: Session): { view: View; kept: Kept } {
  const notes = notesOf(session);
  const { frame, layerName } = entryWith(id, notes.read(CHECKPOINTS), 'checkpoint');
  const kept = notes.unpack<Kept>(fileOfCheckpoint(id));
  const frameNumber = numberIn(frame, session);
  const { width, height } = kept.picture;
  if (frameNumber === null)
    throw new StudioError('not_found', "The checkpoint's frame has been deleted.", 'Undo that first.');
  if (width !== session.sprite.width || height !== session.sprite.height)
    throw new StudioError(
      'wrong_size',
      `The checkpoint is of a canvas of ${width} × ${height}.`,
      'Give the canvas that size again.',
    );
  return { view: { frameNumber, layerName }, kept };
}

function scopeOf({ layerName }: View, session: Session): Layer[] {
  return layerName === undefined
    ? session.sprite.layers
    : familyOf(session.sprite, session.layer({ layerName }));
}

const createCheckpoint = spriteQuery({
  name: 'create_review_checkpoint',
  description:
    'Keeps a snapshot of a frame as it is now, to compare with or restore later. It is kept with the sprite.',
  effect: 'edits',
  input: { label: z.string().min(1).max(120), ...viewArguments },
  look(args, session) {
    const { sprite, desk } = session;
    const notes = notesOf(session);
    const id = desk.request;
    const others = notes.read(CHECKPOINTS).filter((checkpoint) => checkpoint.id !== id);
    if (others.length >= MAX_CHECKPOINTS)
      throw new StudioError('too_large', `There are ${MAX_CHECKPOINTS} checkpoints.`, 'Delete some.');
    const cels = keptCels(sprite, session.frame(args.frameNumber), scopeOf(args, session));
    notes.pack(fileOfCheckpoint(id), {
      colourMode: sprite.colourMode,
      picture: rasterOf(pictureIn(args, session)),
      cels,
    } satisfies Kept);
    const { label, layerName } = args;
    const checkpoint = {
      id,
      label,
      by: desk.caller.name,
      createdAt: new Date().toISOString(),
      frame: frameRefOf(args.frameNumber, session),
      layerName,
    };
    notes.write(CHECKPOINTS, [...others, checkpoint]);
    return described(checkpoint, session);
  },
});

const listCheckpoints = spriteQuery({
  name: 'list_review_checkpoints',
  description: "Lists the sprite's checkpoints.",
  input: { offset },
  look: (args, session) =>
    paged('checkpoints', notesOf(session).read(CHECKPOINTS), args.offset, (each) => described(each, session)),
});

const compareCheckpoint = spriteQuery({
  name: 'compare_review_checkpoint',
  description: 'Shows in magenta what has changed in a frame since a checkpoint.',
  input: { checkpointId: noteId, threshold, scale: wholeOr(4, 1, 32) },
  look(args, session) {
    const { view, kept } = loaded(args.checkpointId, session);
    return {
      frameNumber: view.frameNumber,
      ...compared(kept.picture, rasterOf(pictureIn(view, session)), args, session),
    };
  },
});

const restoreCheckpoint = spriteEdit({
  name: 'restore_review_checkpoint',
  description:
    "Puts a checkpoint's cels back in its frame, as one undo step. exact is false if layers or the palette have changed so that it looks different.",
  input: { checkpointId: noteId },
  edit(args, session) {
    const { view, kept } = loaded(args.checkpointId, session);
    if (kept.colourMode !== session.sprite.colourMode)
      throw invalid('The colour mode has changed since the checkpoint.', 'Change it back first.');
    const frame = session.frame(view.frameNumber);
    restoreCels(session.draft, frame, scopeOf(view, session), kept.cels);
    session.moveTo({ frame: frame.id });
    return {
      frameNumber: view.frameNumber,
      exact: sameRaster(kept.picture, rasterOf(pictureIn(view, session))),
    };
  },
});

const deleteCheckpoint = spriteQuery({
  name: 'delete_review_checkpoint',
  description: 'Drops a checkpoint.',
  effect: 'destroys',
  input: { checkpointId: noteId, confirm },
  look({ checkpointId }, session) {
    const notes = notesOf(session);
    const all = notes.read(CHECKPOINTS);
    notes.write(CHECKPOINTS, all.toSpliced(all.indexOf(entryWith(checkpointId, all, 'checkpoint')), 1));
    notes.remove(fileOfCheckpoint(checkpointId));
    return { deleted: checkpointId };
  },
});

export const checkpointTools = [
  createCheckpoint,
  listCheckpoints,
  compareCheckpoint,
  restoreCheckpoint,
  deleteCheckpoint,
];
