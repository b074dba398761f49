import { percent, sum } from '../numbers';
import type { Rect } from '../pixels/bitmap';
import type { Rgb } from '../pixels/colour';
import { type Clip, type Flaw, mayHaveEffects, type Result, resultOf, type Shot } from './clip';
import { colourName } from './colour-name';
import { type Side, SIDES } from './contact';
import { isSeenFromBehind } from './direction';
import type { Figure } from './measure';
import { colourGap, type Shade, shareNear } from './palette';
import { type Screen, SCREENS, TELLTALE_SCREENS, tintOf } from './screens';
import { GRID, inPixels, largestRegion, SUBJECT_ALPHA } from './thumbnail';

const PURE_TINT = 150;
const DULL_TINT = 60;
const NEAR_KEY = 24;
const FLAT_FROM = 0.35;
/** A colour is foreign when the subject shows this many times more of it than its reference does. */
const FOREIGN_FROM = 5;
const PLAIN_FOREIGN_FROM = 40;
const LEAST_PATCH = 0.005;
const LEAST_PLAIN_PATCH = 0.02;
const LEAST_UNLINED_EDGE = 0.04;
const TIMES_USUAL_UNLINED = 3;
/** The tools of a smaller subject have no room for an ink line. */
const LINED_FROM_PX = 32;
/** Shares of the side of the subject's box. */
const PANEL_SIDE = 0.9;
const LINE_LENGTH = 0.8;
const LINE_BACKING = 0.55;
const HAZE_ALPHA = 8;
const HAZY_BORDER = 0.5;

const HINT =
  'Keep the background one flat colour everywhere, also in gaps between limbs, with no panel, lines or shading.';

function leansTo(colour: Rgb, screens: readonly Screen[], tint: number): boolean {
  return screens.some((screen) => tintOf(screen, ...colour) >= tint);
}

/** The least share of the subject from which a colour counts as background. The less the action brings along, the less it takes. */
function leastPatch(clip: Clip, { colour, share, flatShare }: Shade): number {
  const isFlat = flatShare > FLAT_FROM * share;
  const isTelltale = leansTo(colour, TELLTALE_SCREENS, PURE_TINT);
  if (isTelltale && isFlat) return LEAST_PATCH;
  if (!clip.reference || mayHaveEffects(clip)) return Infinity;
  if (isTelltale || (isFlat && leansTo(colour, ['blue'], PURE_TINT))) return LEAST_PATCH;
  // A free pose may bare teeth or hold a prop in any plain colour, and a back may show a cape.
  if (!isFlat || clip.traits.changesShape || isSeenFromBehind(clip.animation)) return Infinity;
  return leansTo(colour, SCREENS, DULL_TINT) || colourName(colour) === 'white' ? LEAST_PLAIN_PATCH : Infinity;
}

function isForeign({ reference }: Clip, { colour, share }: Shade): boolean {
  const times = leansTo(colour, TELLTALE_SCREENS, PURE_TINT) ? FOREIGN_FROM : PLAIN_FOREIGN_FROM;
  return !reference || share > times * shareNear(reference.shades, colour);
}

function whereIs({ thumbnail: { cells }, frame, bounds }: Figure, colour: Rgb): Rect {
  const found: number[] = [];
  for (let cell = 0; cell < GRID * GRID; cell++) {
    const alpha = cells[cell * 4 + 3];
    if (alpha < SUBJECT_ALPHA) continue;
    const channel = (index: number): number => (cells[cell * 4 + index] * 255) / alpha;
    if (colourGap([channel(0), channel(1), channel(2)], colour) < NEAR_KEY) found.push(cell);
  }
  const region = largestRegion(found);
  return region ? inPixels(region.bounds, frame) : bounds;
}

function patch(clip: Clip, shot: Shot): Flaw | null {
  const shades = shot.shades.filter((shade) => leastPatch(clip, shade) < Infinity && isForeign(clip, shade));
  const share = sum(shades.map((shade) => shade.share));
  if (shades.length === 0 || share < leastPatch(clip, shades[0])) return null;
  const [{ colour }] = shades;
  const detail = `${percent(share)} of the subject is ${colourName(colour)} like a background.`;
  return { detail, hint: HINT, area: whereIs(shot, colour) };
}

/** Background in a colour that the subject has too, or that a prop might have, still lacks the subject's ink line. */
function unlinedPatch(clip: Clip, shot: Shot): Flaw | null {
  const { unlined } = shot.outline;
  if (!unlined || !clip.reference || mayHaveEffects(clip) || shot.size < LINED_FROM_PX) return null;
  const usual = clip.reference.outline.unlined?.share ?? 0;
  if (unlined.share < Math.max(LEAST_UNLINED_EDGE, TIMES_USUAL_UNLINED * usual)) return null;
  const detail = `A flat ${colourName(unlined.colour)} patch has no outline, like a piece of background.`;
  return { detail, hint: HINT, area: whereIs(shot, unlined.colour) };
}

function sideLength({ bounds }: Figure, side: Side): number {
  return side === 'top' || side === 'bottom' ? bounds.width : bounds.height;
}

function isPanel(figure: Figure): boolean {
  return SIDES.every((side) => figure.outline.contacts[side].length >= PANEL_SIDE * sideLength(figure, side));
}

function panel({ reference, animation }: Clip, shot: Shot): Flaw | null {
  const mayBeSquare = reference ? isPanel(reference) : animation.assetType === 'object';
  if (mayBeSquare || !isPanel(shot)) return null;
  return { detail: 'The subject sits on a panel of background.', hint: HINT, area: shot.bounds };
}

function ruledSide(figure: Figure): Side | undefined {
  return SIDES.find((side) => {
    const { length, inner } = figure.outline.contacts[side];
    return (
      length >= LINE_LENGTH * sideLength(figure, side) &&
      length > figure.size / 2 &&
      inner < LINE_BACKING * length
    );
  });
}

function ruledLine({ reference }: Clip, shot: Shot): Flaw | null {
  const side = ruledSide(shot);
  if (!side || (reference && ruledSide(reference))) return null;
  return {
    detail: `A ruled line runs along the ${side}.`,
    hint: HINT,
    area: shot.outline.contacts[side].area,
  };
}

function haze({ thumbnail: { cells }, frame }: Shot): Flaw | null {
  const last = GRID - 1;
  let hazy = 0;
  for (let step = 0; step < last; step++) {
    for (const cell of [step, step * GRID + last, last * GRID + step + 1, (step + 1) * GRID]) {
      if (cells[cell * 4 + 3] >= HAZE_ALPHA) hazy++;
    }
  }
  if (hazy < HAZY_BORDER * 4 * last) return null;
  return { detail: 'A veil of background covers the frame.', hint: HINT, area: frame };
}

export function checkLeftovers(clip: Clip): Result[] {
  return clip.shots.map((shot) => {
    const flaw =
      haze(shot) ??
      panel(clip, shot) ??
      ruledLine(clip, shot) ??
      patch(clip, shot) ??
      unlinedPatch(clip, shot);
    return resultOf(shot, 'leftover_background', flaw, 'No background is left.');
  });
}
