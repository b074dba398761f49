export interface TemporalRule {
  severity: 'warning' | 'info';
  confidence: 'high' | 'medium';
  method: string;
  /** When it is wrong. */
  limitation: string;
  hint: string;
}

export const TEMPORAL_RULES = {
  unexpected_duplicate_frame: {
    severity: 'warning',
    confidence: 'high',
    method: 'Compares neighbouring frames pixel by pixel.',
    limitation: 'A held pose is a duplicate too.',
    hint: 'Redraw one, or delete it and lengthen the other.',
  },
  adjacent_pixel_diff_spike: {
    severity: 'info',
    confidence: 'medium',
    method: 'Counts changed pixels as a share of the canvas.',
    limitation: 'A flash or a cut changes as much.',
    hint: 'Add an in-between, unless it is meant to jump.',
  },
  bounds_change_spike: {
    severity: 'info',
    confidence: 'medium',
    method: 'Compares the boxes round all visible pixels.',
    limitation: 'One far pixel, or a swung weapon, widens the box.',
    hint: 'Look for stray pixels, or ease into the wider pose.',
  },
  visual_center_jump: {
    severity: 'warning',
    confidence: 'high',
    method: 'Follows the centre of the pixels, weighted by alpha.',
    limitation: 'A dash or a teleport moves it on purpose.',
    hint: 'Shift the frame back into line, or add an in-between.',
  },
  occupied_area_spike: {
    severity: 'warning',
    confidence: 'high',
    method: 'Compares the numbers of visible pixels.',
    limitation: 'Effects grow and fade on purpose.',
    hint: 'Check for a missing or hidden cel.',
  },
  isolated_pixel_flicker: {
    severity: 'warning',
    confidence: 'medium',
    method: 'Finds pixels that change for one frame while all round them stays.',
    limitation: 'A glint or a one-pixel blink does the same.',
    hint: 'Give those pixels the colour that they have in the frames on either side.',
  },
  palette_variation: {
    severity: 'info',
    confidence: 'medium',
    method: 'Counts the colours that no other frame has.',
    limitation: 'It passes over art with soft edges, where every frame has some.',
    hint: "Use replace_color to bring them back to the animation's palette.",
  },
  rigid_region_instability: {
    severity: 'warning',
    confidence: 'high',
    method: 'Counts changed pixels inside the given region.',
    limitation: 'The region does not follow the body.',
    hint: 'Copy that part from the frame before.',
  },
  contact_point_displacement: {
    severity: 'warning',
    confidence: 'high',
    method: 'Measures between the given positions.',
    limitation: 'It trusts those positions.',
    hint: 'Keep the planted foot or hand on its spot.',
  },
  loop_continuity_mismatch: {
    severity: 'warning',
    confidence: 'medium',
    method: 'Compares the step from the last frame to the first with the limits, and with the other steps.',
    limitation: 'Some loops start afresh on purpose.',
    hint: 'End one small step before the first frame.',
  },
  duration_inconsistency: {
    severity: 'info',
    confidence: 'high',
    method: 'Compares each duration with the median.',
    limitation: 'Holds and impacts are timed so on purpose.',
    hint: 'Even it out with set_frame_durations, unless it is a hold.',
  },
  anomalous_cel_position_jump: {
    severity: 'warning',
    confidence: 'medium',
    method: "Follows the middle of what each layer's cels show.",
    limitation: 'A projectile moves so on purpose.',
    hint: 'Move the cel back with set_cel_position.',
  },
} satisfies Record<string, TemporalRule>;

export type TemporalRuleId = keyof typeof TEMPORAL_RULES;
