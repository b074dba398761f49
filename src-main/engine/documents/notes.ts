// What is kept about a sprite and has no place in its file: checkpoints, waivers, reviews.
import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { packRecord, recordsIn } from '../../../src-core/changes/records';
import { StudioError } from '../../../src-core/errors';
import {
  FORMAT_VERSION,
  formatJsonFile,
  formatVersion,
  parseJsonFile,
} from '../../../src-core/formats/json-file';
import { hashOf } from '../hash';
import { nodeZlib } from '../images/zlib';
import { STATE_FOLDER, type Workspace } from '../workspace/workspace';
import type { About } from './about';

/** A live painting ends with the open sprite, and so do its pictures. */
export const SNAPSHOTS_FOLDER = 'snapshots';

export interface Note<Value> {
  name: string;
  schema: z.ZodType<Value>;
  /** Before it is first written. */
  blank: Value;
}

export function defineNote<Value>(
  name: string,
  schema: z.ZodType<Value>,
  blank: NoInfer<Value>,
): Note<Value> {
  return { name, schema, blank };
}

/** Null for a sprite that is gone once it is closed. */
export function lastingOriginOf({ source }: About): string | null {
  if (source?.kind === 'file') return `file:${source.path}`;
  return source?.kind === 'asset' ? `asset:${source.asset}` : null;
}

/** By the sprite's file or asset, so that they are there when it is next opened. With no sprite, the workspace's own. */
export class Notes {
  private readonly folder: string;

  constructor(
    private readonly workspace: Workspace,
    about?: About,
  ) {
    this.folder = `notes/${about ? hashOf(lastingOriginOf(about) ?? about.id) : 'workspace'}`;
  }

  /** Their folder, for no name. */
  pathOf(name?: string): string {
    return this.workspace.resolve(path.posix.join(STATE_FOLDER, this.folder, name ?? ''));
  }

  read<Value>({ name, schema, blank }: Note<Value>): Value {
    const file = this.pathOf(`${name}.json`);
    if (!fs.existsSync(file)) return blank;
    return parseJsonFile(
      file,
      fs.readFileSync(file, 'utf8'),
      z.object({ format: formatVersion, value: schema }),
    ).value as Value;
  }

  write<Value>({ name }: Note<Value>, value: Value): void {
    this.writeFile(`${name}.json`, formatJsonFile({ format: FORMAT_VERSION, value }));
  }

  writeFile(name: string, content: string | Uint8Array): void {
    const file = this.workspace.statePath(`${this.folder}/${name}`);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    writeFileAtomic.sync(file, Buffer.from(content));
  }

  /** For records with pixels in them. */
  pack(name: string, record: object): void {
    this.writeFile(name, packRecord(record, nodeZlib.deflate));
  }

  unpack<Packed>(name: string): Packed {
    const [first] = recordsIn(fs.readFileSync(this.pathOf(name)), nodeZlib.inflate);
    if (!first) throw new StudioError('invalid_file', `${this.pathOf(name)} is damaged.`, 'Make it anew.');
    return first[0] as Packed;
  }

  /** All of them, for no name. */
  remove(name?: string): void {
    fs.rmSync(this.pathOf(name), { force: true, recursive: true });
  }
}

/** For a sprite that is saved under another name. The earlier file keeps its own. */
export function carryNotes(workspace: Workspace, before: About, after: About): void {
  const [from, to] = [before, after].map((about) => new Notes(workspace, about));
  if (from.pathOf() === to.pathOf() || !fs.existsSync(from.pathOf())) return;
  to.remove();
  fs.cpSync(from.pathOf(), to.pathOf(), { recursive: true });
  if (lastingOriginOf(before) === null) from.remove();
}
