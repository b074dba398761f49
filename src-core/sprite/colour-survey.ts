import { converter, differenceCiede2000 } from 'culori';
import type { Bitmap } from '../pixels/bitmap';
import { type Channels, channelsOf, formatColour, fromUnitRgb, isClear, unitRgbOf } from './colours';
import type { Colour } from './model';
import { rasterOf } from './raster';

const LISTED = { colours: 256, counted: 32, pairs: 20 };
const MAX_CANDIDATES = 64 * LISTED.colours;

export interface ColourSurvey {
  transparency: { hasTransparency: boolean; transparentPixels: number; translucentPixels: number };
  /** The commonest first. */
  observedPalette: string[];
  paletteAnalysis: {
    uniqueColors: number;
    colors: { hex: string; count: number }[];
    nearDuplicates: { colorA: string; colorB: string; deltaE: number }[];
  };
}

const toLab = converter('lab65');
const deltaE = differenceCiede2000();

function nearDuplicatesIn(
  colours: Colour[],
  threshold: number,
): ColourSurvey['paletteAnalysis']['nearDuplicates'] {
  const swatches = colours.map((colour) => {
    return { hex: formatColour(colour), alpha: channelsOf(colour).a, lab: toLab(unitRgbOf(colour)) };
  });
  const pairs = swatches.flatMap((one, index) =>
    swatches.slice(index + 1).flatMap((other) => {
      const gap = one.alpha === other.alpha ? deltaE(one.lab, other.lab) : Infinity;
      return gap <= threshold
        ? { colorA: one.hex, colorB: other.hex, deltaE: Math.round(gap * 100) / 100 }
        : [];
    }),
  );
  return pairs.sort((a, b) => a.deltaE - b.deltaE).slice(0, LISTED.pairs);
}

/** By CIEDE2000, where a wholly different alpha counts 100. */
export function perceptualGap(one: Colour, other: Colour): number {
  const alphaGap = Math.abs(channelsOf(one).a - channelsOf(other).a) / 255;
  return deltaE(toLab(unitRgbOf(one)), toLab(unitRgbOf(other))) + 100 * alphaGap;
}

const toHsl = converter('hsl');
const toRgb = converter('rgb');
/** In degrees. Hues that lie this near are one. */
const HUE = { same: 25, neighbours: 75, slack: 30 };
const GREY_BELOW = 24;

export type Harmony = 'achromatic' | 'monochromatic' | 'analogous' | 'complementary' | 'triadic' | 'mixed';

export function harmonyOf(colours: Colour[]): Harmony {
  const chromaOf = ({ r, g, b }: Channels): number => Math.max(r, g, b) - Math.min(r, g, b);
  const hues = colours
    .filter((colour) => chromaOf(channelsOf(colour)) >= GREY_BELOW)
    .map((colour) => toHsl(unitRgbOf(colour)).h ?? 0)
    .sort((a, b) => a - b);
  if (hues.length === 0) return 'achromatic';
  const gaps = hues.map((hue, index) => (hues[index + 1] ?? hues[0] + 360) - hue);
  const spread = 360 - Math.max(...gaps);
  if (spread <= HUE.same) return 'monochromatic';
  if (spread <= HUE.neighbours) return 'analogous';
  const parting = gaps.filter((gap) => gap > HUE.neighbours);
  const isEven = parting.every((gap) => Math.abs(gap - 360 / parting.length) <= HUE.slack);
  return (isEven && { 2: 'complementary' as const, 3: 'triadic' as const }[parting.length]) || 'mixed';
}

/** Even steps of HSL lightness, with the hue running from `-hueShift` to `+hueShift` degrees. */
export function lightnessRamp(
  base: Colour,
  steps: number,
  [darkest, lightest]: [number, number],
  hueShift: number,
): Colour[] {
  const { h = 0, s } = toHsl(unitRgbOf(base));
  return Array.from({ length: steps }, (_, step) => {
    const share = step / (steps - 1);
    const shade = {
      mode: 'hsl' as const,
      h: h + (2 * share - 1) * hueShift,
      s,
      l: darkest + (lightest - darkest) * share,
    };
    return fromUnitRgb(toRgb(shade), channelsOf(base).a);
  });
}

interface Tally {
  colour: Colour;
  count: number;
}

/** Counts by sorting, since a photograph has more colours than a map holds cheaply. */
function* talliesOf(picture: Bitmap): Generator<Tally> {
  const sorted = rasterOf(picture).values.toSorted();
  for (let at = 0; at < sorted.length;) {
    const first = at;
    while (sorted[at] === sorted[first]) at++;
    yield { colour: sorted[first], count: at - first };
  }
}

function commonestOf(tallies: Tally[]): Tally[] {
  return tallies.toSorted((a, b) => b.count - a.count).slice(0, LISTED.colours);
}

export function surveyColours(picture: Bitmap, nearDuplicateThreshold: number): ColourSurvey {
  let candidates: Tally[] = [];
  let [transparentPixels, translucentPixels, uniqueColors] = [0, 0, 0];
  for (const tally of talliesOf(picture)) {
    if (isClear(tally.colour)) {
      transparentPixels += tally.count;
      continue;
    }
    uniqueColors++;
    if (tally.colour >>> 24 < 255) translucentPixels += tally.count;
    candidates.push(tally);
    if (candidates.length > MAX_CANDIDATES) candidates = commonestOf(candidates);
  }
  const commonest = commonestOf(candidates);
  return {
    transparency: {
      hasTransparency: transparentPixels + translucentPixels > 0,
      transparentPixels,
      translucentPixels,
    },
    observedPalette: commonest.map(({ colour }) => formatColour(colour)),
    paletteAnalysis: {
      uniqueColors,
      colors: commonest
        .slice(0, LISTED.counted)
        .map(({ colour, count }) => ({ hex: formatColour(colour), count })),
      nearDuplicates: nearDuplicatesIn(
        commonest.map(({ colour }) => colour),
        nearDuplicateThreshold,
      ),
    },
  };
}
