import { traitsOf } from '../assets/actions';
import { KEY_POSES } from './key-poses';

/** A stretch of frames, counted from 0, that one description covers. */
export interface PoseNote {
  first: number;
  last: number;
  text: string;
}

function keyPosesOf(action: string, own: string[] | undefined): { keys: string[]; loops: boolean } {
  const { kind, loops } = traitsOf(action);
  const motion = JSON.stringify(action.replaceAll(/[_-]+/g, ' '));
  const general = [
    `the start of ${motion}, close to the reference pose`,
    `moving into ${motion}`,
    `the strongest, clearest moment of ${motion}`,
    `easing out of ${motion}`,
  ];
  return { keys: own ?? KEY_POSES[kind] ?? general, loops };
}

/** Spreads key poses over the frames. With fewer frames than keys, each frame takes the nearest. */
function keyFrames(keys: string[], loops: boolean, count: number): Map<number, string> {
  const span = (length: number): number => Math.max(1, loops ? length : length - 1);
  const ratio = span(count) / span(keys.length);
  if (count >= keys.length) return new Map(keys.map((key, index) => [Math.round(index * ratio), key]));
  return new Map(Array.from({ length: count }, (_, index) => [index, keys[Math.round(index / ratio)]]));
}

/** Describes every frame. `firstNumber` is what the first frame is called in the text. */
export function describePoses(action: string, count: number, firstNumber = 1, own?: string[]): PoseNote[] {
  const { keys, loops } = keyPosesOf(action, own);
  const anchors = [...keyFrames(keys, loops, count)];
  return anchors.flatMap(([index, text], position) => {
    const next = anchors[position + 1]?.[0] ?? count;
    const key = { first: index, last: index, text };
    if (next === index + 1) return [key];
    const ends = `pose ${index + firstNumber} to pose ${(next % count) + firstNumber}`;
    const between = next === index + 2 ? `halfway from ${ends}` : `even steps from ${ends}`;
    return [key, { first: index + 1, last: next - 1, text: between }];
  });
}

/** Describes one frame without pointing at others, for a task that stands alone. */
export function describePose(action: string, count: number, index: number, own?: string[]): string {
  const { keys, loops } = keyPosesOf(action, own);
  const anchors = [...keyFrames(keys, loops, count)];
  const position = anchors.findLastIndex(([first]) => first <= index);
  const [first, text] = anchors[position];
  if (first === index) return text;
  const [next, nextText] = anchors[position + 1] ?? [count, anchors[0][1]];
  return `${Math.round((100 * (index - first)) / (next - first))}% of the way from "${text}" to "${nextText}"`;
}
