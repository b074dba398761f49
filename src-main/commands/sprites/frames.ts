import { z } from 'zod';
import { deleteFrame, duplicateFrame, insertFrame, moveFrame } from '../../../src-core/editing/frames';
import { DEFAULT_DURATION } from '../../../src-core/sprite/create';
import { LIMITS } from '../../../src-core/sprite/limits';
import type { Frame } from '../../../src-core/sprite/model';
import { confirm, duration, flag, frameNumber, offset } from './arguments';
import { spriteEdit, spriteQuery, toolset } from './define';
import { describeFrame } from './describe';
import { invalid } from './lookup';
import { paged } from './pages';
import type { Session } from './session';
import { tagTools } from './tags';

const EXTEND = 'Whether a tag that ends at the frame before takes the new one in.';

function activated(frame: Frame, session: Session): number {
  session.moveTo({ frame: frame.id });
  return session.numberOf(frame);
}

const listFrames = spriteQuery({
  name: 'list_frames',
  description: 'Lists the frames with their durations, and counts how many there are.',
  input: { offset },
  look: (args, { sprite }) => paged('frames', sprite.frames, args.offset, describeFrame),
});

const selectFrame = spriteEdit({
  name: 'select_frame',
  description: "Makes a frame your active one. Nobody else's changes.",
  effect: 'reads',
  input: { frameNumber },
  edit: (args, session) => ({ activeFrame: activated(session.frame(args.frameNumber), session) }),
});

const createFrame = spriteEdit({
  name: 'create_frame',
  description: 'Adds or inserts an empty frame, which becomes your active one.',
  input: {
    afterFrame: frameNumber.optional().describe('Default: the last.'),
    duration: duration
      .optional()
      .describe(`Milliseconds. Default ${DEFAULT_DURATION}; in an asset, that of the frame before.`),
    extendTags: z.boolean().optional().describe(`${EXTEND} Default false; true in an asset.`),
  },
  edit(args, session) {
    const isAsset = session.document.about.source?.kind === 'asset';
    const before = session.frame(args.afterFrame ?? session.sprite.frames.length);
    const lasts = args.duration ?? (isAsset ? before.duration : DEFAULT_DURATION);
    return {
      createdFrameNumber: activated(
        insertFrame(session.draft, before, lasts, args.extendTags ?? isAsset),
        session,
      ),
    };
  },
});

const duplicate = spriteEdit({
  name: 'duplicate_frame',
  description: 'Inserts a copy of a frame right after it, which becomes your active one.',
  input: { frameNumber, extendTags: flag(EXTEND, true) },
  edit: (args, session) => ({
    newFrameNumber: activated(
      duplicateFrame(session.draft, session.frame(args.frameNumber), args.extendTags),
      session,
    ),
  }),
});

const remove = spriteEdit({
  name: 'delete_frame',
  description:
    'Removes a frame. Tags shrink, and one that held only this frame goes too. For several, use run_edits, the last frame first.',
  input: { frameNumber, confirm },
  edit(args, session) {
    deleteFrame(session.draft, session.frame(args.frameNumber));
    return { framesCount: session.sprite.frames.length };
  },
});

const move = spriteEdit({
  name: 'move_frame',
  description:
    'Reorders frames: moves one, with its cels and duration, to another number. Tags keep their numbers.',
  input: { fromFrame: frameNumber, toFrame: frameNumber },
  edit: (args, session) =>
    moveFrame(session.draft, session.frame(args.fromFrame), session.frameIndex(args.toFrame)),
});

const setFrameDuration = spriteEdit({
  name: 'set_frame_duration',
  description: 'Sets the delay of one frame: how long it is held.',
  input: { frameNumber, durationMs: duration },
  edit: (args, session) =>
    session.draft.update('frames', session.frame(args.frameNumber), { duration: args.durationMs }),
});

interface Timing {
  durations?: { frameNumber: number; durationMs: number }[];
  fromFrame?: number;
  toFrame?: number;
  durationMs?: number;
  fps?: number;
}

function timingsOf(
  { durations, fromFrame, toFrame, durationMs, fps }: Timing,
  session: Session,
): Map<Frame, number> {
  const lasts = fps ? 1000 / fps : durationMs;
  if (!durations && fromFrame && toFrame && lasts && !(fps && durationMs))
    return new Map(session.range(fromFrame, toFrame).map((frame) => [frame, lasts]));
  if (!durations || (fromFrame ?? toFrame ?? lasts)) {
    throw invalid(
      'The arguments mix or miss parts of the two forms.',
      'Give durations alone, or fromFrame, toFrame and one of durationMs and fps.',
    );
  }
  const timings = new Map(durations.map((entry) => [session.frame(entry.frameNumber), entry.durationMs]));
  if (timings.size < durations.length)
    throw invalid('durations names a frame twice.', 'Give each frame once.');
  return timings;
}

const setFrameDurations = spriteEdit({
  name: 'set_frame_durations',
  description:
    'Sets the speed, timing or frame rate of an animation, to play faster or slower: give durations, or fromFrame and toFrame with durationMs or fps.',
  input: {
    durations: z
      .array(z.strictObject({ frameNumber, durationMs: duration }))
      .min(1)
      .max(LIMITS.frames)
      .optional(),
    fromFrame: frameNumber.optional(),
    toFrame: frameNumber.optional(),
    durationMs: duration.optional(),
    fps: z.number().min(0.1).max(1000).optional().describe('Frames a second, kept exact.'),
  },
  edit(args, session) {
    const timings = timingsOf(args, session);
    for (const [frame, lasts] of timings) session.draft.update('frames', frame, { duration: lasts });
    return { framesTimed: timings.size };
  },
});

export const frames = toolset('frames', [
  listFrames,
  selectFrame,
  createFrame,
  duplicate,
  remove,
  move,
  setFrameDuration,
  setFrameDurations,
  ...tagTools,
]);
