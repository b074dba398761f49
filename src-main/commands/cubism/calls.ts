// From a command to the link.
import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import type { CommandContext } from '../../engine/dispatch/command';
import { defineNote, Notes } from '../../engine/documents/notes';
import { CubismLink, type Turn } from '../../links/cubism/link';
import { type Step, succeeded, transact } from '../../links/cubism/transaction';
import { type Data, isEditorError } from '../../links/cubism/wire';
import { invalid } from '../sprites/lookup';
import { type Method, problemWith } from './methods';

const REQUESTS_KEPT = 100;
const BEGUN = defineNote('cubism-requests', z.array(z.string()), []);

export function linkOf({ caller: { cubism }, lasting }: CommandContext): CubismLink {
  return lasting(`cubism:${cubism.port}`, () => new CubismLink(cubism));
}

export function stepOf(method: Method, data: Data, isConfirmed: unknown): Step {
  const problem = problemWith(method, data);
  if (problem) throw invalid(`${method.method}: ${problem}`, 'Nothing was sent.');
  if (method.kind === 'deletes' && isConfirmed !== true)
    throw invalid(`${method.method} deletes.`, 'Give confirm: true.');
  return { method: method.method, data };
}

export function edited(
  context: CommandContext,
  model: string,
  steps: Step[],
  isSilent: boolean,
): ReturnType<typeof transact> {
  // A call is sent again when its engine dies, and the Editor cannot say whether it has had it.
  const notes = new Notes(context.workspace);
  const begun = notes.read(BEGUN);
  if (begun.includes(context.request))
    throw new StudioError(
      'engine_unavailable',
      'The engine restarted during this edit, which may have been made.',
      'Look at the model before you try again.',
    );
  notes.write(BEGUN, [...begun, context.request].slice(-REQUESTS_KEPT));
  return linkOf(context).inTurn((turn) =>
    transact(turn, { model, steps, isSilent }, (done) => context.checkpoint(done)),
  );
}

export async function answerTo({ method, data }: Step, turn: Turn): Promise<Data> {
  try {
    return succeeded(method, await turn.ask(method, data));
  } catch (error) {
    // The manual misspells it, and an Editor may do so too.
    if (method === 'GetSelectedObjects' && isEditorError(error, 'MethodNotFound'))
      return turn.ask('GetSelectedObjecs', data);
    if (!method.startsWith('Get') || !isEditorError(error, 'InvalidEditOperation')) throw error;
    const reading = {
      model: String(data.ModelUID),
      steps: [{ method, data }],
      isSilent: true,
      keepsNothing: true,
    };
    return (await transact(turn, reading, () => undefined)).results[0];
  }
}
