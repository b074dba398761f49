// Frames made from other frames.
import { z } from 'zod';
import { lockOn } from '../../../src-core/editing/layers';
import {
  type Between,
  insertBetween,
  nearCopiesAmong,
  tweenableLayers,
} from '../../../src-core/motion/sequence';
import { EASINGS, smear, tween } from '../../../src-core/motion/tween';
import type { Frame } from '../../../src-core/sprite/model';
import { clearValueOf } from '../../../src-core/sprite/raster';
import {
  byte,
  duration,
  flag,
  frameNumber,
  inCel,
  inLayer,
  point,
  pointFields,
  whole,
  wholeOr,
} from '../sprites/arguments';
import {
  type EditResult,
  type Given,
  type SpriteCommand,
  spriteEdit,
  type SpriteTool,
} from '../sprites/define';
import { invalid } from '../sprites/lookup';
import type { Session } from '../sprites/session';
import { editsInOrder } from '../sprites/transaction';

const MAX_OPERATIONS = 10_000;

const keyArguments = {
  fromFrame: frameNumber.describe('The new frames follow it.'),
  toFrame: frameNumber.describe('An earlier one closes a loop.'),
  ...inLayer,
  allLayers: flag('Works on every unlocked layer that changes. Otherwise the others copy fromFrame.'),
};

export function nearCopyFields(frames: Frame[], session: Session): object {
  const hint =
    'These hardly differ from a key, since the limbs change shape or move too little. Redraw or delete them.';
  return frames.length > 0 ? { nearCopies: frames.map((frame) => session.numberOf(frame)), hint } : {};
}

function inserted(
  args: z.output<z.ZodObject<typeof keyArguments>> & { durationMs: number },
  session: Session,
  making: Pick<Between, 'count' | 'draw'>,
): object {
  const { sprite, draft } = session;
  const [from, to] = [session.frame(args.fromFrame), session.frame(args.toFrame)];
  if (from === to) throw invalid('The two keys are one frame.', 'Name two frames.');
  const layers = args.allLayers
    ? tweenableLayers(sprite, from, to).filter((layer) => !lockOn(sprite, layer))
    : [session.paintableSlot({ ...args, frameNumber: args.fromFrame }).layer];
  if (layers.length === 0)
    throw invalid('No layer differs between the two frames.', 'Name two different poses.');
  const closesLoop = args.toFrame < args.fromFrame;
  const frames = insertBetween(
    draft,
    { from, to, layers, duration: args.durationMs, ...making },
    from,
    closesLoop,
  );
  session.moveTo({ frame: frames[0].id });
  return {
    generatedFrames: frames.map((frame) => session.numberOf(frame)),
    targetFrameAfterInsertion: session.numberOf(to),
    ...nearCopyFields(nearCopiesAmong(sprite, frames, [from, to]), session),
  };
}

const createTween = spriteEdit({
  name: 'create_pixel_art_tween',
  description:
    'Makes in-between frames, by interpolation from one key pose to another. Clusters move by whole pixels, so nothing blurs and no colour is new. It suits parts that slide by 2 px or more, and does not bend or turn a limb: draw those poses yourself.',
  input: {
    ...keyArguments,
    inBetweenFrames: whole(1, 64),
    durationMs: duration.default(100),
    easing: z.enum(EASINGS).default('ease_in_out'),
  },
  edit: (args, session) =>
    inserted(args, session, {
      count: args.inBetweenFrames,
      draw: (keys) =>
        tween(keys, clearValueOf(session.sprite), args.inBetweenFrames, args.easing, session.desk.checkpoint),
    }),
});

const createSmear = spriteEdit({
  name: 'create_smear_frame',
  description:
    'Inserts one frame of fast motion between two key poses, with streaks behind what moves, as a crisp motion blur.',
  input: {
    ...keyArguments,
    stretch: wholeOr(6, 1, 256, 'The length of the streaks.'),
    durationMs: duration.default(50),
  },
  edit: (args, session) =>
    inserted(args, session, {
      count: 1,
      draw: (keys) => [smear(keys, clearValueOf(session.sprite), args.stretch, session.desk.checkpoint)],
    }),
});

export const makingTools = [createTween, createSmear];

const OPERATIONS = [
  'set_pixels',
  'erase_pixels',
  'set_cel_position',
  'set_cel_opacity',
  'set_frame_duration',
] as const;

/** Each operation's own tool checks them. */
const operationFields = {
  pixels: z.array(z.record(z.string(), z.unknown())),
  points: z.array(point),
  ...pointFields,
  opacity: byte,
  durationMs: duration,
};

const batchInput = {
  operations: z
    .array(z.strictObject({ op: z.enum(OPERATIONS), ...inCel, ...z.object(operationFields).partial().shape }))
    .min(1)
    .max(MAX_OPERATIONS)
    .describe('Each has the arguments of the tool that op names.'),
};

export function batchAnimationEditsOf(
  commands: () => SpriteCommand[],
): SpriteTool<'batch_animation_edits', Given<typeof batchInput>, EditResult> {
  return spriteEdit({
    name: 'batch_animation_edits',
    description:
      'Paints, moves, fades and times many cels and frames as one undo step, or not at all. run_edits takes any edit.',
    input: batchInput,
    ...editsInOrder<z.output<z.ZodObject<typeof batchInput>>>(
      'operations',
      ({ operations }) => operations.map(({ op, ...rest }) => ({ name: op, arguments: rest })),
      // Its own toolset has been allowed, whatever those of its operations are.
      () => commands().map((command) => ({ ...command, toolset: 'animation' })),
    ),
  });
}
