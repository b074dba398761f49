// The twelve rules on how frames follow each other. It holds five frames at a time, however long the animation.
import { imageAt } from '../editing/cels';
import { median, percent, rounded } from '../numbers';
import { centreOf } from '../painting/warp';
import { type Point, type Rect, unionOf } from '../pixels/bitmap';
import type { Checkpoint } from '../progress';
import { renderFrame } from '../rendering/render';
import type { Colour, Raster, Sprite } from '../sprite/model';
import { clearValueOf, contentBounds, rasterOf } from '../sprite/raster';
import {
  colourCountsOf,
  type Difference,
  differenceOf,
  differenceWithin,
  distanceBetween,
  type Mass,
  massOf,
} from './measures';
import { idOf, type Remark, warningsFirst } from './remark';
import { isSeamOpen } from './seam';
import { TEMPORAL_RULES, type TemporalRuleId } from './temporal-rules';

export type Track = (Point & { frameNumber: number })[];

export interface TemporalOptions {
  loops: boolean;
  rigidRegions?: (Rect & { id: string })[];
  contactPoints?: { id: string; positions: Track; maxDisplacement?: number }[];
  maxContactPointDisplacement?: number;
  pixelDiffThreshold?: number;
  maxAdjacentChangeRatio?: number;
  maxCenterShift?: number;
  maxAreaChangeRatio?: number;
  maxCelPositionJump?: number;
  rigidTolerance?: number;
}

export interface FrameMeasures {
  index: number;
  mass: Mass | null;
  /** From the frame before; 0 for the first. */
  changedPixels: number;
  centreShift: number;
}

export interface TemporalAnalysis {
  remarks: Remark<TemporalRuleId>[];
  frames: FrameMeasures[];
}

interface Shot {
  index: number;
  picture: Raster;
  mass: Mass | null;
  /** Of each layer's cel. */
  middles: (Point | null)[];
}

/** Shares of the canvas's longer side. */
const SHARE = { centre: 0.4, bounds: 0.5, cel: 0.5 };
const SMALLEST_AREA = 8;
const OWN_COLOURS_ALLOWED = 4;
const SOFT_ART_COLOURS = 256;
const TIMES_A_STUTTER = 10;
const TIMES_MEDIAN_DURATION = 3.5;
const LEAST_SEAM_SHIFT = 1.5;

class Analysis {
  readonly remarks = new Map<string, Remark<TemporalRuleId>>();
  readonly frames: FrameMeasures[] = [];
  private readonly limits: Required<TemporalOptions>;
  private readonly side: number;
  /** The one frame that has each colour, or -1 for several. */
  private readonly owners = new Map<Colour, number>();
  private isSoft = false;

  constructor(
    private readonly sprite: Sprite,
    options: TemporalOptions,
  ) {
    this.side = Math.max(sprite.width, sprite.height);
    this.limits = {
      loops: options.loops,
      rigidRegions: options.rigidRegions ?? [],
      contactPoints: options.contactPoints ?? [],
      maxContactPointDisplacement: options.maxContactPointDisplacement ?? 0,
      pixelDiffThreshold: options.pixelDiffThreshold ?? 0,
      maxAdjacentChangeRatio: options.maxAdjacentChangeRatio ?? 0.85,
      maxCenterShift: options.maxCenterShift ?? SHARE.centre * this.side,
      maxAreaChangeRatio: options.maxAreaChangeRatio ?? 0.6,
      maxCelPositionJump: options.maxCelPositionJump ?? SHARE.cel * this.side,
      rigidTolerance: options.rigidTolerance ?? 0,
    };
  }

  shoot(index: number): Shot {
    const { sprite } = this;
    const picture = rasterOf(renderFrame(sprite, index));
    const colours = this.isSoft ? [] : [...colourCountsOf(picture, SOFT_ART_COLOURS).keys()];
    this.isSoft ||= colours.length > SOFT_ART_COLOURS;
    for (const colour of colours)
      this.owners.set(colour, (this.owners.get(colour) ?? index) === index ? index : -1);
    // A cel's corner says nothing, since cels grow as they are painted.
    const middles = sprite.layers.map((layer) => {
      const image =
        layer.kind === 'image' && layer.visible && imageAt(sprite, { layer, frame: sprite.frames[index] });
      const bounds = image && contentBounds(image, clearValueOf(sprite));
      return bounds ? centreOf(bounds) : null;
    });
    return { index, picture, mass: massOf(picture), middles };
  }

  differenceBetween(from: Shot, to: Shot): Difference {
    return differenceOf(from.picture, to.picture, this.limits.pixelDiffThreshold);
  }

  step(from: Shot, to: Shot, difference: Difference): void {
    const { limits } = this;
    const frames = [from.index, to.index];
    const box = to.mass?.bounds ?? from.mass?.bounds ?? null;
    const centreShift = shiftBetween(from, to);
    this.frames.push({ index: to.index, mass: to.mass, changedPixels: difference.count, centreShift });
    if (difference.count === 0 && from.index !== to.index)
      this.note(
        'unexpected_duplicate_frame',
        frames.toSorted((a, b) => a - b),
        box,
        'The frames are the same.',
      );
    if (difference.ratio > limits.maxAdjacentChangeRatio)
      this.note(
        'adjacent_pixel_diff_spike',
        frames,
        difference.bounds,
        `${percent(difference.ratio)} of the canvas changes.`,
        { changeRatio: difference.ratio },
      );
    if (centreShift > limits.maxCenterShift)
      this.note('visual_center_jump', frames, box, `The centre moves ${rounded(centreShift, 1)} px.`, {
        centerShift: centreShift,
      });
    this.compareSizes(from, to, box);
    for (const { id, ...area } of limits.rigidRegions) {
      const { ratio } = differenceWithin(area, from.picture, to.picture, limits.pixelDiffThreshold);
      if (ratio > limits.rigidTolerance)
        this.note('rigid_region_instability', frames, area, `${percent(ratio)} of ${id} changes.`, {
          changeRatio: ratio,
        });
    }
    for (const [at, middle] of to.middles.entries()) {
      const jump = middle && from.middles[at] ? distanceBetween(middle, from.middles[at]) : 0;
      if (jump > limits.maxCelPositionJump)
        this.note(
          'anomalous_cel_position_jump',
          frames,
          pixelAt(middle!),
          `The cel of ${this.sprite.layers[at].name} moves ${rounded(jump, 1)} px.`,
          { jump },
        );
    }
  }

  flicker(before: Shot, shot: Shot, after: Shot, into: Difference, outOf: Difference): void {
    const { width, height } = shot.picture;
    const specks: Rect[] = [];
    const isAlone = (x: number, y: number): boolean => {
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          const at = row * width + column;
          if ((row !== y || column !== x) && (into.changed[at] || outOf.changed[at])) return false;
        }
      }
      return true;
    };
    for (let at = into.changed.indexOf(1); at >= 0; at = into.changed.indexOf(1, at + 1)) {
      if (!outOf.changed[at] || before.picture.values[at] !== after.picture.values[at]) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      if (isAlone(x, y)) specks.push(pixelAt({ x, y }));
    }
    if (specks.length === 0) return;
    const detail = `${specks.length} lone ${specks.length === 1 ? 'pixel shows' : 'pixels show'} for this frame only, the first at ${specks[0].x}, ${specks[0].y}.`;
    this.note('isolated_pixel_flicker', [shot.index], unionOf(specks), detail, { pixels: specks.length });
  }

  seam(last: Shot, first: Shot, difference: Difference): void {
    const { limits, frames: steps } = this;
    const frames = [last.index, first.index];
    const shift = shiftBetween(last, first);
    const shifts = steps.slice(1).map(({ centreShift }) => centreShift);
    const standsOut = isSeamOpen(shift, shifts, LEAST_SEAM_SHIFT);
    if (difference.count === 0 && steps.length > 2)
      this.note(
        'unexpected_duplicate_frame',
        frames,
        first.mass?.bounds ?? null,
        'The last frame repeats the first, so the loop stalls.',
      );
    if (!standsOut && shift <= limits.maxCenterShift && difference.ratio <= limits.maxAdjacentChangeRatio)
      return;
    const detail = `Going back to the start, the centre moves ${rounded(shift, 1)} px and ${percent(difference.ratio)} of the canvas changes.`;
    this.note('loop_continuity_mismatch', frames, difference.bounds, detail, {
      centerShift: shift,
      changeRatio: difference.ratio,
    });
  }

  /** A step that is tiny between two large ones. An artist may mean it. */
  private stutters(): void {
    const [rule, { frames: steps }] = ['unexpected_duplicate_frame' as const, this];
    for (let at = 1; at < steps.length; at++) {
      const { index, changedPixels, mass } = steps[at];
      const beside = [at - 1, at + 1]
        .filter((other) => other > 0 && other < steps.length)
        .map((other) => steps[other].changedPixels);
      if (changedPixels === 0 || beside.length === 0 || Math.min(...beside) < TIMES_A_STUTTER * changedPixels)
        continue;
      const detail = `Only ${changedPixels} px change, against ${Math.min(...beside)} in the step beside it, so it may stutter.`;
      const frames = [steps[at - 1].index, index];
      const remark = {
        rule,
        severity: 'info' as const,
        frames,
        area: mass?.bounds ?? null,
        detail,
        hint: TEMPORAL_RULES[rule].hint,
      };
      this.remarks.set(idOf(remark), remark);
    }
  }

  finish(indexes: number[]): void {
    const own = new Map<number, number>();
    for (const index of this.isSoft || indexes.length < 2 ? [] : this.owners.values())
      own.set(index, (own.get(index) ?? 0) + 1);
    const usual = median(indexes.map((index) => this.sprite.frames[index].duration));
    this.stutters();
    for (const index of indexes) {
      const [colours, { duration }] = [own.get(index) ?? 0, this.sprite.frames[index]];
      if (colours > OWN_COLOURS_ALLOWED)
        this.note('palette_variation', [index], null, `${colours} of its colours are in no other frame.`, {
          colours,
        });
      if (Math.max(duration / usual, usual / duration) > TIMES_MEDIAN_DURATION)
        this.note(
          'duration_inconsistency',
          [index],
          null,
          `It lasts ${rounded(duration, 1)} ms, and most last ${rounded(usual, 1)}.`,
          { durationMs: duration },
        );
    }
    for (const { id, positions, maxDisplacement = this.limits.maxContactPointDisplacement } of this.limits
      .contactPoints) {
      positions.slice(1).forEach((position, at) => {
        const [moved, frames] = [
          distanceBetween(position, positions[at]),
          [positions[at].frameNumber - 1, position.frameNumber - 1],
        ];
        if (moved > maxDisplacement)
          this.note(
            'contact_point_displacement',
            frames,
            pixelAt(position),
            `${id} slides ${rounded(moved, 1)} px.`,
            { displacement: moved },
          );
      });
    }
  }

  private compareSizes(from: Shot, to: Shot, box: Rect | null): void {
    const frames = [from.index, to.index];
    const [before, after] = [from.mass?.area ?? 0, to.mass?.area ?? 0];
    const areaChange = Math.abs(after - before) / Math.max(before, after);
    if (Math.max(before, after) > SMALLEST_AREA && areaChange > this.limits.maxAreaChangeRatio)
      this.note('occupied_area_spike', frames, box, `The visible pixels go from ${before} to ${after}.`, {
        areaChangeRatio: areaChange,
      });
    const [one, other] = [from.mass?.bounds, to.mass?.bounds];
    const growth =
      one && other ? Math.max(Math.abs(one.width - other.width), Math.abs(one.height - other.height)) : 0;
    if (growth > SHARE.bounds * this.side)
      this.note('bounds_change_spike', frames, box, `The outline's box changes by ${growth} px.`, { growth });
  }

  /** A clip may play the same step several times. */
  private note(
    rule: TemporalRuleId,
    frames: number[],
    area: Rect | null,
    detail: string,
    metrics?: Record<string, number>,
  ): void {
    const { severity, hint } = TEMPORAL_RULES[rule];
    const remark = { rule, severity, frames, area, detail, hint, metrics };
    this.remarks.set(idOf(remark), remark);
  }
}

function pixelAt({ x, y }: Point): Rect {
  return { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 };
}

function shiftBetween(from: Shot, to: Shot): number {
  return from.mass && to.mass ? distanceBetween(from.mass.centre, to.mass.centre) : 0;
}

/** `order` is frame indexes as they play. */
export function analyseTemporal(
  sprite: Sprite,
  order: number[],
  options: TemporalOptions,
  checkpoint: Checkpoint,
): TemporalAnalysis {
  const analysis = new Analysis(sprite, options);
  const first = analysis.shoot(order[0]);
  analysis.frames.push({ index: first.index, mass: first.mass, changedPixels: 0, centreShift: 0 });
  let opening: { to: Shot; difference: Difference } | undefined;
  let before: { from: Shot; difference: Difference } | undefined;
  let shot = first;
  for (const [done, index] of order.slice(1).entries()) {
    checkpoint(done / order.length);
    const next = analysis.shoot(index);
    const difference = analysis.differenceBetween(shot, next);
    analysis.step(shot, next, difference);
    if (before) analysis.flicker(before.from, shot, next, before.difference, difference);
    opening ??= { to: next, difference };
    before = { from: shot, difference };
    shot = next;
  }
  if (options.loops && opening && before) {
    const difference = analysis.differenceBetween(shot, first);
    analysis.seam(shot, first, difference);
    // With two frames every change is one that goes back.
    if (order.length > 2) {
      analysis.flicker(before.from, shot, first, before.difference, difference);
      analysis.flicker(shot, first, opening.to, difference, opening.difference);
    }
  }
  analysis.finish([...new Set(order)]);
  return { remarks: warningsFirst([...analysis.remarks.values()]), frames: analysis.frames };
}
