// A folder that holds other people's files too. A hidden record beside each export says which are ours.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import type { Files } from '../../../src-core/export/job';
import { reslicedMeta } from '../../../src-core/export/targets/unity-meta';
import {
  FORMAT_VERSION,
  formatJsonFile,
  formatVersion,
  parseJsonFile,
} from '../../../src-core/formats/json-file';
import { hashOf } from '../hash';
import { readRegularFile } from '../workspace/regular-file';
import { checkReplaceable, keepCopies } from '../workspace/user-file';
import type { Workspace } from '../workspace/workspace';
import { Delivery } from './delivery';

const recordSchema = z.object({
  format: formatVersion,
  /** Hashes by file name. */
  files: z.record(z.string().regex(/^[^./\\:][^/\\:]*$/), z.string()),
});

const MAX_FILE_BYTES = 2 ** 30;
const NAMES_IN_A_MESSAGE = 5;
const BINARY = /\.(png|gif|webp|aseprite|woff2)$/;
/** Engines rewrite these as they import them, and people add to them. */
const EDITED_IN_ENGINES = /\.(tres|tscn|meta|anim)$/;
/** Of a further page, or of a frame in a sequence. */
const NUMBER = /(-\d+|_\d{4,})(?=\.)/;

export interface Shipment {
  folder: string;
  /** Tells this export from the others in the folder. */
  key: string;
  files: Files;
  overwrite: boolean;
  /** Whether all that it wrote before and no longer has must go, and not only its surplus pages and frames. */
  isWhole?: boolean;
}

export interface Plan {
  writes: Files;
  /** Files in the way that we did not write, or that someone has changed since. */
  foreign: string[];
  /** Changed by someone else, while our version of them has not changed. */
  kept: string[];
  /** Pages and frames of ours that the export no longer has. */
  stale: string[];
  record: Map<string, string>;
}

const recordName = (key: string): string => `.${key}.export`;

export function hasReceived(folder: string, key: string): boolean {
  return fs.existsSync(path.join(folder, recordName(key)));
}

/** Git may change a text file's line ends. */
function fingerprint(name: string, content: Uint8Array | string): string {
  return hashOf(BINARY.test(name) ? content : Buffer.from(content).toString().replaceAll('\r\n', '\n'));
}

async function contentOf(folder: string, name: string): Promise<Uint8Array | null> {
  const file = path.join(folder, name);
  return checkReplaceable(file, true) ? readRegularFile(file, MAX_FILE_BYTES) : null;
}

async function readRecord(folder: string, key: string): Promise<Map<string, string>> {
  const bytes = await contentOf(folder, recordName(key));
  const record =
    bytes && parseJsonFile(path.join(folder, recordName(key)), new TextDecoder().decode(bytes), recordSchema);
  return new Map(Object.entries(record?.files ?? {}));
}

async function staleFiles(
  { folder, files, isWhole }: Shipment,
  record: Map<string, string>,
): Promise<string[]> {
  const names = new Set(files.map(([name]) => name));
  const families = new Set([...names].map((name) => name.replace(NUMBER, '')));
  const stale: string[] = [];
  for (const [name, hash] of record) {
    if (names.has(name) || !(isWhole || families.has(name.replace(NUMBER, '')))) continue;
    const content = await contentOf(folder, name);
    if (content && fingerprint(name, content) === hash) stale.push(name);
  }
  return stale;
}

export async function planShipment(shipment: Shipment): Promise<Plan> {
  const { folder, key, files, overwrite } = shipment;
  const record = await readRecord(folder, key);
  const plan: Plan = { writes: [], foreign: [], kept: [], stale: await staleFiles(shipment, record), record };
  for (const name of plan.stale) record.delete(name);
  for (const [name, content] of files) {
    const existing = await contentOf(folder, name);
    const [before, theirs, ours] = [
      record.get(name),
      existing && fingerprint(name, existing),
      fingerprint(name, content),
    ];
    record.set(name, ours);
    // An untouched file is not imported again.
    if (theirs === ours) continue;
    if (!existing || theirs === before) {
      plan.writes.push([name, content]);
      continue;
    }
    const mayStay = !overwrite && EDITED_IN_ENGINES.test(name);
    const merged =
      mayStay && typeof content === 'string' && reslicedMeta(new TextDecoder().decode(existing), content);
    if (mayStay && ours === before) plan.kept.push(name);
    else plan.writes.push([name, merged || content]);
    if (!merged && !plan.kept.includes(name)) plan.foreign.push(name);
  }
  return plan;
}

/** `lastCheck` may still call it off. Copies of foreign files that it replaces are kept in the workspace. */
export async function deliver(
  shipment: Shipment,
  workspace: Workspace | null,
  lastCheck: () => void,
): Promise<Plan> {
  const { folder, key, overwrite } = shipment;
  const plan = await planShipment(shipment);
  const { foreign } = plan;
  if (foreign.length > 0 && !overwrite) {
    const shown = foreign.slice(0, NAMES_IN_A_MESSAGE);
    throw new StudioError(
      'already_exists',
      `${folder} holds ${shown.join(', ')}, which this export did not write or which changed since. Nothing was written.`,
      'Choose another folder or name, or ask to overwrite.',
      { files: shown, fileCount: foreign.length },
    );
  }
  const inFolder = (name: string): string => path.join(folder, name);
  const record = formatJsonFile({ format: FORMAT_VERSION, files: Object.fromEntries(plan.record) });
  const files: Files = [...plan.writes, [recordName(key), record]];
  await Delivery.into(folder, async (delivery) => {
    await delivery.stage(files.map(([name, content]) => [inFolder(name), content]));
    lastCheck();
    if (workspace) keepCopies(workspace, foreign.map(inFolder));
    delivery.commit();
  });
  for (const name of plan.stale) fs.rmSync(inFolder(name));
  return plan;
}
