export const LINT_HINTS = {
  orphan_pixel: 'Erase it, or join it to a cluster.',
  broken_outline: "Close the gap in the outline's colour.",
  banding: 'Merge two of the stripes, or vary their thickness.',
  pillow_shading: 'Light it from one side, and shade the other.',
  symmetry_drift: 'Make the two sides the same.',
  tile_seam: 'Shift it by half with wrapping, and mend the line in the middle.',
};

export type LintRule = keyof typeof LINT_HINTS;

export const LINT_RULES = Object.keys(LINT_HINTS) as LintRule[];
