// The three tools through which a short list reaches all the others.
import { z } from 'zod';
import { StudioError } from '../../src-core/errors';
import { allowedCommand, refusalOf } from '../engine/dispatch/admit';
import { type Command, type CommandContext, defineCommand } from '../engine/dispatch/command';
import { toolCall } from './arguments';
import { listingOf } from './listing';
import { firstPage } from './paging';
import { ranked } from './tool-search';

/** The rest of a result is for the names of the tools whose schemas are left out. */
const SCHEMAS_BYTES = 8500;
const RUNNERS_UP = 5;

function reachable({ commands, caller }: CommandContext): Command[] {
  return commands.filter((command) => command.toolset !== 'discovery' && refusalOf(command, caller) === null);
}

export const findTools = defineCommand({
  name: 'find_tools',
  title: 'Find tools',
  toolset: 'discovery',
  effect: 'reads',
  prominent: true,
  description:
    'Searches about 200 more tools by plain words, with schemas: shapes, layers, frames, palettes, tiles, tween, lint, review, export, cuts, Live2D. Without a query it lists all names.',
  input: z.strictObject({
    query: z.string().max(500).optional().describe('What you want to do, or names of tools.'),
    limit: z.number().int().min(1).max(20).default(5).describe('1 to 20, default 5.'),
  }),
  async run({ query, limit }, context) {
    const commands = reachable(context);
    const found = query ? await ranked(commands, query) : [];
    const tools = found.slice(0, limit).map((command) => {
      const { name, description, inputSchema } = listingOf(command);
      return {
        name,
        description,
        runWith: command.effect === 'reads' ? runReadTool.name : runTool.name,
        inputSchema,
      };
    });
    const page = firstPage(tools, SCHEMAS_BYTES);
    const alsoFound = found
      .slice(page.length, Math.max(limit, page.length + RUNNERS_UP))
      .map(({ name }) => name);
    if (page.length > 0) return { tools: page, alsoFound };
    const toolsets: Record<string, string[]> = {};
    for (const { toolset, name } of commands) (toolsets[toolset] ??= []).push(name);
    return { tools, toolsets };
  },
});

function forward(
  { name, arguments: args }: { name: string; arguments?: object },
  context: CommandContext,
  readsOnly: boolean,
): Promise<unknown> {
  const command = allowedCommand(context.commands, name, context.caller);
  if (command.toolset === 'discovery' && command !== findTools)
    throw new StudioError('invalid_arguments', `${name} cannot run itself.`, 'Name the tool to run.');
  if (readsOnly && command.effect !== 'reads')
    throw new StudioError('read_only', `${name} makes changes.`, 'Use run_tool.');
  return context.forward(name, args);
}

export const runReadTool = defineCommand({
  name: 'run_read_tool',
  title: 'Run a reading tool',
  toolset: 'discovery',
  effect: 'reads',
  prominent: true,
  usesFocus: true,
  description: 'Calls a tool from find_tools that changes nothing.',
  input: z.strictObject(toolCall),
  run: (args, context) => forward(args, context, true),
});

export const runTool = defineCommand({
  name: 'run_tool',
  title: 'Run a tool',
  toolset: 'discovery',
  effect: 'destroys',
  prominent: true,
  usesFocus: true,
  description: 'Calls any tool by name, listed or not.',
  input: z.strictObject(toolCall),
  run: (args, context) => forward(args, context, false),
});
