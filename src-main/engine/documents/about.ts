import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { formatJsonFile, formatVersion, parseJsonFile } from '../../../src-core/formats/json-file';
import { liveRunSchema } from '../../../src-core/workflow/live-run';
import { STATE_FOLDER, type Workspace } from '../workspace/workspace';

export const SPRITES_FOLDER = `${STATE_FOLDER}/sprites`;

const fileSource = z.object({
  kind: z.literal('file'),
  /** From the workspace's root, so that the workspace can move. */
  path: z.string(),
  /** Of the file as it was opened or last saved. */
  hash: z.string(),
  /** Null for a file that is only imported from. */
  savesAs: z.enum(['aseprite', 'png']).nullable(),
});

/** Frames that were gathered from a sheet or a sequence. */
const importSource = z.object({ kind: z.literal('import'), path: z.string() });

const assetSource = z.object({
  kind: z.literal('asset'),
  asset: z.string(),
  /** A hash of the frames' size, names and durations. */
  layout: z.string(),
  /** The hash of source.aseprite. */
  layers: z.string().nullable(),
  tags: z.array(z.object({ id: z.number(), name: z.string() })),
  /** `file` is the hash of the frame's file, and `look` that of the pixels that the sprite showed for it. */
  frames: z.array(
    z.object({ id: z.number(), name: z.string(), file: z.string().nullable(), look: z.string() }),
  ),
});

/** A part of a cel that a person wants redrawn. */
const regionTask = z.object({
  id: z.number(),
  note: z.string(),
  layer: z.number(),
  frame: z.number(),
  selection: z.array(z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() })),
});

const aboutSchema = z.object({
  format: formatVersion,
  id: z.string(),
  name: z.string(),
  openedAt: z.number(),
  source: z.union([fileSource, importSource, assetSource]).nullable(),
  /** Who has changed it since it was opened or saved. */
  unsavedBy: z.array(z.string()),
  regionTasks: z.array(regionTask).default([]),
  live: liveRunSchema.nullable().default(null),
  /** The id of the request that waits for a person. */
  awaitedApproval: z.string().nullable().default(null),
});

/** What is known of an open sprite without loading it. */
export type About = z.infer<typeof aboutSchema>;

export type AssetSource = z.infer<typeof assetSource>;
export type RegionTask = z.infer<typeof regionTask>;

/** What editors must look at again: a sprite's journal, or also the list of open sprites. */
export type SpriteNews = 'edit' | 'list';

export function writeAbout(folder: string, about: About): void {
  fs.writeFileSync(`${folder}/about.tmp`, formatJsonFile(about));
  fs.renameSync(`${folder}/about.tmp`, `${folder}/about.json`);
}

/** In the order of their opening. One that cannot be read does not hide the others, and is left where it is. */
export function openSprites(workspace: Workspace): About[] {
  const abouts = workspace.list(SPRITES_FOLDER).flatMap(({ name }) => {
    try {
      const file = workspace.resolve(`${SPRITES_FOLDER}/${name}/about.json`);
      return { ...parseJsonFile(file, fs.readFileSync(file, 'utf8'), aboutSchema), id: name };
    } catch {
      return [];
    }
  });
  return abouts.sort((a, b) => a.openedAt - b.openedAt);
}

export function showsAsset({ source }: About, asset: string): boolean {
  return source?.kind === 'asset' && source.asset === asset;
}

/** Null for a sprite that has no file of its own. */
export function fileOf({ root }: Workspace, { source }: About): string | null {
  return source?.kind === 'file' ? path.resolve(root, source.path) : null;
}
