import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import { PathGuard } from '../workspace/allowed-paths';
import type { Caller } from './caller';
import type { Command } from './command';

export type Args = Record<string, unknown>;

const CAUSES_SHOWN = 5;

function unknownTool(name: string): StudioError {
  return new StudioError(
    'unknown_tool',
    `There is no tool ${name}.`,
    'List the tools, or use find_tools, to see their names.',
  );
}

/** The tools that reach the others come with any choice but the contract's nine, and the status with any for sprites. */
function allowsToolset({ toolsets }: Caller, toolset: Command['toolset']): boolean {
  if (!toolsets || toolsets.includes(toolset)) return true;
  if (toolset === 'discovery') return toolsets.some((name) => name !== 'generation');
  return toolset === 'core' && toolsets.some((name) => !['generation', 'assets', 'cubism'].includes(name));
}

/** Why this caller may not run the command, or null if it may. Listings and dispatch both ask here. */
export function refusalOf({ name, toolset, effect }: Command, caller: Caller): StudioError | null {
  if (toolset === 'person' && !caller.via) return unknownTool(name);
  if (!allowsToolset(caller, toolset)) {
    const hint = `Ask the user to add ${toolset} to AISPRITE_STUDIO_TOOLSETS.`;
    return new StudioError(
      'not_allowed',
      `${name} is in the toolset ${toolset}, which is switched off.`,
      hint,
    );
  }
  if (caller.readOnly && effect !== 'reads') {
    const hint = 'Ask the user to unset AISPRITE_STUDIO_READ_ONLY.';
    return new StudioError('read_only', `${name} makes changes, and this connection is read-only.`, hint);
  }
  return null;
}

export function allowedCommand(commands: readonly Command[], name: string, caller: Caller): Command {
  const command = commands.find((candidate) => candidate.name === name);
  if (!command) throw unknownTool(name);
  const refusal = refusalOf(command, caller);
  if (refusal) throw refusal;
  // The tools that run others are judged by what they run.
  if (
    caller.attention?.paused &&
    !caller.via &&
    command.effect !== 'reads' &&
    command.toolset !== 'discovery'
  ) {
    throw new StudioError(
      'paused',
      "The person has paused agents' changes in the editor. Nothing was changed.",
      'You can still read. Try again when they say so.',
    );
  }
  return command;
}

/** Parsed, and with their paths checked and made real. */
export function checkedArguments(command: Command, given: unknown, caller: Caller, root: string): Args {
  const parsed = command.input.safeParse(given ?? {});
  if (!parsed.success) {
    const causes = parsed.error.issues
      .slice(0, CAUSES_SHOWN)
      .map(({ path, message }) => (path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message));
    const names = Object.keys(command.input.shape).join(', ');
    throw new StudioError(
      'invalid_arguments',
      causes.join('; '),
      `${command.name} takes ${names || 'no arguments'}.`,
    );
  }
  const args = parsed.data;
  const guard = new PathGuard(root, caller);
  for (const [name, kind] of Object.entries(command.paths ?? {})) {
    if (typeof args[name] === 'string' && kind) args[name] = guard[kind](args[name]);
  }
  return args;
}
