import fs from 'node:fs';
import { copyFile, mkdir, open, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';

import { FORMAT_VERSION, formatVersion, parseJsonFile } from '../../../src-core/formats/json-file';
import { hashOf } from '../hash';
import type { Step, Transaction } from './transaction';
import type { Workspace } from './workspace';

const stepSchema = z.object({
  kind: z.enum(['write', 'remove', 'move']),
  path: z.string(),
  to: z.string().optional(),
  /** The hash of the file that this step replaces; null when there was none. */
  before: z.string().nullable(),
});
const entrySchema = z.object({ format: formatVersion, steps: z.array(stepSchema), reply: z.unknown() });

type Entry = z.infer<typeof entrySchema>;

/** A client retries within seconds of losing its host. */
const RECEIPT_LIFE_MS = 10 * 60_000;
const OPEN_FILES_AT_ONCE = 16;

async function flushFolder(folder: string): Promise<void> {
  // Windows cannot open a folder, and NTFS journals renames itself.
  if (process.platform === 'win32' || !fs.existsSync(folder)) return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

function hashOfFile(file: string): string | null {
  return fs.existsSync(file) ? hashOf(fs.readFileSync(file)) : null;
}

/**
 * Makes a transaction all or nothing, across a kill or a power cut.
 *
 * New files are staged and flushed in `journal/<request id>/`. Once `entry.json` stands beside them the
 * transaction counts, and only renames are left, which the next host finishes if this one dies. The entry
 * then becomes a receipt, from which a retry of the request gets the first answer.
 */
export class Journal {
  private lastPruned = 0;

  constructor(private readonly workspace: Workspace) {}

  receipt(requestId: string): unknown {
    const file = this.workspace.statePath(`receipts/${requestId}.json`);
    return fs.existsSync(file) ? this.readEntry(file).reply : undefined;
  }

  async commit(requestId: string, transaction: Transaction, reply: unknown): Promise<void> {
    const { steps } = transaction;
    const folder = this.workspace.statePath(`journal/${requestId}`);
    const entry: Entry = { format: FORMAT_VERSION, steps: [], reply };
    try {
      await mkdir(folder, { recursive: true });
      for (let first = 0; first < steps.length; first += OPEN_FILES_AT_ONCE) {
        const batch = steps.slice(first, first + OPEN_FILES_AT_ONCE);
        entry.steps.push(
          ...(await Promise.all(batch.map((step, index) => this.stage(step, folder, first + index)))),
        );
      }
      await writeFile(path.join(folder, 'entry.tmp'), JSON.stringify(entry), { flush: true });
      transaction.checkPremises(this.workspace);
      fs.renameSync(path.join(folder, 'entry.tmp'), path.join(folder, 'entry.json'));
      await flushFolder(folder);
      this.applyOrRollBack(entry, folder);
    } catch (error) {
      await rm(folder, { recursive: true, force: true });
      throw error;
    }
    await this.finish(requestId, entry, folder);
  }

  /** Finishes what a dead host had committed and drops what it had only staged. */
  async recover(): Promise<void> {
    const journal = this.workspace.statePath('journal');
    for (const requestId of fs.existsSync(journal) ? fs.readdirSync(journal) : []) {
      const folder = this.workspace.statePath(`journal/${requestId}`);
      if (!fs.existsSync(path.join(folder, 'entry.json'))) {
        await rm(folder, { recursive: true, force: true });
        continue;
      }
      try {
        const entry = this.readEntry(path.join(folder, 'entry.json'));
        this.replay(entry, folder);
        await this.finish(requestId, entry, folder);
      } catch {
        // The files have changed since, or cannot be written. Neither they nor the staged ones may be lost.
        moveTo(folder, this.workspace.statePath(`interrupted/${requestId}`));
      }
    }
  }

  private readEntry(file: string): Entry {
    return parseJsonFile(file, fs.readFileSync(file, 'utf8'), entrySchema);
  }

  private async stage(step: Step, folder: string, index: number): Promise<Entry['steps'][number]> {
    const target = this.workspace.resolve(step.path);
    if (step.kind === 'move') return { ...step, before: null };
    const existing = await this.workspace.read(step.path);
    if (step.kind === 'write') {
      await writeFile(path.join(folder, `${index}.new`), step.content, { flush: true });
      if (existing) await copyFile(target, path.join(folder, `${index}.old`), fs.constants.COPYFILE_FICLONE);
    }
    return { kind: step.kind, path: step.path, before: existing && hashOf(existing) };
  }

  /** Each step is one rename, which has happened exactly when its source is gone. */
  private renameOf(entry: Entry, folder: string, index: number): [from: string, to: string] {
    const { kind, path: file, to } = entry.steps[index];
    const target = this.workspace.resolve(file);
    if (kind === 'write') return [path.join(folder, `${index}.new`), target];
    return [target, to ? this.workspace.resolve(to) : path.join(folder, `${index}.old`)];
  }

  /** Synchronous, so that no other command sees the files half changed. */
  private applyOrRollBack(entry: Entry, folder: string): void {
    const undo: (() => void)[] = [];
    try {
      entry.steps.forEach(({ kind, before }, index) => {
        if (kind === 'remove' && before === null) return;
        const [from, to] = this.renameOf(entry, folder, index);
        moveTo(from, to);
        const replaced = kind === 'write' && before !== null;
        undo.unshift(() => (replaced ? moveTo(path.join(folder, `${index}.old`), to) : moveTo(to, from)));
      });
    } catch (error) {
      for (const step of undo) step();
      throw error;
    }
  }

  private replay(entry: Entry, folder: string): void {
    const pending = entry.steps
      .map((step, index) => ({ step, rename: this.renameOf(entry, folder, index) }))
      .filter(({ rename: [from] }) => fs.existsSync(from));
    for (const { step, rename } of pending) {
      const untouched =
        step.kind === 'move'
          ? !fs.existsSync(rename[1])
          : hashOfFile(this.workspace.resolve(step.path)) === step.before;
      if (!untouched) throw new Error(`${step.path} has changed`);
    }
    for (const { rename } of pending) moveTo(...rename);
  }

  private async finish(requestId: string, entry: Entry, folder: string): Promise<void> {
    const touched = entry.steps.map((step) => path.dirname(this.workspace.resolve(step.to ?? step.path)));
    await Promise.all([...new Set(touched)].map(flushFolder));
    const receipt = this.workspace.statePath(`receipts/${requestId}.json`);
    moveTo(path.join(folder, 'entry.json'), receipt);
    await rm(folder, { recursive: true, force: true });
    this.pruneReceipts(path.dirname(receipt), receipt);
  }

  private pruneReceipts(folder: string, newest: string): void {
    const now = Date.now();
    if (now - this.lastPruned < RECEIPT_LIFE_MS) return;
    this.lastPruned = now;
    for (const file of fs.readdirSync(folder).map((name) => path.join(folder, name))) {
      if (file !== newest && now - fs.statSync(file).mtimeMs > RECEIPT_LIFE_MS) fs.rmSync(file);
    }
  }
}

function moveTo(from: string, to: string): void {
  fs.mkdirSync(path.dirname(to), { recursive: true });
  fs.renameSync(from, to);
}
