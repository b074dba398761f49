import { z } from 'zod';
import { StudioError, toFailure } from '../../../src-core/errors';
import { allowedCommand, checkedArguments } from '../../engine/dispatch/admit';
import type { Desk } from '../../engine/documents/desk';
import { toolCall } from '../arguments';
import { firstPage } from '../paging';
import {
  type Editing,
  type EditResult,
  type Given,
  type SpriteCommand,
  spriteEdit,
  type SpriteTool,
} from './define';
import { invalid } from './lookup';
import type { Session } from './session';

const MAX_EDITS = 10_000;

const input = {
  edits: z.array(z.strictObject(toolCall)).min(1).max(MAX_EDITS),
  label: z.string().min(1).max(80).optional().describe('What the history calls it.'),
};

interface ToolCall {
  name: string;
  arguments?: object;
}

/** An edit whose arguments are checked, and whose files are read. */
type Step = (session: Session) => object | void;

/** A person did not write the list, and is told the cause alone. */
function failureOfEdit({ caller }: Desk, list: string, index: number, name: string, error: unknown): unknown {
  const failure = toFailure(error);
  if (failure.code === 'cancelled' || caller.via === 'editor') return error;
  const message = `${list}[${index}] (${name}): ${failure.message} No edit was applied.`;
  return StudioError.from({ ...failure, message, index });
}

async function stepOf(commands: SpriteCommand[], call: ToolCall, desk: Desk): Promise<Step> {
  const editing = commands.find(({ name }) => name === call.name)?.editing;
  if (!editing || call.name === 'run_edits') {
    throw invalid(
      'That is no tool that edits an open sprite.',
      'Check its name with find_tools. Tools that open, read, save or undo are called by themselves.',
    );
  }
  const command = allowedCommand(commands, call.name, desk.caller);
  const args = checkedArguments(command, call.arguments, desk.caller, desk.workspace.root);
  if (args.sprite !== undefined || Reflect.get(call.arguments ?? {}, 'returnPreview'))
    throw invalid('It names a sprite or asks for a preview.', 'Give those to run_edits itself.');
  const prepared = await editing.prepare?.(args as never, desk);
  return (session) => editing.edit(args as never, session, prepared);
}

/** `list` names the argument that holds the calls. `commands` are all that a caller could name, of which those that edit are taken. */
export function editsInOrder<Args>(
  list: string,
  callsOf: (args: Args) => ToolCall[],
  commands: () => SpriteCommand[],
): Editing<Args, Step[]> {
  return {
    async prepare(args, desk) {
      const [steps, known]: [Step[], SpriteCommand[]] = [[], commands()];
      for (const [index, call] of callsOf(args).entries()) {
        try {
          steps.push(await stepOf(known, call, desk));
        } catch (error) {
          throw failureOfEdit(desk, list, index, call.name, error);
        }
      }
      return steps;
    },
    edit(args, session, steps) {
      const all = steps.map((step, index) => {
        try {
          session.desk.checkpoint(index / steps.length);
          return session.keepingPlace(() => step(session)) ?? {};
        } catch (error) {
          throw failureOfEdit(session.desk, list, index, callsOf(args)[index].name, error);
        }
      });
      const results = firstPage(all);
      return { applied: all.length, results, resultsLeftOut: all.length - results.length || undefined };
    },
  };
}

export function runEditsOf(
  commands: () => SpriteCommand[],
): SpriteTool<'run_edits', Given<typeof input>, EditResult> {
  return spriteEdit({
    name: 'run_edits',
    description:
      'Runs a batch of many sprite edits at once, in order, as one atomic transaction and one undo step: if one fails, none is applied. Each sees the work of those before it.',
    input,
    label: ({ label }) => label,
    ...editsInOrder<z.output<z.ZodObject<typeof input>>>('edits', ({ edits }) => edits, commands),
  });
}
