// Seeing motion, for those who cannot watch it.
import { z } from 'zod';
import { celAt } from '../../../src-core/editing/cels';
import { settledOptions } from '../../../src-core/export/catalogue';
import { reelOfSprite } from '../../../src-core/export/from-sprite';
import { playbackOf } from '../../../src-core/export/playback';
import { type Clip, loops, orderOf, sequenceOf } from '../../../src-core/export/reel';
import { differenceOf } from '../../../src-core/motion/measures';
import { clamp, numbersFrom, rounded } from '../../../src-core/numbers';
import { previewOf } from '../../../src-core/rendering/previews';
import { renderFrame } from '../../../src-core/rendering/render';
import { drawFilmstrip, drawOnionSkin, type FilmstripLayout } from '../../../src-core/rendering/studies';
import { rasterOf } from '../../../src-core/sprite/raster';
import { defineNote } from '../../engine/documents/notes';
import { pipeline } from '../exports/pipeline';
import { PAGE_BYTES } from '../paging';
import { activeFrame, frameNumber, offset, whole, wholeOr } from '../sprites/arguments';
import { spriteQuery } from '../sprites/define';
import { describeFrame, describeLayer, placedLayers, tagDescriber } from '../sprites/describe';
import { pageOf } from '../sprites/pages';
import { clipIn, direction, rangeArguments } from '../sprites/range';
import type { Session } from '../sprites/session';
import { compared, notesOf, pictureIn, realOr, stampOf, threshold } from './looking';

const PREVIEWS_KEPT = 256;
const LISTED_FRAMES = 64;
/** Of all a preview's frames together. Past it they are not enlarged. */
const ENLARGED_PIXELS = 2 ** 20;

/** The stamps of what has been previewed. */
export const PREVIEWS = defineNote('previews', z.array(z.string()), []);

/** Smaller frames are enlarged, so that a model can make out their pixels. */
const LEGIBLE_SIDE = 160;

const stripScale = whole(1, 16).optional().describe('Default: large enough to read.');
const stripArguments = { columns: wholeOr(8, 1, 64), gap: wholeOr(1, 0, 8) };

/** A long one is told without its lists. */
export function describePlayback(clip: Clip, { sprite }: Session): object {
  const playback = playbackOf(reelOfSprite('', sprite), clip);
  return playback.frames.length > LISTED_FRAMES
    ? { ...playback, frames: undefined, frameNumbers: undefined }
    : playback;
}

function showFilmstrip(
  order: number[],
  { scale: asked, ...layout }: Omit<FilmstripLayout, 'scale'> & { scale?: number },
  { sprite, desk }: Session,
): object {
  const numbers = order.map((index) => index + 1);
  const { picture, scale, columns } = drawFilmstrip(
    sprite,
    numbers,
    (position) => {
      desk.checkpoint(position / order.length);
      return renderFrame(sprite, order[position]);
    },
    {
      ...layout,
      scale: asked ?? clamp(Math.floor(LEGIBLE_SIDE / Math.max(sprite.width, sprite.height)), 1, 16),
    },
  );
  desk.shown.push(picture);
  return {
    frameCount: order.length,
    columns,
    rows: Math.ceil(order.length / columns),
    scale: rounded(scale),
  };
}

/** The clip as a file that plays. `render` has drawn every frame by the time that it returns its promise. */
export async function animator({
  sprite,
  desk,
}: Session): Promise<
  (clip: Clip, target: 'gif' | 'apng', scale: number, loop: boolean) => Promise<Uint8Array>
> {
  const { renderSprite } = await pipeline();
  return async (clip, target, scale, loop) => {
    const reel = sequenceOf(reelOfSprite('preview', sprite), orderOf(clip), loop);
    const order = { reel, target, options: settledOptions(target, { scale }), stem: reel.name, place: '' };
    return (await renderSprite(sprite, order, desk.checkpoint)).files[0][1] as Uint8Array;
  };
}

const inspectAnimation = spriteQuery({
  name: 'inspect_animation',
  description:
    "Describes an animation without pictures: its playing order and timing, the tags, each layer's cels, and the step from its last frame to its first.",
  input: { ...rangeArguments, direction, offset },
  look(args, session) {
    const { sprite } = session;
    const clip = clipIn(args, session);
    const order = orderOf(clip);
    const frames = sprite.frames.slice(clip.from, clip.to + 1);
    const [last, first] = [order.at(-1)!, order[0]];
    const seam = differenceOf(rasterOf(renderFrame(sprite, last)), rasterOf(renderFrame(sprite, first)));
    const page = pageOf(
      frames,
      args.offset,
      (frame, at) => describeFrame(frame, clip.from + at),
      PAGE_BYTES / 6,
    );
    const listed = frames.slice(args.offset, args.offset + page.entries.length);
    const layers = pageOf(
      placedLayers(sprite),
      0,
      (placed) => ({
        ...describeLayer(placed),
        celFrames: listed
          .filter((frame) => celAt(sprite, { layer: placed.layer, frame }))
          .map((frame) => session.numberOf(frame)),
      }),
      PAGE_BYTES / 3,
    );
    return {
      width: sprite.width,
      height: sprite.height,
      frames: page.entries,
      nextOffset: page.nextOffset,
      tags: pageOf(sprite.tags, 0, tagDescriber(sprite), PAGE_BYTES / 6).entries,
      tagsCount: sprite.tags.length,
      layers: layers.entries,
      layersCount: sprite.layers.length,
      playback: describePlayback(clip, session),
      loopBoundary: {
        fromFrame: last + 1,
        toFrame: first + 1,
        loops: loops(clip),
        changedPixels: seam.count,
        changeRatio: rounded(seam.ratio),
      },
    };
  },
});

const renderAnimationPreview = spriteQuery({
  name: 'render_animation_preview',
  description:
    'Previews an animation: a numbered contact sheet in playing order for you, and the path of a GIF for the user to watch. Reviews cite its previewId.',
  input: {
    ...rangeArguments,
    direction,
    loop: z.boolean().optional().describe('Default true, but for a tag with repeats.'),
    scale: wholeOr(2, 1, 8, 'Of the GIF. Less is used for a long or large one.'),
    filmstripScale: stripScale,
    ...stripArguments,
  },
  async look(args, session) {
    const animate = await animator(session);
    const { sprite } = session;
    const clip = clipIn(args, session);
    const order = orderOf(clip);
    const stamp = stampOf(clip, session);
    const filmstrip = showFilmstrip(order, { ...args, scale: args.filmstripScale }, session);
    const playback = describePlayback(clip, session);
    const scale = clamp(
      Math.floor(Math.sqrt(ENLARGED_PIXELS / (order.length * sprite.width * sprite.height))),
      1,
      args.scale,
    );
    const gif = await animate(clip, 'gif', scale, args.loop ?? loops(clip));
    const notes = notesOf(session);
    const earlier = notes.read(PREVIEWS);
    notes.writeFile('preview.gif', gif);
    if (!earlier.includes(stamp)) notes.write(PREVIEWS, [...earlier, stamp].slice(-PREVIEWS_KEPT));
    return {
      previewId: stamp,
      temporalHash: stamp,
      gifPath: notes.pathOf('preview.gif'),
      scale,
      filmstrip,
      playback,
    };
  },
});

const getOnionSkin = spriteQuery({
  name: 'get_onion_skin',
  description: 'Shows a frame over ghosts of its neighbours: earlier ones red, later ones green.',
  input: {
    frameNumber: activeFrame,
    before: wholeOr(1, 0, 8),
    after: wholeOr(1, 0, 8),
    opacity: realOr(0.35, 0.05, 0.9),
    scale: wholeOr(4, 1, 32),
  },
  look(args, session) {
    const { sprite, desk } = session;
    const index = session.frameIndex(args.frameNumber);
    const { picture, scale } = previewOf(drawOnionSkin(sprite, index, args), args.scale);
    desk.shown.push(picture);
    const own = index + 1;
    const shown = numbersFrom(own - args.before, own + args.after).filter(
      (number) => sprite.frames[number - 1],
    );
    return {
      frameNumber: own,
      beforeFrames: shown.filter((number) => number < own),
      afterFrames: shown.filter((number) => number > own),
      scale,
    };
  },
});

const getFilmstrip = spriteQuery({
  name: 'get_filmstrip',
  description: 'Shows all frames, or a range, side by side and numbered on one contact sheet.',
  input: {
    fromFrame: frameNumber.default(1),
    toFrame: frameNumber.optional().describe('Default: the last.'),
    ...stripArguments,
    scale: stripScale,
  },
  look(args, session) {
    const clip = clipIn(args, session);
    return { fromFrame: clip.from + 1, toFrame: clip.to + 1, ...showFilmstrip(orderOf(clip), args, session) };
  },
});

const compareFrames = spriteQuery({
  name: 'compare_frames',
  description: 'Shows the difference between two frames in magenta, and counts the changed pixels.',
  input: { frameA: frameNumber, frameB: frameNumber, threshold, scale: wholeOr(4, 1, 32) },
  look(args, session) {
    const [earlier, later] = [args.frameA, args.frameB].map((number) =>
      rasterOf(pictureIn({ frameNumber: number }, session)),
    );
    return compared(earlier, later, args, session);
  },
});

export const seeingTools = [
  inspectAnimation,
  renderAnimationPreview,
  getOnionSkin,
  getFilmstrip,
  compareFrames,
];
