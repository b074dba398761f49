import { formatJsonFile } from '../../formats/json-file';
import { graphIn } from '../../graph/model';
import { rounded } from '../../numbers';
import type { Files, Job, Sheet, SheetWriter } from '../job';
import { playbackOf } from '../playback';
import { eventsOf, pivotOf } from '../reel';
import { type GodotVersion, godotWriter } from './godot';

/** MCP-Aseprite's description, for a game's own importer. Paths are from this file, and frames count from 1. */
export function writeEngineJson(
  job: Job,
  { images, cells, columns }: Sheet,
  godot?: { texturePath: string },
): Files {
  const {
    reel,
    stem,
    options: { scale, padding },
  } = job;
  const pivot = pivotOf(reel, reel.frames[0]);
  const events = eventsOf(reel.frames).map(({ frame, ...event }) => ({ frameNumber: frame + 1, ...event }));
  const grid = { path: images[0], columns, frameWidth: reel.width, frameHeight: reel.height };
  const description = {
    formatVersion: 1,
    source: { width: reel.width / scale, height: reel.height / scale },
    spritesheet: { ...grid, spacing: padding, scale, pages: images },
    pivot: { x: pivot.x / scale, y: pivot.y / scale },
    tags: reel.clips.map((clip) => ({
      ...clip,
      from: clip.from + 1,
      to: clip.to + 1,
      playback: playbackOf(reel, clip),
    })),
    frames: reel.frames.map(({ name, duration, anchor }, index) => {
      const { page, place, offset } = cells[index];
      return {
        frameNumber: index + 1,
        durationMs: rounded(duration),
        name,
        page,
        rect: place,
        offset,
        anchor,
      };
    }),
    events,
    graph: graphIn(reel.carried) ?? undefined,
    godot: godot ? { spriteFramesPath: `${stem}.tres`, ...godot, pivot } : null,
    unity: {
      // Unity measures from the bottom.
      customPivotNormalized: { x: rounded(pivot.x / reel.width), y: rounded(1 - pivot.y / reel.height) },
      events,
      fallbackSpritesheet: grid,
    },
  };
  return [[`${stem}.engine.json`, formatJsonFile(description)]];
}

/** What `export_engine_assets` writes beside its sheet. */
export function engineAssetsWriter(version: GodotVersion, texturePath: string | undefined): SheetWriter {
  return (job, sheet) => [
    ...godotWriter(version, texturePath)(job, sheet),
    ...writeEngineJson(job, sheet, { texturePath: texturePath ?? job.place + sheet.images[0] }),
  ];
}
