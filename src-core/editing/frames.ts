import type { Draft } from '../changes/draft';
import { StudioError } from '../errors';
import { paletteAt } from '../rendering/render';
import { checkLimit } from '../sprite/limits';
import type { Frame, Id, Layer, Palette, Slice, SliceKey, Sprite } from '../sprite/model';
import { celAt, copyCel, removeCels } from './cels';

/** Gives each frame's index by its id. */
export function frameIndexes({ frames }: Sprite): (frame: Id) => number {
  const indexes = new Map(frames.map(({ id }, index) => [id, index]));
  return (frame) => indexes.get(frame)!;
}

/** The key that holds in a frame, if the slice has begun by then. */
export function sliceKeyAt(
  sprite: Sprite,
  { keys }: Slice,
  frameIndex: number,
  indexOf = frameIndexes(sprite),
): SliceKey | undefined {
  return keys
    .toSorted((a, b) => indexOf(a.frame) - indexOf(b.frame))
    .findLast(({ frame }) => indexOf(frame) <= frameIndex);
}

/** A frame inside a tag joins it. One right after a tag does so only with `extendTags`. */
export function insertFrame(draft: Draft, after: Frame, duration: number, extendTags: boolean): Frame {
  const { frames, tags } = draft.sprite;
  checkLimit('frames', frames.length + 1);
  const frame = draft.insert(
    'frames',
    { id: draft.newId(), duration, palette: null },
    frames.indexOf(after) + 1,
  );
  for (const tag of extendTags ? tags : [])
    if (tag.to === after.id) draft.update('tags', tag, { to: frame.id });
  return frame;
}

/** A copy of the source, by default right after it, without the cels of `except`. */
export function duplicateFrame(
  draft: Draft,
  source: Frame,
  extendTags: boolean,
  { after = source, duration = source.duration, except = [] as Layer[] } = {},
): Frame {
  const frame = insertFrame(draft, after, duration, extendTags);
  for (const layer of draft.sprite.layers.filter((each) => !except.includes(each))) {
    const cel = celAt(draft.sprite, { layer, frame: source });
    if (cel) copyCel(draft, cel, { layer, frame });
  }
  return frame;
}

/** What began at the frame begins at the next. A tag of this frame alone goes with it. */
export function deleteFrame(draft: Draft, frame: Frame): void {
  const { frames, tags, slices } = draft.sprite;
  if (frames.length === 1)
    throw new StudioError(
      'not_allowed',
      'A sprite needs one frame.',
      'Add another first, or erase this one.',
    );
  const index = frames.indexOf(frame);
  const next = frames.at(index + 1);
  for (const tag of tags.filter(({ from, to }) => from === frame.id || to === frame.id)) {
    if (tag.from === tag.to) draft.remove('tags', tag);
    else draft.update('tags', tag, tag.from === frame.id ? { from: next!.id } : { to: frames[index - 1].id });
  }
  for (const slice of slices) {
    const passesOn = next && !slice.keys.some((key) => key.frame === next.id);
    const keys = slice.keys.flatMap((key) => {
      if (key.frame !== frame.id) return [key];
      return passesOn ? [{ ...key, frame: next.id }] : [];
    });
    draft.update('slices', slice, { keys });
  }
  if (next && !next.palette) draft.update('frames', next, { palette: frame.palette });
  removeCels(draft, (cel) => cel.frame === frame.id);
  draft.remove('frames', frame);
}

/** Its cels, duration and palette go with it. Tags and slice keys keep their numbers. */
export function moveFrame(draft: Draft, frame: Frame, index: number): void {
  const { sprite } = draft;
  const indexBefore = frameIndexes(sprite);
  const palettes: Palette[] = [];
  for (const { palette } of sprite.frames) palettes.push(palette ?? palettes.at(-1) ?? sprite.palette);
  draft.move('frames', frame, index);

  const successorOf = (id: Id): Id => sprite.frames[indexBefore(id)].id;
  for (const tag of sprite.tags)
    draft.update('tags', tag, { from: successorOf(tag.from), to: successorOf(tag.to) });
  for (const slice of sprite.slices) {
    draft.update('slices', slice, {
      keys: slice.keys.map((key) => ({ ...key, frame: successorOf(key.frame) })),
    });
  }
  let inEffect = sprite.palette;
  for (const each of sprite.frames) {
    const palette = palettes[indexBefore(each.id)];
    draft.update('frames', each, { palette: palette === inEffect ? null : palette });
    inEffect = palette;
  }
}

/** Replaces the palette that is in effect in a frame. */
export function setPalette(draft: Draft, frameIndex: number, palette: Palette): void {
  const current = paletteAt(draft.sprite, frameIndex);
  const owner = draft.sprite.frames.slice(0, frameIndex + 1).findLast((frame) => frame.palette === current);
  if (owner) draft.update('frames', owner, { palette });
  else draft.updateSprite({ palette });
}
