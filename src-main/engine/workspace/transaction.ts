import { StudioError } from '../../../src-core/errors';
import type { Workspace } from './workspace';

export type Step =
  | { kind: 'write'; path: string; content: Uint8Array | string }
  | { kind: 'remove'; path: string }
  | { kind: 'move'; path: string; to: string };

/** The files that a command wants changed. Nothing happens to them until the command has succeeded. */
export class Transaction {
  /** Files that the command read and built on, with the version that it saw (null for none). */
  readonly premises = new Map<string, string | null>();
  /** Run in order once the files are in place. */
  readonly afterwards: (() => Promise<unknown>)[] = [];
  private readonly changes = new Map<string, Step>();
  private readonly moves: Step[] = [];

  /** Moves come last, so every path names a file as it was when the command began. */
  get steps(): Step[] {
    return [...this.changes.values(), ...this.moves];
  }

  write(path: string, content: Uint8Array | string): void {
    this.changes.set(path, { kind: 'write', path, content });
  }

  /** A write to the same path wins, whichever was asked for first. */
  remove(path: string): void {
    if (!this.changes.has(path)) this.changes.set(path, { kind: 'remove', path });
  }

  /** Moves a whole folder to a place that must be free. */
  move(path: string, to: string): void {
    this.moves.push({ kind: 'move', path, to });
  }

  /** Makes the commit fail if another program changes the file first. */
  assume(path: string, version: string | null): void {
    if (!this.premises.has(path)) this.premises.set(path, version);
  }

  checkPremises(workspace: Workspace): void {
    for (const [file, version] of this.premises) {
      if (workspace.version(file) === version) continue;
      throw new StudioError(
        'changed_meanwhile',
        `Another program changed ${file} meanwhile. Nothing was written.`,
        'Try again.',
      );
    }
  }
}
