import fs from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import pMap from 'p-map';
import type { Files } from '../../../src-core/export/job';

/** Engines pass over hidden folders. */
const STAGING = '.aisprite-staging-';
const ABANDONED_AFTER_MS = 60 * 60_000;
const OPEN_FILES_AT_ONCE = 16;

/** What a killed process left. */
function clearAbandoned(folder: string): void {
  for (const name of fs.readdirSync(folder).filter((each) => each.startsWith(STAGING))) {
    const stats = fs.lstatSync(path.join(folder, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS)
      fs.rmSync(path.join(folder, name), { recursive: true });
  }
}

/** Puts many files into someone's folder, all or none. They are staged inside it, so that only renames are left. */
export class Delivery {
  private readonly staged = new Map<string, string>();
  private readonly madeFolders: string[] = [];
  private readonly staging: string;

  private constructor(folder: string) {
    this.makeFolder(folder);
    clearAbandoned(folder);
    this.staging = fs.mkdtempSync(path.join(folder, STAGING));
  }

  /** Unless `task` commits, the folder is left as it was. */
  static async into<Result>(folder: string, task: (delivery: Delivery) => Promise<Result>): Promise<Result> {
    const delivery = new Delivery(folder);
    try {
      return await task(delivery);
    } finally {
      delivery.tidy();
    }
  }

  /** The names are full paths. */
  async stage(files: Files): Promise<void> {
    const stageOne = ([file, content]: Files[number]): Promise<void> => {
      if (this.staged.has(file)) throw new Error(`${file} is exported twice.`);
      const staged = path.join(this.staging, String(this.staged.size));
      this.staged.set(file, staged);
      return writeFile(staged, content, { flush: true });
    };
    // Every write has ended before a failure lets the folder be removed.
    await pMap(files, stageOne, { concurrency: OPEN_FILES_AT_ONCE, stopOnError: false }).catch(
      ({ errors }: AggregateError) => {
        throw errors[0];
      },
    );
  }

  commit(): void {
    const undo: (() => void)[] = [];
    try {
      for (const [file, staged] of this.staged) {
        this.makeFolder(path.dirname(file));
        const replaces = fs.existsSync(file);
        if (replaces) fs.copyFileSync(file, `${staged}.old`, fs.constants.COPYFILE_FICLONE);
        fs.renameSync(staged, file);
        undo.push(() => (replaces ? fs.renameSync(`${staged}.old`, file) : fs.rmSync(file)));
      }
    } catch (error) {
      for (const step of undo) step();
      throw error;
    }
  }

  private makeFolder(folder: string): void {
    if (fs.existsSync(folder)) return;
    this.makeFolder(path.dirname(folder));
    fs.mkdirSync(folder, { recursive: true });
    this.madeFolders.unshift(folder);
  }

  private tidy(): void {
    fs.rmSync(this.staging, { recursive: true, force: true, maxRetries: 3 });
    for (const folder of this.madeFolders) if (fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
  }
}
