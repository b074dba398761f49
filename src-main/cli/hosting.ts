import { once } from 'node:events';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command as Verb } from 'commander';
import { clientSetup } from '../../src-core/handoff/client-setup';
import type { ClientId } from '../../src-core/handoff/clients';
import { MCP_ENTRY, thisMachine } from '../editor-host/machine';
import { recentWorkspaces } from '../editor-host/recent';
import { createWorkspace } from '../engine/workspace/create';
import { Workspace } from '../engine/workspace/workspace';
import { globalsOf, print } from './output';
import { findRoot, namedRoot, requireRoot } from './session';

export function init(folder: string | undefined, options: { samples?: boolean }, verb: Verb): void {
  const root = folder === undefined ? (namedRoot(verb) ?? process.cwd()) : path.resolve(folder);
  const samples = createWorkspace(root, { samples: options.samples ?? false });
  const added =
    samples.length > 0 ? [`Added the samples ${samples.join(', ')}, which are drawn by script.`] : [];
  print(verb, { root, samples }, [`${root} is a workspace.`, ...added]);
}

export function config(client: ClientId, _: object, verb: Verb): void {
  const setup = clientSetup(client, thisMachine(new Workspace(requireRoot(verb)).root));
  print(verb, setup, [setup.config]);
  if (globalsOf(verb).json) return;
  // Apart from the config, so that it can be piped into a file.
  console.error(`\nAdd this to ${setup.file}.`);
  if (setup.command) console.error(`Or run in ${setup.command.shell}:\n${setup.command.text}`);
}

export async function serve(options: { port: number; embedOrigin?: string }, verb: Verb): Promise<void> {
  const { serveEditor } = await import('../web/serve');
  const { url, stop } = await serveEditor(findRoot(verb) ?? recentWorkspaces()[0], options);
  print(verb, { url }, [`AI Sprite Studio is at ${url}`, 'Press Ctrl+C to stop it.']);
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await stop();
  process.exit();
}

export async function mcp(_: object, verb: Verb): Promise<void> {
  process.env.AISPRITE_STUDIO_ROOT = requireRoot(verb);
  await import(/* @vite-ignore */ pathToFileURL(MCP_ENTRY).href);
}
