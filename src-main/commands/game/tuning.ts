import { z } from 'zod';
import type { Animation } from '../../../src-core/assets/request';
import {
  isTuned,
  type TunedFrame,
  tunedDuration,
  type Tuning,
  withLoop,
} from '../../../src-core/assets/tuning';
import { StudioError } from '../../../src-core/errors';
import { reelOfAsset } from '../../../src-core/export/from-asset';
import { eventSchema } from '../../../src-core/export/options';
import { framesOf, loops, type Reel } from '../../../src-core/export/reel';
import { rounded } from '../../../src-core/numbers';
import { Asset } from '../../engine/assets/asset';
import { inspect } from '../../engine/assets/inspection';
import { tuningOf } from '../../engine/assets/packing';
import { defineCommand } from '../../engine/dispatch/command';
import { assetArgument, longId } from '../arguments';
import { exportsAfterwards } from '../exports/asset';
import { offset } from '../sprites/arguments';
import { paged } from '../sprites/pages';

const MAX_EVENTS_OF_A_FRAME = 4;

const fraction = z.number().min(0).max(1);
const changeFields = {
  anchor: z
    .strictObject({ x: fraction, y: fraction })
    .optional()
    .describe('The pivot, in fractions of the frame from its top left.'),
  duration: z
    .number()
    .int()
    .min(0)
    .max(60_000)
    .optional()
    .describe("Milliseconds. 0 follows the animation's fps again."),
};

const input = z.strictObject({
  asset: assetArgument,
  animation: longId.optional().describe('Default: all of them.'),
  reset: z.boolean().default(false).describe('First drops its tuned anchors and durations. Default false.'),
  loop: z.boolean().optional(),
  ...changeFields,
  frames: z
    .array(
      z.strictObject({
        index: z.number().int().min(0).describe('From 0.'),
        ...changeFields,
        events: z
          .array(eventSchema.strict())
          .max(MAX_EVENTS_OF_A_FRAME)
          .optional()
          .describe("Replaces the frame's events."),
      }),
    )
    .max(240)
    .default([])
    .describe('Single frames of the animation.'),
});

function retuned(
  { name, frames, fps }: Animation,
  before: Map<string, TunedFrame>,
  args: z.output<typeof input>,
): TunedFrame[] {
  const beyond = args.frames.find(({ index }) => index >= frames.length);
  if (beyond)
    throw new StudioError(
      'not_found',
      `${name} has no frame ${beyond.index}.`,
      `Give an index from 0 to ${frames.length - 1}.`,
    );
  return frames.map((frame, index) => {
    const own = args.frames.findLast((change) => change.index === index);
    const kept = args.reset ? undefined : before.get(frame);
    return {
      frame,
      anchor: own?.anchor ?? args.anchor ?? kept?.anchor,
      duration: tunedDuration(fps, (own?.duration ?? args.duration ?? kept?.duration) || undefined),
      events: own?.events ?? before.get(frame)?.events,
    };
  });
}

export async function reelOf(asset: Asset, tuning: Tuning): Promise<Reel> {
  return reelOfAsset(asset.name, asset.request, await inspect(asset), tuning);
}

export const tune = defineCommand({
  name: 'aisprite_studio_tune',
  title: 'Tune timing and anchor',
  toolset: 'assets',
  effect: 'writes',
  idempotent: true,
  description:
    "Sets an animation's anchor (pivot), frame durations, looping and frame events (footstep, hit) for every export. Approval is of pixels, so it stays.",
  input,
  async run(args, context) {
    if (args.frames.length > 0 && !args.animation)
      throw new StudioError(
        'invalid_arguments',
        'frames count within one animation.',
        'Name it with animation.',
      );
    const asset = await Asset.open(context, args.asset);
    const chosen = args.animation ? [asset.animation(args.animation)] : asset.animations;
    let { frames, graph } = await tuningOf(asset);
    const byFrame = new Map(frames.map((tuned) => [tuned.frame, tuned]));
    for (const animation of chosen) {
      for (const tuned of retuned(animation, byFrame, args)) byFrame.set(tuned.frame, tuned);
      if (args.loop !== undefined) graph = withLoop(graph, animation.name, args.loop);
    }
    frames = [...byFrame.values()].filter(isTuned);
    asset.saveLedger({ tuning: { frames, graph } });
    return { asset: asset.name, animations: chosen.length, exported: exportsAfterwards(asset) };
  },
});

export const getTuning = defineCommand({
  name: 'aisprite_studio_get_tuning',
  title: 'Read timing and anchor',
  toolset: 'assets',
  effect: 'reads',
  description: "An animation's looping, and each frame's duration, anchor and events, as exports get them.",
  input: z.strictObject({ asset: assetArgument, animation: longId, offset }),
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const reel = await reelOf(asset, await tuningOf(asset));
    const clip = reel.clips[asset.animations.indexOf(asset.animation(args.animation))];
    const frames = paged(
      'frames',
      framesOf(reel, clip),
      args.offset,
      ({ duration, anchor, events }, index) => ({
        index,
        duration: rounded(duration, 2),
        anchor,
        events: events.length > 0 ? events : undefined,
      }),
    );
    return { animation: clip.name, loop: loops(clip), ...frames };
  },
});
