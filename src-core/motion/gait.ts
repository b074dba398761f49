// How a cycle stands and steps. What the caller does not say of ground and feet is read from the pixels.
import { median, rounded } from '../numbers';
import type { Rect } from '../pixels/bitmap';
import { renderFrame } from '../rendering/render';
import type { Sprite } from '../sprite/model';
import { rasterOf } from '../sprite/raster';
import type { Mass } from './measures';
import type { Brief } from './plan';
import type { Remark } from './remark';
import type { FrameMeasures, Track } from './temporal';

export interface GaitFacts {
  ground?: { frameNumbers: number[]; groundY: number }[];
  armSwings?: { axis: 'x' | 'y'; leftHand: Track; rightHand: Track }[];
  maxVerticalBobPx?: number;
  walkReference?: { fps: number; stridePx: number };
  walkContactFrameCount?: number;
}

export type Verdict = 'pass' | 'fail' | 'not_evaluated';

export interface Gait {
  groundY: number | null;
  groundedFrames: number[];
  /** By frame, the middle of each part that touches the ground. */
  feet: number[][];
  /** From the hindmost foot to the foremost, over the cycle. */
  stridePx: number;
  verticalBobPx: number;
  checks: Record<string, Verdict>;
  remarks: Remark[];
}

type Stance = FrameMeasures & { mass: Mass };

/** Shares of the subject's height. */
const SHARE = { sole: 0.04, legs: 0.2, bob: 0.15 };

const lowestRowOf = ({ mass: { bounds } }: Stance): number => bounds.y + bounds.height - 1;

function bandOf(sprite: Sprite, index: number, bottom: number, rows: number): Uint32Array {
  return rasterOf(
    renderFrame(sprite, index, { area: { x: 0, y: bottom - rows + 1, width: sprite.width, height: rows } }),
  ).values;
}

function feetIn(band: Uint32Array, width: number): number[] {
  const isDown = (x: number): boolean =>
    x >= 0 && x < width && band.some((value, at) => value !== 0 && at % width === x);
  const feet: number[] = [];
  for (let x = 0, start = 0; x < width; x++) {
    if (!isDown(x)) start = x + 1;
    else if (!isDown(x + 1)) feet.push((start + x + 1) / 2);
  }
  return feet;
}

function swingsOppositely({ axis, leftHand, rightHand }: Required<GaitFacts>['armSwings'][number]): boolean {
  const stepOf = (track: Track, from: number, to: number): number => {
    const [start, end] = [from, to].map((number) => track.find(({ frameNumber }) => frameNumber === number));
    return start && end ? end[axis] - start[axis] : 0;
  };
  return leftHand.slice(1).some(({ frameNumber }, at) => {
    const ends = [leftHand[at].frameNumber, frameNumber] as const;
    return stepOf(leftHand, ...ends) * stepOf(rightHand, ...ends) < 0;
  });
}

export function analyseGait(sprite: Sprite, frames: FrameMeasures[], brief: Brief, facts: GaitFacts): Gait {
  const stances = frames.filter((frame): frame is Stance => frame.mass !== null);
  const gait: Gait = {
    groundY: null,
    groundedFrames: [],
    feet: [],
    stridePx: 0,
    verticalBobPx: 0,
    checks: {},
    remarks: [],
  };
  /** Null when there is nothing to judge by. */
  const judge = (rule: string, faulty: Stance[] | boolean | null, detail: string, hint: string): void => {
    const where = Array.isArray(faulty) ? faulty : stances.slice(0, faulty ? 1 : 0);
    const isFaulty = faulty === true || where.length > 0;
    gait.checks[rule] = faulty === null ? 'not_evaluated' : (['pass', 'fail'] as const)[Number(isFaulty)];
    const area: Rect | null = where.at(-1)?.mass.bounds ?? null;
    const marked = where.length > 0 ? where : frames.slice(0, 1);
    if (isFaulty)
      gait.remarks.push({
        rule,
        severity: 'warning',
        frames: marked.map(({ index }) => index),
        area,
        detail,
        hint,
      });
  };
  const { action } = brief;
  judge('drawn', stances.length < (action === 'death' ? 1 : frames.length), 'A frame is empty.', 'Draw it.');
  if (stances.length === 0) return gait;

  const height = median(stances.map(({ mass }) => mass.bounds.height));
  const slack = Math.floor(SHARE.sole * height);
  const lowest = stances.map(lowestRowOf).sort((a, b) => a - b);
  // A run is mostly in the air, and elsewhere one frame may be out of place.
  const groundY = facts.ground?.[0]?.groundY ?? lowest.at(action === 'run' ? -1 : lowest.length >> 1)!;
  const grounded = stances.filter((stance) => Math.abs(lowestRowOf(stance) - groundY) <= slack);
  const heights = stances.map(({ mass }) => mass.centre.y);
  gait.groundY = groundY;
  gait.groundedFrames = grounded.map(({ index }) => index + 1);
  gait.feet = frames.map(({ index }) => feetIn(bandOf(sprite, index, groundY, slack + 1), sprite.width));
  gait.stridePx =
    gait.feet.flat().length > 0 ? Math.max(...gait.feet.flat()) - Math.min(...gait.feet.flat()) : 0;
  gait.verticalBobPx = rounded(Math.max(...heights) - Math.min(...heights), 1);

  const standsThroughout = action === 'walk' || action === 'idle';
  const offGround = facts.ground?.length
    ? stances.filter((stance) =>
        facts.ground!.some(
          (given) => given.frameNumbers.includes(stance.index + 1) && given.groundY !== lowestRowOf(stance),
        ),
      )
    : (standsThroughout && stances.filter((stance) => !grounded.includes(stance))) || null;
  judge(
    'ground_contact',
    offGround,
    `The lowest pixel is off the ground, which is row ${groundY}.`,
    'Shift those frames, or lengthen the standing leg.',
  );

  const steps = action === 'walk' || action === 'run';
  const legs = new Set(
    stances.map(({ index }) => bandOf(sprite, index, groundY, Math.ceil(SHARE.legs * height)).join()),
  );
  judge(
    'feet_move',
    steps ? legs.size === 1 : null,
    'The legs are the same in every frame.',
    'Draw the steps of the plan.',
  );
  const mostBob = facts.maxVerticalBobPx ?? (standsThroughout ? Math.max(2, SHARE.bob * height) : null);
  judge(
    'vertical_bob',
    mostBob === null ? null : gait.verticalBobPx > mostBob,
    `The body bobs by ${gait.verticalBobPx} px.`,
    'Lessen the rise and fall.',
  );
  const swings = facts.armSwings?.length ? !facts.armSwings.every(swingsOppositely) : null;
  judge(
    'arm_opposition',
    swings,
    'The hands never move against each other.',
    'Swing one forward as the other goes back.',
  );
  if (action !== 'run') return gait;

  const walk = facts.walkReference;
  judge(
    'faster_than_walk',
    walk ? brief.fps <= walk.fps || brief.stridePx <= walk.stridePx : null,
    "Its rate and stride are not both above the walk's.",
    'Raise fps and stridePx.',
  );
  judge(
    'flight',
    grounded.length >= (facts.walkContactFrameCount ?? frames.length),
    `${grounded.length} frames touch the ground, as in a walk.`,
    'Lift both feet in the flight frames.',
  );
  return gait;
}
