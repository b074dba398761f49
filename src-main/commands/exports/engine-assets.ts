import path from 'node:path';
import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import { MAX_SHEET_SIDE, settledOptions } from '../../../src-core/export/catalogue';
import { reelOfSprite } from '../../../src-core/export/from-sprite';
import { eventSchema, fileStem } from '../../../src-core/export/options';
import { eventsOf, pivotOf, type Reel } from '../../../src-core/export/reel';
import { godotTargetAt, placeOf } from '../../engine/exports/projects';
import { firstPage } from '../paging';
import { filePath, frameNumber, index, name, overwrite, whole, wholeOr } from '../sprites/arguments';
import { spriteQuery } from '../sprites/define';
import { invalid, recordCalled } from '../sprites/lookup';
import { writtenTogether } from '../sprites/output';
import { clipIn } from '../sprites/range';
import type { Session } from '../sprites/session';
import { pipeline } from './pipeline';

const TAG_NAMES_BYTES = 2000;

const placedEvent = z.strictObject({
  ...eventSchema.shape,
  frameNumber: frameNumber.optional(),
  frameOffset: index.optional().describe('From 0, in place of frameNumber.'),
  tagName: name.optional().describe('Whose frames frameOffset counts. Default: each tag.'),
});

function addEvent(
  reel: Reel,
  { frameNumber, frameOffset, tagName, ...event }: z.output<typeof placedEvent>,
  session: Session,
): void {
  if (frameNumber !== undefined) return void reel.frames[session.frameIndex(frameNumber)].events.push(event);
  for (const clip of tagName ? [clipIn({ tagName }, session)] : reel.clips) {
    if (frameOffset === undefined || clip.from + frameOffset > clip.to)
      throw invalid(
        `The event ${event.name} is on no frame of ${clip.name}.`,
        'Give its frameNumber, or a frameOffset within the tag.',
      );
    reel.frames[clip.from + frameOffset].events.push(event);
  }
}

export const exportEngineAssets = spriteQuery({
  name: 'export_engine_assets',
  description:
    "Exports a grid spritesheet, Godot SpriteFrames (.tres) with a scene, and an .engine.json of tags, durations, pivot and events. export_sprite has packed sheets, and Unity's and Phaser's own files.",
  effect: 'destroys',
  input: {
    outputDirectory: filePath,
    baseName: fileStem,
    columns: whole(1, 4096).optional().describe('Default: one row, as far as a texture allows.'),
    spacing: wholeOr(0, 0, 64),
    scale: wholeOr(1, 1, 32),
    pivotSliceName: name.optional().describe('Default: pivot.'),
    godotTexturePath: z
      .string()
      .min(1)
      .max(512)
      .optional()
      .describe('Default: worked out from the nearest project.godot.'),
    events: z.array(placedEvent).max(10_000).default([]),
    overwrite,
  },
  paths: { outputDirectory: 'file' },
  async look(args, session) {
    const { renderSprite, engineAssetsWriter } = await pipeline();
    const { sprite, desk, document } = session;
    const { outputDirectory: folder, baseName: stem, scale, spacing: padding } = args;
    if (document.about.source?.kind === 'asset' && !/draft/i.test(stem)) {
      const hint = 'Use aisprite_studio_export for the approved frames, or put "draft" in baseName.';
      throw new StudioError(
        'approval_required',
        'This is the working copy of an asset, which nobody has approved.',
        hint,
      );
    }
    const pivotSlice = args.pivotSliceName && recordCalled(sprite.slices, 'slice', args.pivotSliceName).name;
    const reel = reelOfSprite(stem, sprite, pivotSlice);
    for (const event of args.events) addEvent(reel, event, session);

    const inOneRow = Math.max(1, Math.floor((MAX_SHEET_SIDE + padding) / (sprite.width * scale + padding)));
    const columns = Math.min(args.columns ?? inOneRow, reel.frames.length);
    const target = godotTargetAt(folder) ?? 'godot4';
    const order = {
      reel,
      target,
      stem,
      options: settledOptions(target, { columns, padding, scale }),
      place: placeOf(folder, target),
    };
    const sheet = engineAssetsWriter(target === 'godot3' ? 3 : 4, args.godotTexturePath);
    const { files, warnings } = await renderSprite(sprite, order, desk.checkpoint, {
      writer: { sheet, imageStem: `${stem}_spritesheet` },
    });
    const [pngPath, godotPath, scenePath, metadataPath] = files.map(([file]) => path.join(folder, file));
    return {
      ...(await writtenTogether(desk, folder, files, args.overwrite)),
      pngPath,
      godotPath,
      scenePath,
      metadataPath,
      frames: reel.frames.length,
      tags: firstPage(
        sprite.tags.map((tag) => tag.name),
        TAG_NAMES_BYTES,
      ),
      pivot: pivotOf(reel, reel.frames[0]),
      eventCount: eventsOf(reel.frames).length,
      warnings,
    };
  },
});
