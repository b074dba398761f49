import type { Rect } from '../../pixels/bitmap';
import type { Matte } from '../background/matte';
import type { Corrections } from '../corrections';
import { connect, findRuns, type Region } from '../regions';
import { drawDividers } from './dividers';
import { cutFused } from './fused';
import { type Gathering, gatherPoses, type Sheet } from './gather';
import { largestFirst, type Part, partOf } from './part';
import { PLAIN_READING, type Reading, READINGS_WITH_FEWER, READINGS_WITH_MORE } from './reading';
import { reassign } from './reassign';
import { MOST_POSES } from './slots';
import { linksOf, type Territory, territoryOf } from './territory';

export interface Found extends Gathering {
  /** Every part, also those that no pose has, as `territory` numbers them. */
  parts: Part[];
  territory: Territory;
}

/** Fainter pixels join nothing together. They go to whichever part is nearest. */
const SOLID_ALPHA = 40;
/** The same holds for the smallest specks, once there are more parts than this. */
const MOST_PARTS = 3000;

function partsOf(matte: Matte, { dividers }: Sheet): Part[] {
  const plane = dividers.length > 0 ? matte.alpha.slice() : matte.alpha;
  drawDividers(plane, matte, dividers);
  const solid = findRuns(plane, matte.width, SOLID_ALPHA);
  let regions: Region[] = [];
  for (const region of connect(solid.length > 0 ? solid : findRuns(plane, matte.width))) {
    if (regions.push(region) > 2 * MOST_PARTS) regions = largestFirst(regions).slice(0, MOST_PARTS);
  }
  return largestFirst(regions)
    .slice(0, MOST_PARTS)
    .map((region) => partOf(region, matte));
}

/** Finds the poses. `expected` only chooses among whole-picture readings that are each defensible. */
export function findPoses(matte: Matte, sheet: Sheet, corrections: Corrections, expected?: number): Found {
  const connected = partsOf(matte, sheet);
  const read = (reading: Reading): Found => {
    const unfused = cutFused(connected, matte, reading);
    const parts = largestFirst(unfused.parts);
    const territory = territoryOf(parts, matte);
    const gathering =
      parts.length > 0 ? gatherPoses(parts, linksOf(territory), sheet, reading) : { poses: [], doubts: [] };
    const touched = (area: Rect): Gathering['doubts'][number] => ({
      message: 'Two poses touch here and were cut apart.',
      area,
    });
    gathering.doubts.push(
      ...unfused.seams.map(touched),
      ...(reading.doubt ? [{ message: reading.doubt }] : []),
    );
    return { parts, territory, ...reassign(gathering, parts, matte, corrections) };
  };

  const plain = read(PLAIN_READING);
  if (expected === undefined || plain.poses.length === expected || plain.poses.length >= MOST_POSES)
    return plain;
  for (const reading of plain.poses.length < expected ? READINGS_WITH_MORE : READINGS_WITH_FEWER) {
    // Effects swell, so a large one is no sign of two that overlap.
    if (sheet.assetType === 'effect' && reading.thickestJoin > PLAIN_READING.thickestJoin) continue;
    const other = read(reading);
    if (other.poses.length === expected) return other;
  }
  return plain;
}
