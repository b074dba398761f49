import type { z } from 'zod';
import type { Failure } from '../../../src-core/errors';
import type { FactsCache } from '../assets/facts';
import type { Focus } from '../documents/focus';
import type { SpriteTask } from '../documents/task';
import type { JobInput, JobName, JobOutput } from '../workers/protocol';
import type { Transaction } from '../workspace/transaction';
import type { Workspace } from '../workspace/workspace';
import type { Caller } from './caller';

/** `person` holds approvals and the editor's own commands. It is never listed, and no agent can call it. */
export type Toolset =
  | 'generation'
  | 'assets'
  | 'discovery'
  | 'person'
  | 'core'
  | 'visual'
  | 'editing'
  | 'files'
  | 'shapes'
  | 'layers'
  | 'frames'
  | 'palette'
  | 'cels'
  | 'slices'
  | 'selection'
  | 'tiles'
  | 'animation'
  | 'pixel-art'
  | 'review'
  | 'cubism';

/** `edits` changes an open sprite; `writes` only adds or derives files; `destroys` may replace what is there. */
export type Effect = 'reads' | 'edits' | 'writes' | 'destroys';

/** A `picture` must exist, and may be in an import folder. A `file` need not exist yet. */
export type PathKind = 'picture' | 'file';

export interface CommandContext {
  commands: readonly Command[];
  /** The same on every retry. */
  request: string;
  caller: Caller;
  workspace: Workspace;
  facts: FactsCache;
  /** Committed by dispatch once the handler has returned. */
  transaction: Transaction;
  /** Runs pixel work in a worker, with this call's progress and cancellation. */
  work<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>>;
  /** Runs a task where the open sprites are. Its pictures and the client's new focus go into the reply. */
  onSprites<Args, Result>(task: SpriteTask<Args, Result>, args: Args): Promise<Result>;
  /** What all calls share under this key, such as a link. It is made at first use, and closed with the engine. */
  lasting: <Kept extends { close(): void }>(key: string, make: () => Kept) => Kept;
  /** Answers with another command's reply. */
  forward(name: string, args: unknown): Promise<unknown>;
  /** Reports progress, and throws once the call is cancelled. */
  checkpoint(done: number): void;
  /** Adds a PNG to the reply. */
  show(png: Uint8Array): void;
}

export interface Command<
  Name extends string = string,
  Input extends z.ZodObject = z.ZodObject,
  Result = unknown,
> {
  name: Name;
  title: string;
  toolset: Toolset;
  description: string;
  input: Input;
  effect: Effect;
  /** Calling it twice does no more than calling it once. Always so for `reads`. */
  idempotent?: boolean;
  /** The arguments that are paths. The handler gets them checked, as real absolute paths. */
  paths?: Partial<Record<string, PathKind>>;
  /** Whether it may read or move the client's focus. A client's calls of this kind run in the order sent. */
  usesFocus?: boolean;
  /** Whether it is in the short list that clients get when they name no toolsets. */
  prominent?: boolean;
  run(args: z.output<Input>, context: CommandContext): Promise<Result>;
}

export function defineCommand<const Name extends string, Input extends z.ZodObject, Result>(
  command: Command<Name, Input, Result> & { paths?: Partial<Record<keyof z.output<Input>, PathKind>> },
): Command<Name, Input, Result> {
  return command;
}

export interface Reply<Result = unknown> {
  result: Result;
  /** PNGs as base64. */
  images: string[];
  /** For the client to send with its next call. */
  focus?: Focus;
}

export type Outcome<Result = unknown> = Reply<Result> | { failure: Failure };
