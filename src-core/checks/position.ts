import type { AssetType } from '../assets/asset-type';
import { agreed, percent, rounded } from '../numbers';
import type { Point } from '../pixels/bitmap';
import type { Clip, Result } from './clip';
import type { Step } from './steps';

const MAX_DRIFT = 0.05;
const MAX_LUNGE = 0.12;
const MAX_JITTER = 0.016;
const MAX_JITTER_OF_FREE_POSE = 0.021;
/** In a very small frame, redrawing a pixel or two moves the measures by more than MAX_JITTER. */
const LEAST_JITTER_PX = 0.8;

const REALIGN: Record<AssetType, string> = {
  character: 'Keep the body over the same spot, with the feet on the same ground line, in every frame.',
  object: 'Keep the base of the object in exactly the same place in every frame.',
  effect: 'Keep the effect centred on the same point in every frame.',
};

export function checkDrift({ shots, steps, seam, traits, animation }: Clip): Result[] {
  const limit = traits.lunges ? MAX_LUNGE : MAX_DRIFT;
  const driftOf = ({ shift }: Step): number => Math.hypot(shift.x, traits.leavesGround ? 0 : shift.y);
  const drifts = steps.map(driftOf);
  // The first frame has none before it, but is out of place when the next two agree, or the last one is as far off.
  const standsApart = (drifts.length > 1 && drifts[1] <= limit) || (seam !== null && driftOf(seam) > limit);
  const firstDrift = standsApart ? drifts[0] : 0;
  return shots.map((shot, index): Result => {
    const drift = index === 0 ? firstDrift : drifts[index - 1];
    return {
      frame: shot.name,
      check: 'inter_frame_drift',
      fields: { drift_px: rounded(drift * animation.frameSize, 1), drift_ratio: rounded(drift) },
      detail: `The subject shifts by ${percent(drift)} of the frame ${index === 0 ? 'after' : 'into'} this frame.`,
      fault: drift > limit ? { hint: REALIGN[animation.assetType], area: shot.bounds } : null,
    };
  });
}

/** How far a frame is from both of its neighbours along one axis. Steady travel counts for nothing. */
function offsetOf(arriving: Step | null, leaving: Step | null, axis: keyof Point): number {
  return agreed([...(arriving ? [arriving.shift[axis]] : []), ...(leaving ? [-leaving.shift[axis]] : [])]);
}

/** A frame that steps aside and back, which shows as a shake. */
export function checkJitter({ shots, steps, seam, traits, animation }: Clip): Result[] {
  if (shots.length < 3 || traits.lunges) return [];
  const bounces = traits.leavesGround || traits.kind === 'run';
  const limit = Math.max(
    traits.changesShape ? MAX_JITTER_OF_FREE_POSE : MAX_JITTER,
    LEAST_JITTER_PX / animation.frameSize,
  );
  return shots.map((shot, index): Result => {
    const [arriving, leaving] = [steps[index - 1] ?? seam, steps[index] ?? seam];
    const offset = Math.hypot(
      offsetOf(arriving, leaving, 'x'),
      bounces ? 0 : offsetOf(arriving, leaving, 'y'),
    );
    return {
      frame: shot.name,
      check: 'jitter',
      fields: { offset_ratio: rounded(offset) },
      detail: `The subject is ${percent(offset)} of the frame out of line with the frames next to it.`,
      fault: offset > limit ? { hint: REALIGN[animation.assetType], area: shot.bounds } : null,
    };
  });
}
