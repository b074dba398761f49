import { createBitmap, type Rect, unionOf } from '../../pixels/bitmap';
import type { Matte } from '../background/matte';
import { between, bottomOf, rightOf } from '../boxes';
import { packedView } from '../packed';
import type { Pose } from '../pose';
import { fillRuns, findRuns, regionOf } from '../regions';
import type { Found } from './find-poses';
import type { Part } from './part';
import { nearestPart } from './territory';

/** How far from a part its haze may lie, as a share of the picture's side. */
const HAZE_REACH = 0.05;

function solidOwner(owners: Uint8Array, unclaimed: Uint8Array, at: number): number {
  return at >= 0 && at < owners.length && !unclaimed[at] ? owners[at] : 0;
}

/** Gives each visible pixel that is in no part to the pose beside it, and widens that pose's box. */
function claimLeftovers(
  matte: Matte,
  found: Found,
  poses: Part[][],
  owners: Uint8Array,
  boxes: Rect[],
): void {
  const { width, alpha: unclaimed } = matte;
  const numbers = new Map(poses.flatMap((parts, index) => parts.map((part) => [part, index + 1] as const)));
  const ownerOfPart = found.parts.map((part) => numbers.get(part) ?? 0);
  for (const { runs } of found.parts) fillRuns(unclaimed, width, runs, 0);

  const reach = HAZE_REACH * Math.sqrt(owners.length);
  const runs = findRuns(unclaimed, width);
  for (let run = 0; run < runs.length; run += 3) {
    const y = runs[run];
    for (let x = runs[run + 1], at = y * width + x; x < runs[run + 2]; x++, at++) {
      let owner =
        (x > 0 && solidOwner(owners, unclaimed, at - 1)) ||
        (x + 1 < width && solidOwner(owners, unclaimed, at + 1)) ||
        solidOwner(owners, unclaimed, at - width) ||
        solidOwner(owners, unclaimed, at + width);
      if (!owner) {
        const nearest = nearestPart(found.territory, x, y, reach);
        owner = nearest < 0 ? 0 : ownerOfPart[nearest];
      }
      if (!owner) continue;
      owners[at] = owner;
      const box = boxes[owner - 1];
      if (x < box.x || y < box.y || x >= rightOf(box) || y >= bottomOf(box)) {
        boxes[owner - 1] = unionOf([box, between(x, y, x + 1, y + 1)]);
      }
    }
  }
}

function pixelsOf(matte: Matte, owners: Uint8Array, owner: number, bounds: Rect): Pose['pixels'] {
  const bitmap = createBitmap(bounds.width, bounds.height);
  const target = packedView(bitmap).pixels;
  const source = matte.pixels;
  for (let y = bounds.y, to = 0; y < bottomOf(bounds); y++) {
    for (let at = y * matte.width + bounds.x, end = at + bounds.width; at < end; at++, to++) {
      if (owners[at] === owner) target[to] = source[at];
    }
  }
  return bitmap;
}

/** Lifts each pose, given as its parts, onto a bitmap of its own. Uses up the matte's alpha. */
export function extractPoses(
  matte: Matte,
  found: Found,
  rows: Part[][][],
): { poses: Pose[]; owners: Uint8Array } {
  const poses = rows.flat();
  const owners = new Uint8Array(matte.alpha.length);
  poses.forEach((parts, index) =>
    parts.forEach(({ runs }) => fillRuns(owners, matte.width, runs, index + 1)),
  );
  const boxes = poses.map((parts) => unionOf(parts.map(({ bounds }) => bounds)));
  claimLeftovers(matte, found, poses, owners, boxes);
  const rowNumbers = rows.flatMap((row, number) => row.map(() => number));
  return {
    owners,
    poses: boxes.map((bounds, index) => ({
      bounds,
      row: rowNumbers[index],
      pixels: pixelsOf(matte, owners, index + 1, bounds),
    })),
  };
}

/** Every visible pixel as one pose. There must be at least one. */
export function extractAll(matte: Matte): Pose {
  const { bounds } = regionOf(findRuns(matte.alpha, matte.width));
  return { bounds, row: 0, pixels: pixelsOf(matte, matte.alpha.map(Math.sign), 1, bounds) };
}
