import type { AssetType } from '../../assets/asset-type';
import { numbersFrom, ratio, shareOf, sum } from '../../numbers';
import type { Rect } from '../../pixels/bitmap';
import { brightness, distance, mix, nearestBlend, opacity, type Packed, withOpacity } from '../packed';
import { sweepCrumbs } from './crumbs';
import { type Drawing, findLines, type Line, SAME_INK } from './find-lines';
import { isVivid } from './screen';
import { isGuideInk } from './tint';

export interface Setting {
  /** Null on a transparent picture. */
  key: Packed | null;
  assetType: AssetType;
  /** The whole picture, and each band or card in it. */
  panels: Rect[];
}

const SMALLEST_RULED_PICTURE = 96;
/** A line this long, as a share of the picture, is a divider whatever else it is. */
const SPANNING = 0.93;
/** Shorter lines must be finer than this share of the picture's shorter side. */
const FINE = 0.012;
const LONG = 0.45;
/** How far short of a corner two sides of a box may stop, as a share of their length. */
const CORNER_SLACK = 0.1;
/** The blur and ringing beside a line, in pixels. */
const HALO = 1;
/** In pixels: a stroke with room for a core between two outlines, and the space beside one that stands free. */
const THINNEST_OUTLINED = 4;
const CLEARANCE = 4;
const MOSTLY_FREE = 0.8;
/** The length of a blade over its breadth. */
const LEAST_SLENDERNESS = 5;

const lengthOf = (line: Line): number => line.to - line.from + 1;
const middleOf = (line: Line): number => (line.low + line.high) >> 1;

function isDrawn({ marks, least }: Drawing, { axis }: Line, place: number, level: number): boolean {
  return level >= 0 && level < axis.breadth && marks[place * axis.along + level * axis.across] >= least;
}

function placesOn(line: Line, count = 48): number[] {
  return Array.from(
    { length: count },
    (_, index) => line.from + Math.floor((index * lengthOf(line)) / count),
  );
}

function continues(a: Line, b: Line): boolean {
  return a.axis === b.axis && Math.abs(middleOf(a) - middleOf(b)) <= 2;
}

/** It crosses the picture or a panel, perhaps in pieces where a figure has the background's colour. */
function spans(line: Line, kin: Line[], panels: Rect[]): boolean {
  const pieces = [line, ...kin.filter((other) => continues(line, other))];
  const from = Math.min(...pieces.map((piece) => piece.from));
  const to = Math.max(...pieces.map((piece) => piece.to));
  const crosses = (panel: Rect): boolean => {
    const [start, length] = line.axis.isLevel ? [panel.x, panel.width] : [panel.y, panel.height];
    const covered = Math.min(to, start + length) - Math.max(from, start);
    return covered >= SPANNING * length && sum(pieces.map(lengthOf)) >= 0.8 * length;
  };
  return line.exposed > line.broken / 2 && panels.some(crosses);
}

/** Both ends meet a crossing line or the picture's edge, and at least one meets a line. */
function isSideOfBox(line: Line, kin: Line[]): boolean {
  const slack = Math.max(CORNER_SLACK * Math.min(lengthOf(line), line.axis.breadth / 2), 4);
  const crossing = kin.filter(
    (other) =>
      other.axis !== line.axis && middleOf(line) > other.from - slack && middleOf(line) < other.to + slack,
  );
  const ends = [line.from, line.to];
  const meetsLine = (end: number): boolean =>
    crossing.some((other) => Math.abs(middleOf(other) - end) < slack);
  const meetsEdge = (end: number): boolean => end < slack || end > line.axis.length - slack;
  return ends.some(meetsLine) && ends.every((end) => meetsLine(end) || meetsEdge(end));
}

/** Something stands or hovers over it but does not lie all along it, and nothing hangs far below it. */
function isFloor(drawing: Drawing, line: Line): boolean {
  const reach = Math.min(lengthOf(line), line.axis.breadth / 2);
  const at = (share: number): number => Math.round(middleOf(line) + share * reach);
  const places = placesOn(line);
  const hangs = (place: number): boolean =>
    [0.03, 0.06, 0.09, 0.12].every((share) => isDrawn(drawing, line, place, at(share)));
  const stands = (place: number): boolean =>
    [-0.1, -0.2, -0.35, -0.5].some((share) => isDrawn(drawing, line, place, at(share)));
  const isCovered = (place: number): boolean =>
    numbersFrom(at(-0.15), line.low - HALO - 1).some((level) => isDrawn(drawing, line, place, level));
  return (
    line.axis.isLevel &&
    shareOf(places, hangs) < 0.05 &&
    shareOf(places, stands) > 0.1 &&
    shareOf(places, isCovered) < 0.9
  );
}

/** Whether a colour is the line's own, or that blurred with the background. */
function isInkOf(line: Line, key: Packed | null, colour: Packed): boolean {
  return distance(colour, nearestBlend(colour, key ?? line.colour, line.colour)) < SAME_INK;
}

/** Much of it lies in figures, and where it stands free it has an outline on both sides, as a blade has. */
function isOutlined(drawing: Drawing, line: Line, key: Packed | null): boolean {
  const { axis, low, high } = line;
  if (line.exposed > MOSTLY_FREE || high - low < THINNEST_OUTLINED) return false;
  const hasOtherInk = (place: number, from: number, to: number): boolean =>
    numbersFrom(from, to).some((level) => {
      const colour = drawing.pixels[place * axis.along + level * axis.across];
      return (
        isDrawn(drawing, line, place, level) &&
        !isInkOf(line, key, colour) &&
        brightness(colour) < brightness(line.colour)
      );
    });
  const free = placesOn(line).filter((place) => !isDrawn(drawing, line, place, low - CLEARANCE));
  const middle = middleOf(line);
  return shareOf(free, (place) => hasOtherInk(place, low, middle) && hasOtherInk(place, middle, high)) > 0.7;
}

/** Two like strokes side by side are the outline of something that has the background's colour. */
function runsBeside(a: Line, b: Line): boolean {
  const shared = Math.min(a.to, b.to) - Math.max(a.from, b.from);
  const apart = Math.abs(middleOf(a) - middleOf(b));
  return (
    a.axis === b.axis && !continues(a, b) && shared > lengthOf(a) / 2 && apart < shared / LEAST_SLENDERNESS
  );
}

function ruledLines(drawing: Drawing, strokes: Line[], { key, assetType, panels }: Setting): Line[] {
  const lines = strokes.filter((line) => !isOutlined(drawing, line, key));
  const side = Math.min(drawing.width, drawing.height);
  const kinOf = (line: Line, among: Line[]): Line[] =>
    among.filter((other) => other !== line && distance(other.colour, line.colour) < SAME_INK);
  const isFine = (line: Line): boolean => line.high - line.low < Math.max(3, FINE * side);

  const sure = lines.filter((line) => {
    if (spans(line, kinOf(line, lines), panels)) return true;
    if (!isFine(line)) return false;
    if (key !== null && isVivid(key) && isGuideInk(line.colour, key)) return true;
    const kin = kinOf(line, lines);
    if (isSideOfBox(line, kin)) return true;
    const isRepeated = kin.some(
      (other) => other.axis === line.axis && ratio(lengthOf(other), lengthOf(line)) > 0.9,
    );
    const isLong = lengthOf(line) >= LONG * line.axis.length;
    if (assetType === 'effect' || !(isLong || isRepeated)) return false;
    if (kin.some((other) => runsBeside(line, other) && !isSideOfBox(other, kin))) return false;
    return isFloor(drawing, line) || (isLong && line.exposed + line.broken > 0.9);
  });
  // A side whose corner a figure hides is known by its ink and by the sides that it meets or continues.
  const belongs = (line: Line): boolean =>
    kinOf(line, sure).some((other) =>
      other.axis === line.axis
        ? continues(line, other)
        : [line.from, line.to].some((end) => Math.abs(middleOf(other) - end) <= FINE * side),
    );
  return lines.filter((line) => sure.includes(line) || (isFine(line) && belongs(line)));
}

/** Clears the line where it stands free or only grazes a figure. Returns the places where it crosses one. */
function erase(drawing: Drawing, line: Line, key: Packed | null): number[] {
  const { axis } = line;
  const low = Math.max(0, line.low - HALO);
  const high = Math.min(axis.breadth - 1, line.high + HALO);
  const overshoot = high - low + 2;
  const crossings: number[] = [];
  for (
    let place = Math.max(0, line.from - overshoot);
    place <= Math.min(axis.length - 1, line.to + overshoot);
    place++
  ) {
    const touches =
      Number(isDrawn(drawing, line, place, low - 1)) + Number(isDrawn(drawing, line, place, high + 1));
    if (touches === 2) {
      crossings.push(place);
      continue;
    }
    for (let level = low; level <= high; level++) {
      const at = place * axis.along + level * axis.across;
      if (touches === 0 || isInkOf(line, key, drawing.pixels[at])) drawing.marks[at] = 0;
    }
  }
  return crossings;
}

/** The crossings to repaint: all of them when the line was drawn over the figures, none when behind. */
function overdrawn({ pixels, marks }: Drawing, line: Line, crossings: number[]): number[] {
  const { along, across } = line.axis;
  const isInk = (place: number, level: number): boolean =>
    distance(pixels[place * along + level * across], line.colour) < SAME_INK;
  const inFigures = crossings.filter((place) => marks[place * along + (line.low - HALO - 1) * across] !== 0);
  const telling = inFigures.filter(
    (place) => !isInk(place, line.low - HALO - 1) && !isInk(place, line.high + HALO + 1),
  );
  return shareOf(telling, (place) => isInk(place, middleOf(line))) > 0.7 ? inFigures : [];
}

function repaint({ pixels, marks }: Drawing, { axis, low, high }: Line, place: number): void {
  const first = place * axis.along + (low - HALO - 1) * axis.across;
  const steps = high - low + 2 * HALO + 2;
  const last = first + steps * axis.across;
  for (let step = 1; step < steps; step++) {
    const at = first + step * axis.across;
    pixels[at] = withOpacity(mix(pixels[first], pixels[last], step / steps), opacity(pixels[first]));
    marks[at] = marks[first];
  }
}

/**
 * Clears the marks of grids, dividers, frames, guide boxes and floor lines. Returns the picture's pixels:
 * a mended copy where a line ran over a figure.
 */
export function removeLines(drawing: Drawing, setting: Setting): Int32Array {
  const { key } = setting;
  if (Math.min(drawing.width, drawing.height) < SMALLEST_RULED_PICTURE) return drawing.pixels;
  const lines = ruledLines(drawing, findLines(drawing), setting);
  // Twice, since where two lines cross each hides behind the other.
  for (const line of lines) erase(drawing, line, key);
  const repairs = lines.map((line) => overdrawn(drawing, line, erase(drawing, line, key)));
  // An effect's embers look just like crumbs.
  if (lines.length > 0 && setting.assetType !== 'effect') sweepCrumbs(drawing, lines);
  if (repairs.every((places) => places.length === 0)) return drawing.pixels;
  const mended = { ...drawing, pixels: drawing.pixels.slice() };
  lines.forEach((line, index) => repairs[index].forEach((place) => repaint(mended, line, place)));
  return mended.pixels;
}
