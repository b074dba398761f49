import { apply } from '../../../src-core/changes/apply';
import { type History, redoOf, stepBackOf, undoOf } from '../../../src-core/changes/history';
import type { Change } from '../../../src-core/changes/patch';
import { checkLiveEdit } from '../../../src-core/workflow/live-run';
import { sprite, whole } from './arguments';
import {
  commitOnce,
  type EditResult,
  framePreview,
  returnPreview,
  type SpriteTool,
  spriteTool,
} from './define';
import { Session } from './session';

type StepOf = (history: History, author: string) => Change | null;

function takeStep(session: Session, stepOf: StepOf): EditResult {
  return commitOnce(session, () => {
    const change = stepOf(session.document.history, session.desk.caller.name);
    if (change) apply(session.sprite, change.patches);
    return { change, fields: { step: change?.label ?? null } };
  });
}

function historyTool<const Name extends string>(
  name: Name,
  description: string,
  stepOf: StepOf,
): SpriteTool<Name, object, EditResult> {
  return spriteTool({
    name,
    description,
    effect: 'edits',
    input: { sprite, returnPreview },
    perform(args, desk) {
      const session = new Session(desk, desk.store.load(desk.findToChange(args.sprite)));
      checkLiveEdit(session.document.about.live, desk.caller.name, 'undo');
      const result = takeStep(session, stepOf);
      if (args.returnPreview) desk.shown.push(framePreview({}, session));
      return result;
    },
  });
}

export const undo = historyTool(
  'undo',
  "Reverts your own last edit of a sprite, never someone else's. It is refused, naming them, when their later work overlaps it. With nothing to undo, changed is false.",
  undoOf,
);

export const redo = historyTool('redo', 'Brings back the edit that you last undid.', redoOf);

export const stepBack = spriteTool({
  name: 'step_history_back',
  description:
    'Reverts the last edit of a sprite, whoever made it, or all after a revision. Each is a step that redo brings back.',
  effect: 'edits',
  input: { sprite, toRevision: whole(0, 2 ** 31 - 1).optional() },
  perform({ toRevision, ...args }, desk): EditResult {
    const session = new Session(desk, desk.store.load(desk.findToChange(args.sprite)));
    if (toRevision === undefined) return takeStep(session, stepBackOf);
    const { document } = session;
    const { history } = document;
    const before = history.revision;
    // Doing it twice does no more, so it needs no receipt.
    while ((history.done.at(-1)?.change.revision ?? 0) > toRevision) {
      const change = stepBackOf(history, desk.caller.name)!;
      apply(session.sprite, change.patches);
      document.commit(change, null);
    }
    return { changed: history.revision > before, revision: history.revision };
  },
});
