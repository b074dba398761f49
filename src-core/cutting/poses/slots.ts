import type { AssetType } from '../../assets/asset-type';
import { leastBy, median, quantile, shareOf, sum } from '../../numbers';
import { isDark } from '../background/screen';
import { extentOf, gapBetween, holds, overlapX, overlapY } from '../boxes';
import type { Packed } from '../packed';
import { type Group, largestFirst, likeness, type Shape, typicalArea } from './part';
import type { Reading } from './reading';

/** The usual distance from one pose to the next, across and down. */
export interface Pitch {
  x: number;
  y: number;
}

/** Areas, as shares of a typical pose's. */
const FULL_SIZE = 0.55;
const LARGE = 0.2;
const LEAST_LIKE_POSE = 0.03;
const LEAST_EFFECT = 0.003;
const ALIKE = 0.5;
/** Distances from the nearest pose, in pitches. */
const SAME_PLACE = 0.35;
const APART = 0.55;
const OWN_PLACE = 0.72;
/** The pitch, in pose sizes, is taken to lie between these. */
const TIGHTEST = 1.1;
const LOOSEST = 2;
/** One more than a byte of the owners map can name. */
export const MOST_POSES = 256;

/** `share` picks among the steps between neighbours, from the shortest (0) to the longest (1). */
function pitchOf(poses: Shape[], share: number): Pitch {
  const size = median(poses.map(({ bounds }) => extentOf(bounds)));
  const along = (axis: 'x' | 'y', side: 'width' | 'height', overlap: typeof overlapX): number => {
    const steps = poses.flatMap((pose) => {
      const inLine = poses.filter((other) => overlap(pose.bounds, other.bounds) > 0);
      const distances = inLine.map((other) => Math.abs(other.centre[axis] - pose.centre[axis]));
      return Math.min(...distances.filter((distance) => distance > pose.bounds[side] / 2));
    });
    const known = steps.filter(Number.isFinite);
    if (known.length === 0) return TIGHTEST * median(poses.map(({ bounds }) => bounds[side]));
    return Math.min(LOOSEST * size, quantile(known, share));
  };
  return { x: along('x', 'width', overlapY), y: along('y', 'height', overlapX) };
}

function pitchesApart(a: Shape, b: Shape, pitch: Pitch): number {
  return Math.max(Math.abs(a.centre.x - b.centre.x) / pitch.x, Math.abs(a.centre.y - b.centre.y) / pitch.y);
}

/** In a row with other poses, or the start of a new row under them. */
function isInLine(group: Group, poses: Group[], pitch: Pitch): boolean {
  const sharesRow = ({ bounds, centre }: Group): boolean =>
    overlapY(bounds, group.bounds) > 0.5 * Math.min(bounds.height, group.bounds.height) ||
    Math.abs(centre.y - group.centre.y) < 0.3 * pitch.y;
  const sharesColumn = ({ centre }: Group): boolean => Math.abs(centre.x - group.centre.x) < 0.25 * pitch.x;
  return poses.some((pose) => sharesRow(pose) || sharesColumn(pose));
}

/** Whether the pose has enough of each of the group's colours to be the same figure with something added. */
function isWithin(group: Shape, pose: Shape): boolean {
  const shared = sum(
    Array.from(group.palette, (share, bin) => Math.min(share, (pose.palette[bin] * pose.area) / group.area)),
  );
  return shared >= 0.75;
}

/** A far smaller thing within a pose's own box, as a drop is in a splash. */
function isAmidst({ area, centre }: Group, pose: Group): boolean {
  return area < pose.area / 2 && holds(pose.bounds, centre.x, centre.y);
}

/** On a dark screen a lost outline parts a figure, whatever the colours of its pieces. */
function isLoosePiece(group: Group, pose: Group, key: Packed | null): boolean {
  const isClose =
    overlapX(group.bounds, pose.bounds) > 0 &&
    gapBetween(group.bounds, pose.bounds) < 0.08 * extentOf(pose.bounds);
  return isClose && (likeness(group, pose) < ALIKE || (key !== null && isDark(key)));
}

/**
 * Picks the groups that are poses. Those of full size and usual colours set the sheet's rhythm; a smaller or
 * stranger one is a pose only where that rhythm leaves a place for it.
 */
export function choosePoses(
  groups: Group[],
  { assetType, key }: { assetType: AssetType; key: Packed | null },
  reading: Reading,
  areDivided: (a: Group, b: Group) => boolean,
): Group[] {
  const typical = typicalArea(groups);
  const candidates = largestFirst(groups);
  const large = candidates.filter(({ area }) => area >= LARGE * typical).slice(0, MOST_POSES);
  const usual = leastBy(large, (group) => -sum(large.map((other) => likeness(group, other) * other.area)));
  const alike = large.filter((group) => likeness(group, usual) >= ALIKE);
  const odd = large.filter((group) => !alike.includes(group));
  // Slashes and blasts resemble each other. The things in a set of props do not.
  const areOddOnesVaried = odd.length > 2 && shareOf(odd, (group) => likeness(group, odd[0]) >= ALIKE) < 0.5;
  const isMixedSheet = alike.length < odd.length || areOddOnesVaried;
  const isFullSize = ({ area }: Group): boolean => area >= FULL_SIZE * Math.min(typical, usual.area);
  const pacemakers = isMixedSheet ? large : alike.filter(isFullSize);
  const [own, overall] = [pitchOf(pacemakers, 0.4), pitchOf(large.filter(isFullSize), 0.7)];
  const pitch = { x: Math.min(own.x, overall.x), y: Math.min(own.y, overall.y) };

  const isPose = (group: Group, poses: Group[]): boolean => {
    const nearest = leastBy(poses, (pose) => pitchesApart(group, pose, pitch));
    const room = pitchesApart(group, nearest, pitch);
    if (group.area >= LARGE * typical && areDivided(group, nearest)) return true;
    if (reading.joinsPieces && poses.some((pose) => isLoosePiece(group, pose, key))) return false;
    if (poses.some((pose) => isAmidst(group, pose))) return false;
    if (pacemakers.includes(group)) return room >= SAME_PLACE;
    const share = group.area / typical;
    const isAlike = [usual, nearest].some(
      (pose) => likeness(group, pose) >= ALIKE || (share >= LARGE && isWithin(group, pose)),
    );
    if (isAlike && share >= LARGE) return room >= APART;
    if (room < OWN_PLACE || !isInLine(group, poses, pitch)) return false;
    if (assetType === 'effect')
      return isAlike || isWithin(group, nearest) || share >= Math.min(LEAST_LIKE_POSE, reading.leastOddity);
    return share >= (isAlike ? LEAST_LIKE_POSE : reading.leastOddity);
  };

  const poses = [pacemakers[0]];
  const others = candidates.filter(
    (group) => group.area >= LEAST_EFFECT * typical && !pacemakers.includes(group),
  );
  for (const group of [...pacemakers.slice(1), ...others]) {
    if (poses.length < MOST_POSES && isPose(group, poses)) poses.push(group);
  }
  return poses;
}
