import { StudioError } from '../errors';
import type { Rect } from '../pixels/bitmap';
import { overlapTest } from './overlap';
import { bytesOf, type Change, invert, paintedBounds, type Patch, pixelCountOf } from './patch';

export const HISTORY_BUDGET = { bytes: 256 * 2 ** 20, steps: 10_000 };
const SUMMARIES_KEPT = 1000;

export interface ChangeSummary extends Pick<Change, 'revision' | 'author' | 'label'> {
  pixelsChanged: number;
  /** Null when more than pixels changed, so that any part of the canvas may have. */
  bounds: Rect | null;
}

interface Step {
  change: Change;
  bytes: number;
  /** For an undone step: whose work has since come in the way of redoing it. */
  blockedBy?: string;
}

/** Plain data, so that it can be journalled. */
export interface History {
  revision: number;
  /** The changes that are in effect, oldest first. */
  done: Step[];
  /** The undos that can be redone, oldest first. */
  undone: Step[];
  bytes: number;
  recent: ChangeSummary[];
}

export function newHistory(): History {
  return { revision: 1, done: [], undone: [], bytes: 0, recent: [] };
}

export function editOf(history: History, author: string, label: string, patches: Patch[]): Change {
  return { revision: history.revision + 1, author, label, kind: 'edit', reverses: null, patches };
}

function reversal(
  history: History,
  author: string,
  kind: Change['kind'],
  { label, revision, patches }: Change,
): Change {
  return { ...editOf(history, author, label, invert(patches)), kind, reverses: revision };
}

function overlapError(verb: string, { label }: Change, other: string): StudioError {
  return new StudioError(
    'overlapping_work',
    `Cannot ${verb} ${label}: later work by ${other} overlaps it. Nothing was changed.`,
    `Make a new edit instead, or have ${other} undo theirs first.`,
    { author: other },
  );
}

/** Throws if later work by others is in the way of undoing that step with these patches. */
function checkClear({ done }: History, index: number, patches: Patch[]): void {
  const own = done[index].change;
  const overlaps = overlapTest(patches);
  const inTheWay = done
    .slice(index + 1)
    .findLast(({ change }) => change.author !== own.author && overlaps(change.patches));
  if (inTheWay) throw overlapError('undo', own, inTheWay.change.author);
}

/** The change that reverts this author's last one, or null if there is none. */
export function undoOf(history: History, author: string): Change | null {
  const index = history.done.findLastIndex(({ change }) => change.author === author);
  if (index < 0) return null;
  const undo = reversal(history, author, 'undo', history.done[index].change);
  checkClear(history, index, undo.patches);
  return undo;
}

/** Throws unless all of this author's changes after the revision could be undone, one by one. */
export function checkUndoableSince(history: History, author: string, revision: number): void {
  history.done.forEach(({ change }, index) => {
    if (change.author === author && change.revision > revision)
      checkClear(history, index, invert(change.patches));
  });
}

/** The change that reverts the last one, whoever made it. */
export function stepBackOf(history: History, author: string): Change | null {
  const last = history.done.at(-1);
  return last ? reversal(history, author, 'undo', last.change) : null;
}

export function redoOf(history: History, author: string): Change | null {
  const last = history.undone.findLast(({ change }) => change.author === author);
  if (last?.blockedBy) throw overlapError('redo', last.change, last.blockedBy);
  return last ? reversal(history, author, 'redo', last.change) : null;
}

export function summaryOf({ revision, author, label, kind, patches }: Change): ChangeSummary {
  return {
    revision,
    author,
    label: kind === 'edit' ? label : `${kind} ${label}`,
    pixelsChanged: patches.reduce((sum, patch) => sum + pixelCountOf(patch), 0),
    bounds: paintedBounds(patches),
  };
}

/** An undone stroke may have lost its cel. When somebody paints a new one in that place, it belongs on that. */
function followNewCels(undone: Patch[], patches: Patch[]): void {
  for (const made of patches) {
    if (made.kind !== 'pixels' || made.before || !('image' in made.target)) continue;
    const { layer, frame } = made.target;
    for (const stroke of undone) {
      const isThere =
        stroke.kind === 'pixels' &&
        'image' in stroke.target &&
        stroke.target.layer === layer &&
        stroke.target.frame === frame;
      if (isThere) stroke.target = made.target;
    }
  }
}

function blockRedos(history: History, { author, patches }: Change): void {
  const open = history.undone.filter(({ change, blockedBy }) => change.author !== author && !blockedBy);
  if (open.length === 0) return;
  const overlaps = overlapTest(patches);
  for (const step of open) {
    followNewCels(step.change.patches, patches);
    if (overlaps(invert(step.change.patches))) step.blockedBy = author;
  }
}

function forget(history: History, list: 'done' | 'undone', isGone: (change: Change) => boolean): void {
  for (const { change, bytes } of history[list]) history.bytes -= isGone(change) ? bytes : 0;
  history[list] = history[list].filter(({ change }) => !isGone(change));
}

/** The oldest go first. The latest stays, however large it is. */
function keepWithin(history: History, budget: typeof HISTORY_BUDGET): void {
  const { done, undone } = history;
  const revisionOf = (steps: Step[]): number => steps[0]?.change.revision ?? Infinity;
  const count = (): number => done.length + undone.length;
  while (count() > budget.steps || (count() > 1 && history.bytes > budget.bytes)) {
    history.bytes -= (revisionOf(done) < revisionOf(undone) ? done : undone).shift()!.bytes;
  }
}

/** For a change that has been applied. */
export function record(history: History, change: Change, budget = HISTORY_BUDGET): void {
  const isReversed = ({ revision }: Change): boolean => revision === change.reverses;
  if (change.kind === 'edit') forget(history, 'undone', ({ author }) => author === change.author);
  else forget(history, change.kind === 'undo' ? 'done' : 'undone', isReversed);
  blockRedos(history, change);

  const bytes = change.patches.reduce((sum, patch) => sum + bytesOf(patch), 0);
  (change.kind === 'undo' ? history.undone : history.done).push({ change, bytes });
  history.bytes += bytes;
  history.revision = change.revision;
  history.recent.push(summaryOf(change));
  if (history.recent.length > SUMMARIES_KEPT) history.recent.shift();
  keepWithin(history, budget);
}
