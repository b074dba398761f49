// Edits of a model: all of them, or none.
import { StudioError, toFailure } from '../../../src-core/errors';
import type { Checkpoint } from '../../../src-core/progress';
import type { Turn } from './link';
import { type Data, isEditorError } from './wire';

export interface Step {
  method: string;
  data: Data;
}

export interface Transaction {
  model: string;
  steps: Step[];
  /** Without the Editor's progress dialog. */
  isSilent: boolean;
  /** For reads that the Editor serves only inside a transaction. */
  keepsNothing?: boolean;
}

/** The Editor tells some failures in an ordinary answer. */
export function succeeded(method: string, answer: Data): Data {
  if (answer.Result !== false) return answer;
  throw new StudioError(
    'link_refused',
    `Cubism Editor could not do ${method}.`,
    'Check the ids and values, with cubism_get_object or the structure tools.',
  );
}

async function checkReady(turn: Turn, model: string): Promise<void> {
  await turn.require('edit');
  const { ModelUID } = await turn.ask('GetCurrentModelUID');
  if (ModelUID !== model)
    throw new StudioError(
      'changed_meanwhile',
      `The model in front is not ${model}. Nothing was changed.`,
      'Bring it to the front. Ids change with each connection: ask cubism_get_model_uid.',
    );
  const { EditMode } = await turn.ask('GetCurrentEditMode');
  if (String(EditMode).toLowerCase() !== 'modeling')
    throw new StudioError(
      'not_allowed',
      `The Editor is in ${String(EditMode)} mode. Nothing was changed.`,
      'Ask the user to switch to Modeling.',
    );
  await turn.ask('NotifyUndoCancel', { Enabled: true }).catch((error: unknown) => {
    if (!isEditorError(error, 'MethodNotFound')) throw error;
  });
  turn.takeCancellation();
}

/** Whether the Editor has confirmed it. */
async function rollBack(turn: Turn): Promise<boolean> {
  try {
    await turn.reconnect();
    return (await turn.ask('EditEnd', { Cancel: true })).Result === true;
  } catch {
    return false;
  }
}

export async function transact(
  turn: Turn,
  { model, steps, isSilent, keepsNothing = false }: Transaction,
  checkpoint: Checkpoint,
): Promise<{ results: Data[]; edit_end: Data }> {
  await checkReady(turn, model);
  checkpoint(0);
  const results: Data[] = [];
  let hasBegun = false;
  try {
    succeeded('EditBegin', await turn.ask('EditBegin', { Silent: isSilent }));
    hasBegun = true;
    for (const [index, { method, data }] of steps.entries()) {
      checkpoint(index / steps.length);
      if (steps.length > 1) {
        await turn.ask('EditSendProgress', { Value: index / steps.length });
        await turn.ask('EditSendLog', { Message: `${index + 1} of ${steps.length}: ${method}` });
      }
      results.push(succeeded(method, await turn.ask(method, { ...data, ModelUID: model })));
    }
    return { results, edit_end: succeeded('EditEnd', await turn.ask('EditEnd', { Cancel: keepsNothing })) };
  } catch (error) {
    const failure = toFailure(error);
    // A refused beginning opened nothing of ours, and a cancel might end somebody else's.
    if (!hasBegun && failure.code === 'link_refused') throw error;
    const progress = {
      total: steps.length,
      completed: 0,
      failed_index: hasBegun && results.length < steps.length ? results.length : null,
    };
    if (turn.takeCancellation())
      throw new StudioError(
        'cancelled',
        'The user cancelled the edit in Cubism Editor, which restored the model.',
        'Ask them before you try again.',
        { ...progress, rolled_back: true },
      );
    const isRolledBack = await rollBack(turn);
    const outcome = isRolledBack
      ? 'Everything was rolled back.'
      : 'The Editor did not confirm a rollback, so look at the model before you try again.';
    throw StudioError.from({
      ...failure,
      message: `${failure.message} ${outcome}`,
      ...progress,
      completed: isRolledBack ? 0 : null,
      rolled_back: isRolledBack,
    });
  }
}
