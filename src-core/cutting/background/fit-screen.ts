import { clamp } from '../../numbers';
import type { Rect } from '../../pixels/bitmap';
import {
  commonestColour,
  distance,
  meanColour,
  mix,
  nearestBlend,
  type Packed,
  type PackedPicture,
  shareAlong,
  squaredDistance,
} from '../packed';
import { type Checker, findChecker } from './checker';
import { type Blend, isVivid, type Screen, tilesOf } from './screen';
import { fitSurface, type Sample, type Surface } from './surface';

export interface Fit {
  screen: Screen;
  /** The share of each side of the area that the screen explains. */
  sides: number[];
  /** The share of the whole area that it explains. */
  coverage: number;
  /** The root mean square distance of its own pixels from it. */
  noise: number;
}

interface Estimate {
  surface: Surface;
  inliers: Sample[];
  noise: number;
}

const INNER_SAMPLES = 1200;
const SIDE_SAMPLES = 64;
/** The rim is sampled at several depths, so that a thin frame does not pass for the background. */
const RIM_DEPTHS = [0.008, 0.016, 0.028, 0.045];
const SEED_RADIUS = 12;
/** Samples this close to one colour have no slope worth fitting. */
const FLAT_NOISE = 3;
const MOST_ROUNDS = 14;
const NOISE_TO_TOLERANCE = 3;
const MOST_TOLERANCE = 52;
const LEAST_TOLERANCE = { vivid: 26, other: 17 };
/** A surface that strays this far from its mean is a gradient, and earns a more supple fit. */
const GRADIENT_RANGE = 16;
const DEGREE = { plain: 2, gradient: 4 };
/** A margin around a checkerboard joins it when it is this close to one of its tones. */
const MARGIN_REACH = 60;

function sampleAt({ width, pixels }: PackedPicture, area: Rect, across: number, down: number): Sample {
  const x = area.x + Math.floor(across * area.width);
  const y = area.y + Math.floor(down * area.height);
  return { u: 2 * across - 1, v: 2 * down - 1, colour: pixels[y * width + x] };
}

/** A low-discrepancy sequence, which cannot fall in step with a grid of poses or squares. */
function innerSamples(picture: PackedPicture, area: Rect): Sample[] {
  const samples: Sample[] = [];
  for (let index = 0; index < INNER_SAMPLES; index++) {
    samples.push(sampleAt(picture, area, (index * 0.7548776662) % 1, (index * 0.569840291) % 1));
  }
  return samples;
}

function sideSamples(picture: PackedPicture, area: Rect): Sample[][] {
  const size = Math.min(Math.sqrt(area.width * area.height), 3 * Math.min(area.width, area.height));
  const side = (place: (along: number, depth: number) => [number, number]): Sample[] =>
    Array.from({ length: SIDE_SAMPLES }, (_, index) => {
      const depth = RIM_DEPTHS[index % RIM_DEPTHS.length] * size;
      return sampleAt(picture, area, ...place((index + 0.5) / SIDE_SAMPLES, depth));
    });
  return [
    side((along, depth) => [along, depth / area.height]),
    side((along, depth) => [along, 1 - depth / area.height]),
    side((along, depth) => [depth / area.width, along]),
    side((along, depth) => [1 - depth / area.width, along]),
  ];
}

function reachOf(noise: number): number {
  return clamp(NOISE_TO_TOLERANCE * noise, SEED_RADIUS, MOST_TOLERANCE);
}

function rootMeanSquare(samples: Sample[], expected: (sample: Sample) => Packed): number {
  let squares = 0;
  for (const sample of samples) squares += squaredDistance(sample.colour, expected(sample));
  return Math.sqrt(squares / (samples.length || 1));
}

/** Refits to the samples that the last fit explained until it gains no more, and so follows a gradient. */
function grow(samples: Sample[], start: Estimate, degree: number): Estimate {
  let estimate = start;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const reach = reachOf(estimate.noise);
    const inliers = samples.filter(({ u, v, colour }) => distance(colour, estimate.surface(u, v)) <= reach);
    const isSettled = round > 0 && inliers.length <= estimate.inliers.length * 1.005;
    if (isSettled || inliers.length === 0) break;
    const surface = fitSurface(inliers, degree);
    estimate = { surface, inliers, noise: rootMeanSquare(inliers, ({ u, v }) => surface(u, v)) };
  }
  return estimate;
}

function estimatePlain(samples: Sample[], seed: Packed): Estimate {
  const inliers = samples.filter(({ colour }) => distance(colour, seed) <= SEED_RADIUS);
  const noise = rootMeanSquare(inliers, () => seed);
  if (inliers.length > 0 && noise <= FLAT_NOISE) return { surface: () => seed, inliers, noise };
  const plain = grow(samples, { surface: () => seed, inliers: [], noise: 0 }, DEGREE.plain);
  const isGradient = plain.inliers.some(({ u, v }) => distance(plain.surface(u, v), seed) > GRADIENT_RANGE);
  return isGradient ? grow(samples, plain, DEGREE.gradient) : plain;
}

/** Stretches the tones to take in the rim's colour, or gives null when the rim is something else. */
function tonesWithRim(checker: Checker | null, rim: Packed): Blend | null {
  if (!checker) return null;
  const { dark, light } = checker;
  const share = shareAlong(rim, dark, light);
  if (distance(rim, nearestBlend(rim, dark, light)) > MARGIN_REACH) return null;
  if (distance(rim, mix(dark, light, share)) > LEAST_TOLERANCE.other) return null;
  return [mix(dark, light, Math.min(0, share)), mix(dark, light, Math.max(1, share))];
}

function estimateBlend(samples: Sample[], [dark, light]: Blend): Estimate {
  const expected = ({ colour }: Sample): Packed => nearestBlend(colour, dark, light);
  const inliers = samples.filter((sample) => distance(sample.colour, expected(sample)) <= 2 * SEED_RADIUS);
  return { surface: () => light, inliers, noise: rootMeanSquare(inliers, expected) };
}

function shareExplained(samples: Sample[], model: Blend | Surface, tolerance: number): number {
  let explained = 0;
  for (const { u, v, colour } of samples) {
    const expected = typeof model === 'function' ? model(u, v) : nearestBlend(colour, ...model);
    if (distance(colour, expected) <= tolerance) explained++;
  }
  return explained / samples.length;
}

export function commonestIn(picture: PackedPicture, area: Rect): Packed {
  return commonestColour(
    innerSamples(picture, area).map(({ colour }) => colour),
    SEED_RADIUS,
  );
}

/** Models the background of one rectangle, starting from its rim's commonest colour or from `chosen`. */
export function fitScreen(picture: PackedPicture, area: Rect, chosen?: Packed): Fit {
  const sides = sideSamples(picture, area);
  const inner = innerSamples(picture, area);
  const rim = sides.flat();
  const samples = [...rim, ...inner];
  const seed =
    chosen ??
    commonestColour(
      rim.map(({ colour }) => colour),
      SEED_RADIUS,
    );
  const checker = findChecker(picture, area);
  const blend = tonesWithRim(checker, seed);
  const { surface, inliers, noise } = blend ? estimateBlend(samples, blend) : estimatePlain(samples, seed);

  const key = inliers.length > 0 ? meanColour(inliers.map(({ colour }) => colour)) : seed;
  const tolerance = Math.max(reachOf(noise), isVivid(key) ? LEAST_TOLERANCE.vivid : LEAST_TOLERANCE.other);
  return {
    screen: { area, key, blend, checker: blend && checker, tolerance, ...tilesOf(area, surface) },
    sides: sides.map((side) => shareExplained(side, blend ?? surface, tolerance)),
    coverage: shareExplained(inner, blend ?? surface, tolerance),
    noise,
  };
}
