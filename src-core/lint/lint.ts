import { colourCountsOf } from '../motion/measures';
import { type Remark, warningsFirst } from '../motion/remark';
import { grownBy, sameRect } from '../pixels/bitmap';
import type { Colour, Raster } from '../sprite/model';
import { contentBounds, readArea } from '../sprite/raster';
import { type Fault, Grid } from './grid';
import { findOrphans } from './orphans';
import { findOutlineGaps } from './outline';
import { LINT_HINTS, LINT_RULES, type LintRule } from './rules';
import { findBanding, findPillows } from './shading';
import { findAsymmetry, findSeams } from './symmetry';

/** Painted art has more, and none of these rules holds for it. */
export const MOST_PIXEL_ART_COLOURS = 256;

const FINDERS: Record<LintRule, (grid: Grid, counts: Map<Colour, number>) => Fault[]> = {
  orphan_pixel: findOrphans,
  broken_outline: findOutlineGaps,
  banding: findBanding,
  pillow_shading: findPillows,
  symmetry_drift: findAsymmetry,
  tile_seam: findSeams,
};

/** Null for a picture that is not pixel art. */
export function lint(picture: Raster, frameIndex: number): Remark<LintRule>[] | null {
  const counts = colourCountsOf(picture, MOST_PIXEL_ART_COLOURS);
  if (counts.size > MOST_PIXEL_ART_COLOURS) return null;
  const grid = new Grid(picture);
  const remarks = LINT_RULES.flatMap((rule) =>
    FINDERS[rule](grid, counts).map(({ area, detail, isDoubtful }): Remark<LintRule> => ({
      rule,
      severity: isDoubtful ? 'info' : 'warning',
      frames: [frameIndex],
      area,
      detail,
      hint: LINT_HINTS[rule],
    })),
  );
  // A floating speck is no part of the figure whose symmetry is judged.
  const isOfSpeck = ({ rule, area }: Remark): boolean =>
    rule === 'symmetry_drift' &&
    area!.width * area!.height === 1 &&
    sameRect(area, contentBounds(readArea(picture, grownBy(area!, 1), 0), 0));
  return warningsFirst(remarks.filter((remark) => !isOfSpeck(remark)));
}
