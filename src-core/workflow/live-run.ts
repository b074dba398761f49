// A painting that an agent makes in announced stages, while a person watches.
import { z } from 'zod';
import { StudioError } from '../errors';

export const STAGES = [
  'sketch',
  'blocks',
  'silhouette',
  'line',
  'base_colors',
  'shadows',
  'details',
  'polish',
] as const;
export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export const DELAYS_MS = { slow: 900, normal: 350, fast: 100 };

const stageSchema = z.object({
  stage: z.enum(STAGES),
  description: z.string(),
  comment: z.string().optional(),
  /** The sprite's, as the stage began. */
  revision: z.number(),
});

export const liveRunSchema = z.object({
  id: z.string(),
  title: z.string(),
  /** Whose edits it holds to its stages. */
  author: z.string(),
  state: z.enum(['active', 'paused', 'cancelled', 'completed']),
  isHeldByPerson: z.boolean(),
  speed: z.enum(SPEEDS),
  commentaryMode: z.boolean(),
  stages: z.array(z.enum(STAGES)),
  /** What the snapshots show, unless a call says otherwise. */
  frameNumber: z.number().optional(),
  layerName: z.string().optional(),
  /** The first snapshot has the run's id. */
  done: z.array(stageSchema.extend({ snapshotId: z.string() })),
  open: stageSchema.nullable(),
  /** The last that changed it, which a retry must not repeat. */
  request: z.string(),
});

export type LiveRun = z.infer<typeof liveRunSchema>;

export function isUnderWay(run: LiveRun | null): run is LiveRun & { state: 'active' | 'paused' } {
  return run?.state === 'active' || run?.state === 'paused';
}

export function nextStageOf({ stages, done }: LiveRun): LiveRun['stages'][number] | null {
  return stages.at(done.length) ?? null;
}

export function checkNotPaused({ state, isHeldByPerson }: LiveRun): void {
  if (state !== 'paused') return;
  const hint = isHeldByPerson
    ? 'The person holds it. Ask get_live_painting_status in a while.'
    : 'Use continue_live_painting.';
  throw new StudioError('paused', 'The live painting is paused. Nothing was changed.', hint);
}

/** Everybody else edits as usual. */
export function checkLiveEdit(run: LiveRun | null, author: string, kind: 'edit' | 'undo'): void {
  if (!isUnderWay(run) || run.author !== author) return;
  checkNotPaused(run);
  if (kind === 'undo')
    throw new StudioError(
      'not_allowed',
      'A live painting is undone a stage at a time.',
      'Use undo_live_painting_stage.',
    );
  if (!run.open)
    throw new StudioError(
      'not_allowed',
      'Your live painting is between stages. Nothing was changed.',
      'Use begin_live_painting_stage, or finish or cancel the run.',
    );
}
