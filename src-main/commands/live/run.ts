// Steering a live painting. The agent and the person who watches use the same commands.
import { z } from 'zod';
import { apply } from '../../../src-core/changes/apply';
import { checkUndoableSince, undoOf } from '../../../src-core/changes/history';
import { StudioError } from '../../../src-core/errors';
import {
  checkNotPaused,
  DELAYS_MS,
  isUnderWay,
  type LiveRun,
  nextStageOf,
  SPEEDS,
  STAGES,
} from '../../../src-core/workflow/live-run';
import { text } from '../../../src-core/workflow/model';
import { viewArguments } from '../craft/looking';
import { confirm, flag } from '../sprites/arguments';
import { spriteQuery } from '../sprites/define';
import { invalid } from '../sprites/lookup';
import type { Session } from '../sprites/session';
import { dropSnapshots, liveRunOf, takeSnapshot } from './snapshots';

const speed = z.enum(SPEEDS);

function statusOf(run: LiveRun): object {
  return {
    active: isUnderWay(run),
    livePaintingId: run.id,
    title: run.title,
    state: run.state,
    speed: run.speed,
    recommendedDelayMs: DELAYS_MS[run.speed],
    stages: run.stages,
    completedStages: run.done.map(({ stage }) => stage),
    openStage: run.open?.stage ?? null,
    nextStage: isUnderWay(run) && !run.open ? nextStageOf(run) : null,
    initialSnapshotId: run.id,
    snapshotId: run.done.at(-1)?.snapshotId ?? run.id,
  };
}

function steered(session: Session, change: (run: LiveRun) => Partial<LiveRun>): object {
  const { request, caller } = session.desk;
  const run = liveRunOf(session);
  if (run.request === request) return statusOf(run);
  if (!isUnderWay(run))
    throw new StudioError(
      'not_allowed',
      `The live painting is ${run.state}.`,
      'Use start_live_painting for another.',
    );
  if (run.isHeldByPerson && !caller.via) checkNotPaused(run);
  const live = { ...run, ...change(run), request };
  session.document.update({ live });
  return statusOf(live);
}

function checkBetweenStages({ open }: LiveRun): void {
  if (open) throw invalid(`The stage ${open.stage} is still open.`, 'Use complete_live_painting_stage.');
}

function hasPaintedSince(revision: number, author: string, { document }: Session): boolean {
  return document.history.done.some(({ change }) => change.author === author && change.revision > revision);
}

const start = spriteQuery({
  name: 'start_live_painting',
  description:
    'Begins a drawing in announced stages, which the person follows in the app and can pause, undo and replay. Until it ends, your edits are taken only inside a stage.',
  effect: 'edits',
  input: {
    title: text(120),
    speed: speed.default('normal'),
    commentaryMode: flag('Makes each stage need a comment.'),
    stages: z
      .array(z.enum(STAGES))
      .min(1)
      .max(STAGES.length)
      .optional()
      .describe('In your order. Default: all.'),
    ...viewArguments,
  },
  look({ title, commentaryMode, stages = [...STAGES], frameNumber, layerName, ...args }, session) {
    const { desk, document } = session;
    const { request: id, caller } = desk;
    const earlier = document.about.live;
    if (earlier?.id === id) return statusOf(earlier);
    if (new Set(stages).size < stages.length) throw invalid('A stage is named twice.', 'Name each once.');
    if (isUnderWay(earlier))
      throw new StudioError(
        'already_exists',
        `The live painting "${earlier.title}" is under way.`,
        'Finish or cancel it first.',
      );
    takeSnapshot(id, { frameNumber, layerName }, session);
    const progress = { state: 'active' as const, isHeldByPerson: false, done: [], open: null, request: id };
    const live = {
      id,
      title,
      author: caller.name,
      speed: args.speed,
      commentaryMode,
      stages,
      frameNumber,
      layerName,
      ...progress,
    };
    document.update({ live });
    if (earlier) dropSnapshots([earlier.id, ...earlier.done.map(({ snapshotId }) => snapshotId)], session);
    return statusOf(live);
  },
});

const status = spriteQuery({
  name: 'get_live_painting_status',
  description:
    'Says how the live painting stands: its state, the finished stages, the next one, and how long to wait between edits.',
  input: {},
  look: (_, { document: { about } }) => (about.live ? statusOf(about.live) : { active: false }),
});

const beginStage = spriteQuery({
  name: 'begin_live_painting_stage',
  description:
    'Opens the next stage of the live painting. Make its edits, as many as it takes, and then complete it.',
  effect: 'edits',
  input: { stage: z.enum(STAGES), description: text(1000), comment: text(500).optional() },
  look: ({ stage, description, comment }, session) =>
    steered(session, (run) => {
      checkNotPaused(run);
      checkBetweenStages(run);
      const next = nextStageOf(run);
      if (stage !== next)
        throw invalid(
          next ? `The next stage is ${next}.` : 'All stages are done.',
          'Keep to the order of the run.',
        );
      if (run.commentaryMode && !comment) throw invalid('This run has a commentary.', 'Give a comment.');
      // A new conversation may take up a run that another has left.
      return {
        author: session.desk.caller.name,
        open: { stage, description, comment, revision: session.document.history.revision },
      };
    }),
});

const completeStage = spriteQuery({
  name: 'complete_live_painting_stage',
  description: 'Closes the open stage of the live painting, and shows its snapshot.',
  effect: 'edits',
  input: viewArguments,
  look: (args, session) =>
    steered(session, ({ open, done, author, frameNumber, layerName }) => {
      if (!open) throw invalid('No stage is open.', 'Use begin_live_painting_stage.');
      if (!hasPaintedSince(open.revision, author, session))
        throw invalid(`Nothing has been drawn in ${open.stage}.`, 'Make an edit first.');
      const snapshotId = session.desk.request;
      takeSnapshot(
        snapshotId,
        { frameNumber: args.frameNumber ?? frameNumber, layerName: args.layerName ?? layerName },
        session,
      );
      return { open: null, done: [...done, { ...open, snapshotId }] };
    }),
});

const pause = spriteQuery({
  name: 'pause_live_painting',
  description: 'Holds the live painting: its edits are refused until it continues.',
  effect: 'edits',
  input: {},
  look: (_, session) =>
    steered(session, () => ({ state: 'paused', isHeldByPerson: session.desk.caller.via !== null })),
});

const resume = spriteQuery({
  name: 'continue_live_painting',
  description: 'Resumes a live painting that you have paused. Only the person lifts a pause of theirs.',
  effect: 'edits',
  input: {},
  look: (_, session) => steered(session, () => ({ state: 'active', isHeldByPerson: false })),
});

const setSpeed = spriteQuery({
  name: 'set_live_painting_speed',
  description: 'Changes how long the painter is advised to wait between edits.',
  effect: 'edits',
  input: { speed },
  look: (args, session) => steered(session, () => ({ speed: args.speed })),
});

const cancel = spriteQuery({
  name: 'cancel_live_painting',
  description: 'Ends the live painting early. What was drawn stays.',
  effect: 'edits',
  input: { confirm },
  look: (_, session) => steered(session, () => ({ state: 'cancelled', isHeldByPerson: false, open: null })),
});

const undoStage = spriteQuery({
  name: 'undo_live_painting_stage',
  description:
    'Takes back the open stage of the live painting, or else the latest finished one, which can then be begun again.',
  effect: 'edits',
  input: { confirm },
  look: (_, session) =>
    steered(session, ({ open, done, author }) => {
      const { document, sprite } = session;
      const stage = open ?? done.at(-1);
      if (!stage)
        throw new StudioError(
          'nothing_to_do',
          'No stage has been painted.',
          'Use begin_live_painting_stage.',
        );
      checkUndoableSince(document.history, author, stage.revision);
      while (hasPaintedSince(stage.revision, author, session)) {
        const change = undoOf(document.history, author)!;
        session.keepingPlace(() => apply(sprite, change.patches));
        document.commit(change, null);
      }
      if (!open) dropSnapshots([done.at(-1)!.snapshotId], session);
      return { open: null, done: open ? done : done.slice(0, -1) };
    }),
});

const finish = spriteQuery({
  name: 'finish_live_painting',
  description: 'Ends the live painting once all its stages are done.',
  effect: 'edits',
  input: {},
  look: (_, session) =>
    steered(session, (run) => {
      checkBetweenStages(run);
      const next = nextStageOf(run);
      if (next)
        throw invalid(`The stage ${next} has not been painted.`, 'Paint it, or use cancel_live_painting.');
      return { state: 'completed', isHeldByPerson: false };
    }),
});

export const liveRunTools = [
  start,
  status,
  beginStage,
  completeStage,
  pause,
  resume,
  setSpeed,
  cancel,
  undoStage,
  finish,
];
