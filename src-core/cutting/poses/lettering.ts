import { leastBy, median, ratio, shareOf, sum } from '../../numbers';
import { grownBy, type Rect } from '../../pixels/bitmap';
import { isVivid } from '../background/screen';
import { isGuideInk } from '../background/tint';
import { areaOf, bottomOf, encloses, gapBetween, holds, overlapX, overlapY } from '../boxes';
import { distance, type Packed } from '../packed';
import { Sets } from '../regions';
import { type Group, groupOf, type Part } from './part';
import type { Link } from './territory';

/** Marks of one height and ink that follow each other on a line, or one such mark alone. */
interface Word extends Group {
  ink: Packed;
  /** The body that it is nearest to. */
  body: Part;
}

const SHORTEST_GLYPH = 5;
/** As a share of a body's height. */
const TALLEST_GLYPH = 0.45;
const SAME_INK = 70;
const MOST_WORDS = 600;
const SHAPE_GRID = 5;
/** Shapes that differ by more than this are different signs: 1, 2, 3 rather than ?, ?, ?. */
const DIFFERENT_SHAPES = 0.17;

/** The share of each cell of a small grid over the shape's box that it covers. */
function thumbnailOf({ parts, bounds }: Group): Float32Array {
  const cells = new Float32Array(SHAPE_GRID ** 2);
  for (const { runs } of parts) {
    for (let run = 0; run < runs.length; run += 3) {
      const row = Math.floor(((runs[run] + 0.5 - bounds.y) * SHAPE_GRID) / bounds.height) * SHAPE_GRID;
      for (let x = runs[run + 1]; x < runs[run + 2]; x++) {
        cells[row + Math.floor(((x + 0.5 - bounds.x) * SHAPE_GRID) / bounds.width)] +=
          cells.length / areaOf(bounds);
      }
    }
  }
  return cells;
}

function areDifferentSigns(signs: Group[]): boolean {
  const thumbnails = signs.map(thumbnailOf);
  const differences = thumbnails.slice(1).map((cells, index) => {
    const apart = sum(Array.from(cells, (cell, at) => Math.abs(cell - thumbnails[index][at])));
    return apart / cells.length;
  });
  return shareOf(differences, (difference) => difference > DIFFERENT_SHAPES) >= 0.5;
}

/** How many strokes a level line through the marks crosses, on average. A blob has one. */
function strokesOf({ parts, bounds }: Group): number {
  return sum(parts.map(({ runs }) => runs.length / 3)) / bounds.height;
}

function arePenned(words: Group[]): boolean {
  const glyphs = words.flatMap(({ parts }) => parts);
  return shareOf(glyphs, ({ runs, bounds }) => runs.length / 3 > 1.12 * bounds.height) >= 0.3;
}

function wordsOf(parts: Part[], links: Link[], bodies: Part[]): Word[] {
  const tallest = TALLEST_GLYPH * median(bodies.map(({ bounds }) => bounds.height));
  const isGlyph = ({ bounds }: Part): boolean => bounds.height >= SHORTEST_GLYPH && bounds.height <= tallest;
  const sets = new Sets(parts.length);
  for (const { a, b } of links) {
    const [first, second] = [parts[a].bounds, parts[b].bounds];
    const [shorter, taller] = [Math.min(first.height, second.height), Math.max(first.height, second.height)];
    const follows =
      shorter > 0.45 * taller && overlapY(first, second) > 0.6 * shorter && -overlapX(first, second) < taller;
    if (follows && isGlyph(parts[a]) && isGlyph(parts[b]) && distance(parts[a].ink, parts[b].ink) < SAME_INK)
      sets.join(a, b);
  }
  return sets
    .group(parts)
    .filter(([first]) => isGlyph(first) && !bodies.includes(first))
    .slice(0, MOST_WORDS)
    .map(groupOf)
    .map((word) => ({
      ...word,
      ink: word.parts[0].ink,
      body: leastBy(bodies, ({ bounds }) => gapBetween(bounds, word.bounds)),
    }));
}

const isClearOfBody = ({ body, centre }: Word): boolean => !holds(body.bounds, centre.x, centre.y);
const isUnderfoot = ({ body, centre }: Word): boolean => centre.y > bottomOf(body.bounds);

function sharesBaseline(a: Group, b: Group): boolean {
  return (
    Math.abs(bottomOf(a.bounds) - bottomOf(b.bounds)) <=
    Math.max(2, 0.25 * Math.max(a.bounds.height, b.bounds.height))
  );
}

function isSameType(a: Word, b: Word): boolean {
  return ratio(a.bounds.height, b.bounds.height) > 0.75 && distance(a.ink, b.ink) < SAME_INK;
}

/** Text that stands apart from the figures: over, under or in the margin beside them all. */
function isCaption(word: Word, bodies: Part[]): boolean {
  const { bounds, parts } = word;
  if (strokesOf(word) < 3 || bounds.width < 1.5 * bounds.height || !arePenned([word])) return false;
  const baseline = median(parts.map((part) => bottomOf(part.bounds)));
  if (shareOf(parts, (part) => Math.abs(bottomOf(part.bounds) - baseline) <= 0.14 * bounds.height + 1) < 0.65)
    return false;
  if (parts.length > 1 && !areDifferentSigns(parts.map((part) => groupOf([part])))) return false;
  if (overlapY(bounds, word.body.bounds) < bounds.height / 2) return parts.length > 1 || isUnderfoot(word);
  return (
    parts.length > 2 && bodies.every((body) => overlapX(bounds, body.bounds) < 0 && body.bounds.x > bounds.x)
  );
}

/** A mark of one type beside most poses, lined up with its fellows: a frame number or a label. */
function labelsAmong(words: Word[], bodies: Part[]): Word[] {
  const labels: Word[] = [];
  for (let waiting = words; waiting.length > 0;) {
    const [first] = waiting;
    const type = waiting.filter((word) => isSameType(word, first));
    waiting = waiting.filter((word) => !type.includes(word));
    const isLinedUp = (word: Word): boolean =>
      type.some(
        (other) =>
          sharesBaseline(word, other) && gapBetween(word.bounds, other.bounds) > word.body.bounds.width / 3,
      );
    const lined = type.filter(isLinedUp);
    const isOneEach = lined.length >= Math.max(2, 0.5 * bodies.length) && type.length <= 2.2 * bodies.length;
    if (!isOneEach || shareOf(lined, isClearOfBody) < 0.6) continue;
    const areSigns = arePenned(lined) && areDifferentSigns(lined);
    const arePlates = shareOf(lined, isUnderfoot) > 0.8 && lined.length >= 0.9 * bodies.length;
    if (areSigns || arePlates) labels.push(...type.filter((word) => isLinedUp(word) || isClearOfBody(word)));
  }
  return labels;
}

/** A word's box with room for its dots, and for a dash beside it when it is more than a number. */
function withPunctuation({ bounds, parts }: Word): Rect {
  const box = grownBy(bounds, Math.ceil(0.45 * bounds.height));
  const dash = parts.length > 2 ? bounds.height : 0;
  return { ...box, x: box.x - dash, width: box.width + 2 * dash };
}

/** The parts that are numbers, captions or guide marks, and the captions that could be part of the action. */
export function findLettering(
  parts: Part[],
  links: Link[],
  bodies: Part[],
  key: Packed | null,
): { lettering: Set<Part>; doubtful: Group[] } {
  const words = bodies.length > 0 ? wordsOf(parts, links, bodies) : [];
  const captions = words.filter((word) => isCaption(word, bodies));
  const labels = bodies.length > 1 ? labelsAmong(words, bodies) : [];
  const written = [...captions, ...labels];
  const continues = (word: Word, caption: Word): boolean =>
    sharesBaseline(word, caption) &&
    (isSameType(word, caption) || gapBetween(word.bounds, caption.bounds) < 1.5 * caption.bounds.height);
  const phrases = written.filter(({ parts: glyphs }) => glyphs.length > 1);
  const continuations = words.filter(
    (word) => isClearOfBody(word) && phrases.some((phrase) => continues(word, phrase)),
  );
  const texts = [...written, ...continuations].map((word) => ({ ...word, box: withPunctuation(word) }));
  // A spark that flies past a caption has a colour of its own.
  const isText = (part: Part): boolean =>
    texts.some(
      (text) =>
        encloses(text.box, part.bounds) &&
        text.parts.some(({ ink }) => distance(ink, part.ink) < 2 * SAME_INK),
    );
  const isGuideMark = (part: Part): boolean =>
    key !== null && isVivid(key) && isGuideInk(part.ink, key) && bodies.length > 0;
  const isBody = new Set(bodies);
  return {
    lettering: new Set(parts.filter((part) => !isBody.has(part) && (isGuideMark(part) || isText(part)))),
    doubtful: captions.filter(
      (word) =>
        !labels.includes(word) &&
        !isUnderfoot(word) &&
        gapBetween(word.bounds, word.body.bounds) < word.bounds.height,
    ),
  };
}
