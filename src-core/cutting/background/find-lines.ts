import { median, shareOf } from '../../numbers';
import { commonestColour, distance, type Packed, type PackedPicture } from '../packed';

/** A plane in which values of at least `least` are drawn on. */
export interface Drawing extends PackedPicture {
  marks: Uint8Array;
  least: number;
}

/** Lets one piece of code walk rows or columns. */
export interface Axis {
  isLevel: boolean;
  /** The offset of one step along the axis, and of one across it. */
  along: number;
  across: number;
  length: number;
  breadth: number;
}

/** A thin, straight, evenly coloured stroke. All four limits are inclusive. */
export interface Line {
  axis: Axis;
  from: number;
  to: number;
  low: number;
  high: number;
  colour: Packed;
  /** The share of its length that stands free of figures. */
  exposed: number;
  /** The share of its length that is not drawn, as between dashes. */
  broken: number;
}

/** Colours closer than this are one line's ink. */
export const SAME_INK = 60;

interface Section {
  low: number;
  high: number;
}

/** As shares of the picture's shorter side. */
const THICKEST = 0.05;
const SHORTEST = 0.1;
const LONGEST_GAP = 0.022;
const PROBE_SPACING = 0.03;
const WOBBLE = 2;
const LEAST_SLENDERNESS = 14;
const LEAST_EXPOSED = 0.15;
const SECTIONS = 96;
const INK_RADIUS = 48;
const LEAST_EVEN_INK = 0.75;

/** A drawing, walked along one axis. */
interface Walk extends Axis {
  marks: Uint8Array;
  pixels: Int32Array;
  least: number;
  /** The picture's shorter side. */
  side: number;
}

function isDrawn(
  { marks, least, along, across, length, breadth }: Walk,
  place: number,
  level: number,
): boolean {
  if (place < 0 || place >= length || level < 0 || level >= breadth) return false;
  return marks[place * along + level * across] >= least;
}

/** The first drawn level from `level` on, or the breadth when there is none. */
function nextDrawn({ marks, least, along, across, breadth }: Walk, place: number, level: number): number {
  for (let at = place * along + level * across; level < breadth && marks[at] < least; at += across) level++;
  return level;
}

/** The stroke's section at a place: null in a gap, and cut short where it is far too thick. */
function sectionAt(walk: Walk, place: number, usual: Section): Section | null {
  let low = (usual.low + usual.high) >> 1;
  if (!isDrawn(walk, place, low)) low += isDrawn(walk, place, low - 1) ? -1 : 1;
  if (!isDrawn(walk, place, low)) return null;
  let high = low;
  while (low >= usual.low - WOBBLE && isDrawn(walk, place, low - 1)) low--;
  while (high <= usual.high + WOBBLE && isDrawn(walk, place, high + 1)) high++;
  return { low, high };
}

/** Whether the stroke has its usual section there, and so stands free of figures. */
function isFree(section: Section | null, usual: Section): section is Section {
  return (
    section !== null &&
    Math.max(Math.abs(section.low - usual.low), Math.abs(section.high - usual.high)) <= WOBBLE
  );
}

function continues(walk: Walk, place: number, usual: Section): boolean {
  const step = Math.max(2, Math.round(walk.side / 100));
  let free = 0;
  for (let steps = -3; steps <= 3; steps++) {
    if (steps !== 0 && isFree(sectionAt(walk, place + steps * step, usual), usual)) free++;
  }
  return free >= 3;
}

/** Follows the stroke through figures and across gaps, to the last place where it stands free. */
function endOf(walk: Walk, start: number, usual: Section, direction: number): number {
  let end = start;
  let streak = 0;
  for (let place = start, gap = 0; gap <= LONGEST_GAP * walk.side; place += direction) {
    const section = sectionAt(walk, place, usual);
    gap = section ? 0 : gap + 1;
    streak = isFree(section, usual) ? streak + 1 : 0;
    if (streak > WOBBLE) end = place;
  }
  return end;
}

/** The colour in the middle of a section. Of two middles, the one less like the background: the other may be blur. */
function inkAt({ pixels, along, across }: Walk, place: number, { low, high }: Section): Packed {
  const start = place * along;
  const outside = pixels[start + Math.max(0, low - 1) * across];
  const first = pixels[start + ((low + high) >> 1) * across];
  const second = pixels[start + ((low + high + 1) >> 1) * across];
  return distance(second, outside) > distance(first, outside) ? second : first;
}

function lineOf(walk: Walk, from: number, to: number, usual: Section): Line | null {
  const length = to - from + 1;
  if (length < Math.max(SHORTEST * walk.side, LEAST_SLENDERNESS * (usual.high - usual.low + 1))) return null;
  const free: Section[] = [];
  const inks: Packed[] = [];
  let gaps = 0;
  for (let index = 0; index < SECTIONS; index++) {
    const place = from + Math.floor(((index * 0.618034) % 1) * length);
    const section = sectionAt(walk, place, usual);
    if (!section) gaps++;
    if (!isFree(section, usual)) continue;
    free.push(section);
    inks.push(inkAt(walk, place, section));
  }
  if (free.length < LEAST_EXPOSED * SECTIONS) return null;

  const colour = commonestColour(inks, INK_RADIUS);
  if (shareOf(inks, (ink) => distance(ink, colour) <= 1.5 * INK_RADIUS) < LEAST_EVEN_INK) return null;
  return {
    axis: walk,
    from,
    to,
    low: Math.floor(median(free.map(({ low }) => low))),
    high: Math.floor(median(free.map(({ high }) => high))),
    colour,
    exposed: free.length / SECTIONS,
    broken: gaps / SECTIONS,
  };
}

/** Crosses the picture at intervals, and follows each thin stroke that it meets. */
function linesAlong(walk: Walk): Line[] {
  const { length, breadth, side } = walk;
  const lines: Line[] = [];
  const tracedTo = new Int32Array(breadth).fill(-1);
  const thickest = Math.max(3, THICKEST * side);
  const spacing = Math.max(3, Math.round(PROBE_SPACING * side));
  for (let place = spacing >> 1; place < length; place += spacing) {
    for (let low = nextDrawn(walk, place, 0); low < breadth;) {
      let high = low;
      while (isDrawn(walk, place, high + 1)) high++;
      const section = { low, high };
      if (high - low < thickest && tracedTo[(low + high) >> 1] < place && continues(walk, place, section)) {
        const to = endOf(walk, place, section, 1);
        const line = lineOf(walk, endOf(walk, place, section, -1), to, section);
        if (line) lines.push(line);
        tracedTo.fill(line ? to : Math.min(to, place + 2 * spacing), low, high + 1);
      }
      low = nextDrawn(walk, place, high + 1);
    }
  }
  return lines;
}

function walkOf({ width, height, marks, pixels, least }: Drawing, isLevel: boolean): Walk {
  const [along, across] = isLevel ? [1, width] : [width, 1];
  const [length, breadth] = isLevel ? [width, height] : [height, width];
  return { isLevel, along, across, length, breadth, marks, pixels, least, side: Math.min(width, height) };
}

/** Every level or upright stroke that could be a ruled line. Some will be spears. */
export function findLines(drawing: Drawing): Line[] {
  return [...linesAlong(walkOf(drawing, true)), ...linesAlong(walkOf(drawing, false))];
}
