import { z } from 'zod';
import { loops, orderOf } from '../../../src-core/export/reel';
import type { Remark } from '../../../src-core/motion/remark';
import { analyseTemporal, type FrameMeasures } from '../../../src-core/motion/temporal';
import { TEMPORAL_RULES, type TemporalRuleId } from '../../../src-core/motion/temporal-rules';
import { rounded } from '../../../src-core/numbers';
import { drawMarked } from '../../../src-core/rendering/studies';
import { PAGE_BYTES } from '../paging';
import { name, offset, rectFields } from '../sprites/arguments';
import { spriteQuery } from '../sprites/define';
import { invalid } from '../sprites/lookup';
import { pageOf } from '../sprites/pages';
import { clipIn, direction, rangeArguments } from '../sprites/range';
import type { Session } from '../sprites/session';
import { describeRemark, realOr, stampOf, summaryOfRemarks, threshold, track } from './looking';

const MOST_WATCHED = 256;
export const distance = z.number().min(0).max(1_000_000);

function describeFinding(remark: Remark): object {
  const { confidence, method, limitation } = TEMPORAL_RULES[remark.rule as TemporalRuleId] ?? {};
  return { ...describeRemark(remark), confidence, method, limitation };
}

function describeMeasures({ index, mass, changedPixels, centreShift }: FrameMeasures): object {
  const center = mass && { x: rounded(mass.centre.x, 1), y: rounded(mass.centre.y, 1) };
  return {
    frameNumber: index + 1,
    area: mass?.area ?? 0,
    center,
    changedPixels,
    centerShift: rounded(centreShift, 1),
  };
}

/** A page of findings, and a picture on which that page's are marked. */
export function reported(remarks: Remark[], from: number, { sprite, desk }: Session): object {
  const { entries, nextOffset } = pageOf(remarks, from, describeFinding, PAGE_BYTES * 0.55);
  const marked = drawMarked(sprite, remarks.slice(from, from + entries.length));
  if (marked) desk.shown.push(marked);
  return { summary: summaryOfRemarks(remarks), findings: entries, nextOffset };
}

export function checkTracked(tracks: { frameNumber: number }[][], order: number[]): void {
  const stray = tracks.flat().find(({ frameNumber }) => !order.includes(frameNumber - 1));
  if (stray)
    throw invalid(
      `Frame ${stray.frameNumber} is not in the animation.`,
      'Frames count from 1 through the whole sprite.',
    );
}

export const analyzeAnimationTemporal = spriteQuery({
  name: 'analyze_animation_temporal',
  description:
    'Checks an animation for jitter, flicker, jumps, duplicate frames, a bad loop and sliding feet, by twelve rules. Findings are marked on a picture.',
  input: {
    ...rangeArguments,
    direction,
    rigidRegions: z
      .array(z.strictObject({ id: name, ...rectFields }))
      .max(MOST_WATCHED)
      .optional()
      .describe('Parts that must not change.'),
    contactPoints: z
      .array(z.strictObject({ id: name, positions: track, maxDisplacement: distance.optional() }))
      .max(MOST_WATCHED)
      .optional()
      .describe('Planted feet or hands, by frame.'),
    maxContactPointDisplacement: distance.default(0),
    pixelDiffThreshold: threshold,
    maxAdjacentChangeRatio: realOr(0.85, 0, 1),
    maxCenterShift: distance.optional().describe("Default: 0.4 of the canvas's longer side."),
    maxAreaChangeRatio: realOr(0.6, 0, 1),
    maxCelPositionJump: distance.optional().describe("Default: half the canvas's longer side."),
    rigidTolerance: realOr(0, 0, 1),
    checkLoopContinuity: z.boolean().optional().describe('Default true, but for a tag with repeats.'),
    offset,
  },
  look(args, session) {
    const clip = clipIn(args, session);
    const order = orderOf(clip);
    checkTracked(
      (args.contactPoints ?? []).map(({ positions }) => positions),
      order,
    );
    const options = { ...args, loops: args.checkLoopContinuity ?? loops(clip) };
    const { remarks, frames } = analyseTemporal(session.sprite, order, options, session.desk.checkpoint);
    return {
      analysisId: session.desk.request,
      temporalHash: stampOf(clip, session),
      ...reported(remarks, args.offset, session),
      metrics: {
        frameCount: order.length,
        frames: pageOf(frames, 0, describeMeasures, PAGE_BYTES * 0.35).entries,
      },
    };
  },
});
