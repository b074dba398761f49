import { type Remark, warningsFirst } from '../motion/remark';
import { sameRect } from '../pixels/bitmap';
import type { Colour, Raster } from '../sprite/model';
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
  const counts = new Map<Colour, number>();
  for (const colour of picture.values) {
    if (colour !== 0 && counts.set(colour, (counts.get(colour) ?? 0) + 1).size > MOST_PIXEL_ART_COLOURS)
      return null;
  }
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
  // A speck also upsets the symmetry, but is one fault.
  const specks = remarks.filter(({ rule }) => rule === 'orphan_pixel');
  const isEcho = ({ rule, area }: Remark): boolean =>
    rule === 'symmetry_drift' && specks.some((speck) => sameRect(speck.area, area));
  return warningsFirst(remarks.filter((remark) => !isEcho(remark)));
}
