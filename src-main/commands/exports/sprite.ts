// Any target for an open sprite. Its settings are remembered in the workspace's state, by its file.
import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import { remembering } from '../../../src-core/export/destinations';
import { type Destination, destinationSchema } from '../../../src-core/export/options';
import {
  FORMAT_VERSION,
  formatJsonFile,
  formatVersion,
  parseJsonFile,
} from '../../../src-core/formats/json-file';
import type { About } from '../../engine/documents/about';
import type { Desk } from '../../engine/documents/desk';
import type { Document } from '../../engine/documents/document';
import { Notes } from '../../engine/documents/notes';
import { type Route, ship, type Source } from '../../engine/exports/shipping';
import { hashOf } from '../../engine/hash';
import { STATE_FOLDER } from '../../engine/workspace/workspace';
import { spriteQuery } from '../sprites/define';
import { WORKFLOW } from '../workflow/state';
import {
  destinationOf,
  exportArguments,
  keepOutOfOutput,
  previewOf,
  type Repeated,
  repeatExports,
} from './common';
import { nameOf, pipeline } from './pipeline';

const settingsSchema = z.object({ format: formatVersion, exports: z.array(destinationSchema) });

function settingsName({ id, source }: About): string {
  return `exports/${hashOf(source?.kind === 'file' ? source.path : id)}.json`;
}

function knownDestinations(about: About, { workspace }: Desk): Destination[] {
  const file = workspace.resolve(`${STATE_FOLDER}/${settingsName(about)}`);
  return fs.existsSync(file)
    ? parseJsonFile(file, fs.readFileSync(file, 'utf8'), settingsSchema).exports
    : [];
}

function remember(about: About, { workspace }: Desk, exports: Destination[]): void {
  const file = workspace.statePath(settingsName(about));
  fs.mkdirSync(path.dirname(file), { recursive: true });
  writeFileAtomic.sync(file, formatJsonFile({ format: FORMAT_VERSION, exports }));
}

function routeOf(desk: Desk, destination: Destination, overwrite = false): Route {
  const folder = desk.paths.file(destination.folder ?? 'exports');
  keepOutOfOutput(desk.workspace, folder);
  return { ...destination, folder, overwrite };
}

/** An asset's working copy has passed no gate, so it leaves only as a draft. */
async function sourceOf({ about, sprite }: Document, desk: Desk): Promise<Source> {
  const source = (await pipeline()).spriteSource(nameOf(about), sprite, desk.checkpoint);
  const isUnderReview = new Notes(desk.workspace, about).read(WORKFLOW) !== null;
  const unchecked = "This export is not held to the sprite's workflow. Only export_animation with final is.";
  if (about.source?.kind !== 'asset') return isUnderReview ? { ...source, warnings: [unchecked] } : source;
  const warning =
    'This is the working copy of an asset, and so a draft. aisprite_studio_export gives the approved one.';
  return { ...source, isDraft: true, warnings: [warning] };
}

export const exportSprite = spriteQuery({
  name: 'export_sprite',
  description:
    'Exports a sprite with its tags for a game engine (Godot, Unity, Phaser, PixiJS, Tiled) or as Aseprite JSON, GIF, APNG, WebP or PNGs. A slice named pivot is the pivot. Without a folder it writes to exports/.',
  effect: 'destroys',
  idempotent: true,
  input: exportArguments,
  paths: { folder: 'file' },
  async look(args, { desk, document }) {
    const { about } = document;
    const destination = destinationOf(args, knownDestinations(about, desk), desk.workspace);
    if (destination.automatic && about.source?.kind !== 'file')
      throw new StudioError(
        'invalid_arguments',
        'Only a sprite with a file of its own is exported on save.',
        'Save it as a file first.',
      );
    const route = routeOf(desk, destination, args.overwrite);
    const shipped = await ship(await sourceOf(document, desk), route, desk.workspace);
    remember(about, desk, remembering(destination, knownDestinations(about, desk)));
    return { ...shipped, automatic: destination.automatic };
  },
});

export const previewSpriteExport = spriteQuery({
  name: 'preview_sprite_export',
  description: 'What an export of a sprite would write.',
  input: exportArguments,
  paths: { folder: 'file' },
  async look(args, { desk, document }) {
    const destination = destinationOf(args, knownDestinations(document.about, desk), desk.workspace);
    return previewOf(await sourceOf(document, desk), routeOf(desk, destination));
  },
});

export const viewSpriteExports = spriteQuery({
  name: 'view_sprite_exports',
  description: "A sprite's remembered exports and the animations that it has.",
  input: {},
  async look(_, { desk, document }) {
    const { name, clips } = (await sourceOf(document, desk)).reel;
    return {
      name,
      animations: clips.map((clip) => clip.name),
      exports: knownDestinations(document.about, desk),
    };
  },
});

export async function exportsAfterSaving(document: Document, desk: Desk): Promise<Repeated[] | undefined> {
  const outcomes = await repeatExports(knownDestinations(document.about, desk), {
    name: nameOf(document.about),
    routeOf: (destination) => routeOf(desk, destination),
    send: async (route) => ship(await sourceOf(document, desk), route, desk.workspace),
  });
  return outcomes.length > 0 ? outcomes : undefined;
}
