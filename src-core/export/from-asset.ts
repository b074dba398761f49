import { traitsOf } from '../assets/actions';
import type { Animation, AssetRequest } from '../assets/request';
import { loopsIn, type Tuning } from '../assets/tuning';
import type { PictureFacts } from '../checks/types';
import { rounded } from '../numbers';
import { type Point, type Rect, unionOf } from '../pixels/bitmap';
import type { Clip, Reel, ReelFrame } from './reel';

export type MeasuredAnimation = Animation & { facts: PictureFacts[] };

/** In fractions of the frame. */
function subjectsOf({ facts }: MeasuredAnimation): Rect[] {
  return facts.flatMap((frame) => {
    if (frame.state !== 'read' || !frame.measure.bounds) return [];
    const { x, y, width, height } = frame.measure.bounds;
    return {
      x: x / frame.width,
      y: y / frame.height,
      width: width / frame.width,
      height: height / frame.height,
    };
  });
}

/**
 * Under the subject at rest, or the centre of an effect. It is one point for all animations, whose frames are
 * aligned with each other: an anchor that followed a swung sword would make the body slide as a state changes.
 */
export function usualAnchor({ asset_type }: AssetRequest, animations: MeasuredAnimation[]): Point {
  const drawn = animations.filter((animation) => subjectsOf(animation).length > 0);
  const resting = drawn.find(({ action }) => traitsOf(action).kind === 'idle') ?? drawn.at(0);
  const { x, y, width, height } = resting
    ? unionOf(subjectsOf(resting))
    : { x: 0, y: 0, width: 1, height: 1 };
  return { x: rounded(x + width / 2, 3), y: rounded(y + (asset_type === 'effect' ? height / 2 : height), 3) };
}

export function reelOfAsset(
  name: string,
  request: AssetRequest,
  animations: MeasuredAnimation[],
  tuning: Tuning,
): Reel {
  const usual = usualAnchor(request, animations);
  const tuned = new Map(tuning.frames.map((entry) => [entry.frame, entry]));
  const frames: ReelFrame[] = [];
  const clips = animations.map((animation): Clip => {
    const from = frames.length;
    // A frame that was added after the tuning stands where the others do.
    const shared = animation.frames.map((frame) => tuned.get(frame)?.anchor).find(Boolean) ?? usual;
    for (const frame of animation.frames) {
      const { anchor = shared, duration = 1000 / animation.fps, events = [] } = tuned.get(frame) ?? {};
      frames.push({ name: frame, source: frames.length, duration, anchor, events, markers: [] });
    }
    const repeats = loopsIn(tuning.graph, animation) ? 0 : 1;
    return { name: animation.name, from, to: frames.length - 1, direction: 'forward', repeats };
  });
  return {
    name,
    width: request.frame_size,
    height: request.frame_size,
    pixelArt: Boolean(request.pixel_art),
    assetType: request.asset_type,
    frames,
    clips,
    carried: tuning.graph,
  };
}
