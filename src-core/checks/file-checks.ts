import type { ActionTraits } from '../assets/actions';
import { percent, rounded } from '../numbers';
import type { Rect } from '../pixels/bitmap';
import { toHex } from '../pixels/colour';
import type { Result } from './clip';
import { colourName } from './colour-name';
import type { AnimationUnderCheck, PictureFacts, ReadPicture } from './types';

const MIN_COVERAGE = 0.05;
const MAX_COVERAGE = 0.95;
/** A slight subject, as its reference shows it, need cover only this share of what the reference covers. */
const MIN_OF_REFERENCE = 0.5;
const KEY_FAMILIES = ['green', 'blue', 'magenta'];

function wholeOf({ width, height }: ReadPicture): Rect {
  return { x: 0, y: 0, width, height };
}

export function checkExists(frame: string, facts: PictureFacts): Result {
  const check = 'exists';
  if (facts.state === 'missing') {
    const fault = { hint: 'Draw this frame: it has no picture yet.', area: null };
    return {
      frame,
      check,
      fields: { exists: false, valid_png: false },
      detail: 'The file is missing.',
      fault,
    };
  }
  const fields = { exists: true, valid_png: false };
  if (facts.state === 'unreadable') {
    const fault = { hint: 'Draw or submit this frame again: its file cannot be read.', area: null };
    return { frame, check, fields, detail: facts.cause, fault };
  }
  if (facts.format === 'png') return { frame, check, fields: { exists: true, valid_png: true }, fault: null };
  const detail = `The file holds ${facts.format.toUpperCase()} data under a PNG name.`;
  const hint = 'Save the frame as a true PNG, or submit it again so that it is converted.';
  return { frame, check, fields, detail, fault: { hint, area: wholeOf(facts) } };
}

export function checkDimensions(frame: string, picture: ReadPicture, size: number): Result {
  const { width, height } = picture;
  const result: Result = { frame, check: 'dimensions', fields: { w: width, h: height }, fault: null };
  if (width === size && height === size) return result;
  return {
    ...result,
    detail: `The frame is ${width} × ${height} px instead of ${size} × ${size}.`,
    fault: { hint: `Deliver the frame at exactly ${size} × ${size} px.`, area: wholeOf(picture) },
  };
}

export function checkBackdrop(frame: string, picture: ReadPicture): Result {
  const check = 'chroma_key';
  const { backdrop } = picture;
  if (backdrop.kind === 'transparent') {
    return { frame, check, fields: { key: null }, detail: 'The background is transparent.', fault: null };
  }
  if (backdrop.kind === 'screen') {
    const key = toHex(backdrop.key);
    const name = colourName(backdrop.key);
    const fields = { key, family: KEY_FAMILIES.includes(name) ? name : 'other' };
    return { frame, check, fields, detail: `The ${key} background can be removed.`, fault: null };
  }
  const hint = 'Draw the subject on one flat, saturated colour that reaches every edge, with no scenery.';
  const detail = 'The picture has no background that can be removed.';
  return { frame, check, fields: {}, detail, fault: { hint, area: wholeOf(picture) } };
}

export function coverageOf(facts: PictureFacts): number {
  return facts.state === 'read' && facts.measure.bounds ? facts.measure.coverage : 0;
}

/** The least share of a frame that the subject must cover. */
export function coverageFloor({ frames, reference }: AnimationUnderCheck, traits: ActionTraits): number {
  const floor = Math.min(MIN_COVERAGE, coverageOf(reference) * MIN_OF_REFERENCE || MIN_COVERAGE);
  // What grows or fades needs its full size in one frame only.
  const peaks = traits.changesSize && frames.some(({ facts }) => coverageOf(facts) >= floor);
  return peaks ? 0 : floor;
}

/** A speck or a filled frame would fail every check. A subject that is only too small should learn by how much. */
export function isWorthJudging(picture: ReadPicture, floor: number): boolean {
  const ratio = coverageOf(picture);
  return ratio >= floor / 2 && ratio <= MAX_COVERAGE;
}

export function checkCoverage(frame: string, picture: ReadPicture, floor: number): Result {
  const ratio = coverageOf(picture);
  const area = picture.measure.bounds ?? wholeOf(picture);
  const result: Result = {
    frame,
    check: 'alpha_coverage',
    fields: { ratio: rounded(ratio) },
    detail: `The subject covers ${percent(ratio)} of the frame.`,
    fault: null,
  };
  if (ratio >= floor && ratio <= MAX_COVERAGE) return result;
  const hint =
    ratio < floor
      ? 'Draw the subject larger and fully opaque, filling most of the height or width of its frame.'
      : 'Draw the subject smaller, with plain background all round it.';
  return { ...result, fault: { hint, area } };
}
