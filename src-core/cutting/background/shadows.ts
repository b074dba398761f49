import { shareOf, sum, typicalSize } from '../../numbers';
import type { Rect } from '../../pixels/bitmap';
import { areaOf, bottomOf, overlapX } from '../boxes';
import { brightness, commonestColour, distance, meanColour, type Packed, squaredDistance } from '../packed';
import { boundsOfOffsets, fillRuns, flood, type Region, samplesOf, sideStep } from '../regions';
import { isDark, isNeutral, isVivid } from './screen';
import {
  behind,
  CLEAR,
  FAINT,
  KEPT,
  markAt,
  RINGING,
  screenOf,
  type Stencil,
  STRONG,
  unvisit,
  VISITED,
} from './stencil';
import { distanceFromShades, lightLeft } from './tint';

interface Patch {
  offsets: number[];
  bounds: Rect;
}

const LEAST_LIGHT = { vivid: 0.3, other: 0.38 };
/** How far a shadow's colour may be from a pure shade of the background. */
const HUE_SLACK = 27;
const TINTED_SLACK = 62;
/** Neighbours within one shadow differ by less than this; an outline stops it. */
const SMOOTH_STEP = 20;
/** The blur at a shadow's edge, in pixels. */
const BLUR = 3;
const OVERSHOOT = 0.45;
/** On a dull background, grey paint looks like shadow, so only what lies this low in a figure counts. */
const GROUND = 0.62;
const LEAST_SPREAD = 0.3;
const LEAST_FLATNESS = { underfoot: 1.25, loose: 1.8, inked: 3 };
const LEAST_OVAL_FILL = 0.6;
/** Lighter greys are found as shades of the background, or are dust. */
const LIGHTEST_INK = 100;
/** Deeper than an outline, as a share of the figure's height. */
const LEAST_DEPTH = 0.035;
/** As shares of the figure's area and height. */
const LARGEST_SCRAP = 0.1;
const UNDERFOOT = 0.07;
const MOST_FIGURES = 256;

const groundOf = (figure: Rect): number => figure.y + GROUND * figure.height;

export function isShade(stencil: Stencil, at: number, slack = HUE_SLACK): boolean {
  const colour = stencil.pixels[at];
  const lit: Packed = behind(stencil, at);
  const light = lightLeft(colour, lit);
  const least = isVivid(stencil.key) ? LEAST_LIGHT.vivid : LEAST_LIGHT.other;
  return light > least && light < 1.02 && distanceFromShades(colour, lit) < slack;
}

function isUnvisited(mark: number): boolean {
  return mark === FAINT || mark === STRONG;
}

function isSmoothShade(stencil: Stencil, at: number, slack: number): boolean {
  const { pixels, width } = stencil;
  if (at < width || at + width >= pixels.length) return false;
  const across = squaredDistance(pixels[at - 1], pixels[at + 1]);
  const down = squaredDistance(pixels[at - width], pixels[at + width]);
  // A checkerboard's squares show through a shadow.
  const { checker } = screenOf(stencil, at);
  const largestStep = Math.max(2 * SMOOTH_STEP, checker ? distance(checker.dark, checker.light) : 0);
  return Math.max(across, down) < largestStep ** 2 && isShade(stencil, at, slack);
}

/** How much darker than a shadow's pixel sharpening may make its edge. An outline is darker still. */
function overshootBeside(stencil: Stencil, at: number): number {
  const depth = brightness(behind(stencil, at)) - brightness(stencil.pixels[at]);
  return Math.max(SMOOTH_STEP, OVERSHOOT * depth);
}

/** Walks in from the background, and gives the smooth shade that it meets before any outline, or -1. */
function openShadeFrom(stencil: Stencil, edge: number, step: number, slack: number): number {
  const { pixels } = stencil;
  let darkest = 255;
  let at = edge;
  // Ringing may be lighter than the background.
  for (
    let depth = 0;
    depth < RINGING && markAt(stencil, at) === FAINT && !isSmoothShade(stencil, at, slack);
    depth++
  )
    at += step;
  for (let depth = 0; depth <= BLUR + 1; depth++, at += step) {
    if (!isUnvisited(markAt(stencil, at)) || !isShade(stencil, at, slack)) return -1;
    if (brightness(pixels[at]) > darkest + overshootBeside(stencil, at)) return -1;
    darkest = Math.min(darkest, brightness(pixels[at]));
    if (at !== edge && isSmoothShade(stencil, at, slack)) return at;
  }
  return -1;
}

/** Visits the smooth shade that lies open to the background at a pixel of a figure's edge. */
function openPatchAt(stencil: Stencil, edge: number, step: number, slack: number): Patch | null {
  const { marks, width } = stencil;
  const seed = openShadeFrom(stencil, edge, step, slack);
  if (seed < 0) return null;
  marks[seed] |= VISITED;
  const offsets = flood(stencil, [seed], (at) => {
    if (!isUnvisited(marks[at]) || !isSmoothShade(stencil, at, slack)) return false;
    marks[at] |= VISITED;
    return true;
  });
  return { offsets, bounds: boundsOfOffsets(offsets, width) };
}

/** The patches of smooth shade that lie open to the background at or below `top`.  */
function openPatches(stencil: Stencil, { runs }: Region, top: number, slack: number): Patch[] {
  const { width } = stencil;
  const patches: Patch[] = [];
  for (let run = 0; run < runs.length; run += 3) {
    if (runs[run] < top) continue;
    const row = runs[run] * width;
    for (let at = row + runs[run + 1], end = row + runs[run + 2]; at < end; at += 3) {
      const fromBelow = markAt(stencil, at + width) === CLEAR && openPatchAt(stencil, at, -width, slack);
      if (fromBelow) patches.push(fromBelow);
      const fromAbove = markAt(stencil, at - width) === CLEAR && openPatchAt(stencil, at, width, slack);
      if (fromAbove) patches.push(fromAbove);
    }
  }
  for (const { offsets } of patches) unvisit(stencil, offsets);
  return patches;
}

/** Low, flat and wide, all taken together, since legs part a shadow into pieces. */
function groundPatches(patches: Patch[], figure: Rect): Patch[] {
  const low = patches.filter(({ bounds }) => bounds.y >= groundOf(figure) && bounds.height > 1);
  const widest = low.reduce(
    (best, patch) => (patch.offsets.length > best.offsets.length ? patch : best),
    low[0],
  );
  if (!widest || bottomOf(widest.bounds) < bottomOf(figure) - 0.12 * figure.height) return [];
  const level = low.filter(({ bounds }) => bottomOf(bounds) > widest.bounds.y);
  const spread = sum(level.map(({ bounds }) => bounds.width));
  return spread >= LEAST_SPREAD * figure.width && spread >= LEAST_FLATNESS.underfoot * widest.bounds.height
    ? level
    : [];
}

/** On a vivid screen any shade near the ground is shadow. Higher up, only one of exactly the screen's hue is. */
function isShadowOnScreen(stencil: Stencil, { offsets, bounds }: Patch, figure: Region): boolean {
  if (bounds.y >= groundOf(figure.bounds)) return offsets.length > BLUR;
  const colour = meanColour(offsets.map((at) => stencil.pixels[at]));
  return offsets.length > figure.area / 200 && distanceFromShades(colour, stencil.key) < HUE_SLACK / 2.5;
}

/** A flat patch on its own, with a figure in the air over it. */
function isUnderJumper({ bounds, area }: Region, figures: Region[]): boolean {
  if (bounds.width < LEAST_FLATNESS.loose * bounds.height) return false;
  return figures.some(
    (figure) =>
      figure.area > 1.5 * area &&
      overlapX(figure.bounds, bounds) > bounds.width / 2 &&
      bottomOf(figure.bounds) <= bottomOf(bounds) &&
      bounds.y - bottomOf(figure.bounds) < 1.5 * figure.bounds.height,
  );
}

/** Just over a figure or within its box, as a hat or a speed line is. */
function isOverFigure({ bounds, area }: Region, figures: Region[]): boolean {
  return figures.some(
    (figure) =>
      figure.area > area &&
      overlapX(figure.bounds, bounds) > 0 &&
      bottomOf(figure.bounds) > bottomOf(bounds) &&
      figure.bounds.y - bottomOf(bounds) < bounds.height,
  );
}

/** A flat oval of one dark grey, as pixel art draws a shadow. */
function isInkedShadow({ pixels, width }: Stencil, region: Region): boolean {
  const { area, bounds } = region;
  if (bounds.width < LEAST_FLATNESS.inked * bounds.height || area < LEAST_OVAL_FILL * areaOf(bounds))
    return false;
  const colours = samplesOf(region, width, 64).map((at) => pixels[at]);
  const ink = commonestColour(colours, SMOOTH_STEP);
  const evenness = shareOf(colours, (colour) => distance(colour, ink) < 2 * SMOOTH_STEP);
  return isNeutral(ink) && brightness(ink) < LIGHTEST_INK && evenness > 0.6;
}

/** A loose scrap of shade at a figure's feet. On a checkerboard a shadow shows only over the darker squares. */
function isScrapOfShadow(stencil: Stencil, region: Region, figures: Region[]): boolean {
  const isAtFeetOf = ({ area, bounds }: Region): boolean =>
    region.area < LARGEST_SCRAP * area &&
    overlapX(bounds, region.bounds) > -region.bounds.width &&
    Math.abs(region.centre.y - bottomOf(bounds)) < UNDERFOOT * bounds.height;
  return (
    figures.some(isAtFeetOf) &&
    shareOf(samplesOf(region, stencil.width, 32), (at) => isShade(stencil, at)) > 0.8
  );
}

/** Clears the patches, the blur around them, and any background that they had walled in. */
function clear(stencil: Stencil, patches: Patch[], slack: number): void {
  if (patches.length === 0) return;
  const { marks, pixels, width } = stencil;
  for (const { offsets } of patches) for (const at of offsets) marks[at] = CLEAR;
  const isOutermost = (at: number): boolean =>
    (marks[at - 1] | marks[at + 1] | marks[at - width] | marks[at + width]) !== CLEAR;
  let front = patches.flatMap(({ offsets }) => offsets.filter(isOutermost));
  const opened: number[] = [];
  for (let depth = 0; depth < 2 * BLUR; depth++) {
    const next: number[] = [];
    for (const from of front) {
      const darkening = depth < BLUR ? overshootBeside(stencil, from) : 2;
      for (let side = 0; side < 4; side++) {
        const at = from + sideStep(side, width);
        const mark = markAt(stencil, at);
        const isBlur =
          isUnvisited(mark) &&
          isShade(stencil, at, slack) &&
          brightness(pixels[at]) > brightness(pixels[from]) - darkening;
        if (!isBlur && mark !== KEPT && mark !== FAINT) continue;
        marks[at] = CLEAR;
        (mark === KEPT ? opened : next).push(at);
      }
    }
    front = next;
  }
  flood(stencil, opened, (at) => {
    if (marks[at] !== KEPT) return false;
    marks[at] = CLEAR;
    return true;
  });
}

function plainShadowsOf(stencil: Stencil, region: Region, isLoose: boolean): Patch[] {
  const isAnywhere = isLoose || isVivid(stencil.key);
  const patches = openPatches(stencil, region, isAnywhere ? 0 : groundOf(region.bounds), HUE_SLACK);
  const isMostlyShade = sum(patches.map(({ offsets }) => offsets.length)) > region.area / 2;
  if (isLoose && isMostlyShade) return patches;
  if (isMostlyShade || !isVivid(stencil.key)) return groundPatches(patches, region.bounds);
  return patches.filter((patch) => isShadowOnScreen(stencil, patch, region));
}

/** Painters tint their shadows. On a vivid screen those still stand out from paint, if they have a shadow's shape. */
function tintedShadowsOf(stencil: Stencil, region: Region): Patch[] {
  const { bounds } = region;
  const patches = openPatches(stencil, region, groundOf(bounds), TINTED_SLACK);
  const isBroad = (patch: Patch): boolean =>
    patch.offsets.length / patch.bounds.width > LEAST_DEPTH * bounds.height;
  return groundPatches(patches.filter(isBroad), bounds);
}

/** Clears cast shadows: smooth, darker shades of the background that no outline encloses. Says if it found any. */
export function removeShadows(stencil: Stencil, regions: Region[]): boolean {
  if (isDark(stencil.key)) return false;
  const typical = typicalSize(regions.map(({ area }) => area));
  const figures = regions.filter(({ area }) => area > typical / 5).slice(0, MOST_FIGURES);
  for (const region of regions) {
    if (isScrapOfShadow(stencil, region, figures)) fillRuns(stencil.marks, stencil.width, region.runs, CLEAR);
  }
  let found = false;
  for (const region of regions.filter(({ area }) => area >= typical / 100)) {
    const isLoose = isUnderJumper(region, figures);
    if (isLoose && isInkedShadow(stencil, region) && !isOverFigure(region, figures)) {
      fillRuns(stencil.marks, stencil.width, region.runs, CLEAR);
      continue;
    }
    const plain = plainShadowsOf(stencil, region, isLoose);
    clear(stencil, plain, HUE_SLACK);
    const shaded = sum(plain.map(({ offsets }) => offsets.length));
    const tinted = isVivid(stencil.key) && shaded < region.area / 100 ? tintedShadowsOf(stencil, region) : [];
    clear(stencil, tinted, TINTED_SLACK);
    found ||= plain.length + tinted.length > 0;
  }
  return found;
}
