import fs from 'node:fs';
import path from 'node:path';
import type { Command as Verb } from 'commander';
import { StudioError } from '../../src-core/errors';
import { type ArgsOf, type CommandName, commands, type ResultOf } from '../commands';
import { checkToolsets } from '../commands/listing';
import { type Caller, callerFromEnvironment, rootFromEnvironment } from '../engine/dispatch/caller';
import type { Reply } from '../engine/dispatch/command';
import { Connection } from '../engine/hosting/connection';
import { installPath } from '../engine/install';
import { STATE_FOLDER } from '../engine/workspace/workspace';
import { globalsOf } from './output';

/** Many projects have an assets folder; a workspace has been opened before or declares an asset in it. */
function isWorkspace(folder: string): boolean {
  const assets = path.join(folder, 'assets');
  if (folder === installPath() || !fs.statSync(assets, { throwIfNoEntry: false })?.isDirectory())
    return false;
  return (
    fs.existsSync(path.join(folder, STATE_FOLDER)) ||
    fs.readdirSync(assets).some((name) => fs.existsSync(path.join(assets, name, 'request.yml')))
  );
}

function enclosingWorkspace(folder: string): string | undefined {
  if (isWorkspace(folder)) return folder;
  return path.dirname(folder) === folder ? undefined : enclosingWorkspace(path.dirname(folder));
}

export function namedRoot(verb: Verb): string | undefined {
  const { root } = globalsOf(verb);
  return root === undefined ? rootFromEnvironment() : path.resolve(root);
}

export function findRoot(verb: Verb): string | undefined {
  return namedRoot(verb) ?? enclosingWorkspace(process.cwd());
}

export function requireRoot(verb: Verb): string {
  const root = findRoot(verb);
  if (root) return root;
  throw new StudioError(
    'no_workspace',
    'This folder is not in a workspace.',
    'Pass --root DIR, or make one with `aisprite-studio init`.',
  );
}

export interface Session {
  root: string;
  call<Name extends CommandName>(name: Name, args: ArgsOf<Name>): Promise<ResultOf<Name>>;
  callByName(name: string, args: unknown): Promise<Reply>;
}

export function showProgress(done: number | null): void {
  if (process.stderr.isTTY)
    process.stderr.write(done === null ? '\r\x1b[K' : `\r${Math.round(done * 100)}%\x1b[K`);
}

interface SessionOptions {
  /** Only for verbs that read a person's views, ask a person, or write where a person says. */
  via?: Caller['via'];
  /** A file named on the command line may be read wherever it is. */
  picture?: string;
}

/** Joins the workspace's engine, or hosts it, for as long as the task takes. Ctrl+C cancels the call under way. */
export async function withSession(
  verb: Verb,
  options: SessionOptions,
  task: (session: Session) => Promise<void>,
): Promise<void> {
  const root = requireRoot(verb);
  const caller = { ...callerFromEnvironment('Command line', options.via), focus: null };
  checkToolsets(commands, caller);
  if (options.picture) caller.importPaths.push(options.picture);

  const connection = new Connection({ root, commands, caller, role: 'other' });

  const callByName = async (name: string, args: unknown): Promise<Reply> => {
    const interrupt = new AbortController();
    const cancel = (): void => interrupt.abort();
    process.once('SIGINT', cancel);
    const outcome = await connection.call(name, args, { signal: interrupt.signal, onProgress: showProgress });
    process.off('SIGINT', cancel);
    showProgress(null);
    if ('failure' in outcome) throw StudioError.from(outcome.failure);
    return outcome;
  };
  try {
    await task({
      root,
      callByName,
      call: async (name, args) => (await callByName(name, args)).result as never,
    });
  } finally {
    await connection.close();
  }
}
