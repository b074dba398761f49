// Aseprite's sheet data and its own file. In both, the pivot is a slice and events are the user data of cels.
import { Draft } from '../../changes/draft';
import { addCel, addImage } from '../../editing/cels';
import { writeAseprite } from '../../formats/aseprite/write';
import { formatJsonFile } from '../../formats/json-file';
import { createSprite } from '../../sprite/create';
import { canvasOf, rasterOf } from '../../sprite/raster';
import { textOfEvents } from '../event-text';
import { PIVOT_SLICE } from '../from-sprite';
import { type Files, type Job, pageStem, type Sheet, type SheetWriter } from '../job';
import { type Marker, pivotOf, type Reel, type ReelFrame } from '../reel';
import { wholeTicks } from '../../timing';
import { clipsOn, frameEntry, jsonRect, pageMeta } from './frame-entry';

type Key = Omit<Marker, 'name'> & { frame: number };

const HIDDEN = { bounds: { x: 0, y: 0, width: 0, height: 0 }, center: null, pivot: null };

function markersOf(reel: Reel, frame: ReelFrame): Marker[] {
  if (!reel.assetType) return frame.markers;
  const pivot = pivotOf({ ...reel, pixelArt: true }, frame);
  return [{ name: PIVOT_SLICE, bounds: canvasOf(reel), center: null, pivot }];
}

/** Each with a key wherever it changes. */
function slicesOf(reel: Reel, frames: ReelFrame[]): { name: string; keys: Key[] }[] {
  const markers = frames.map((frame) => markersOf(reel, frame));
  return [...new Set(markers.flat().map(({ name }) => name))].map((name) => {
    let before = JSON.stringify(HIDDEN);
    const keys = markers.flatMap((here, frame) => {
      const { bounds, center, pivot } = here.find((marker) => marker.name === name) ?? HIDDEN;
      const now = JSON.stringify({ bounds, center, pivot });
      const isChanged = now !== before;
      before = now;
      return isChanged ? { frame, bounds, center, pivot } : [];
    });
    return { name, keys };
  });
}

function metaOf(reel: Reel, { pages, images }: Sheet, number: number): object {
  const page = pages[number];
  const frames = reel.frames.slice(page.from, page.to + 1);
  const cels = frames.flatMap(({ events }, frame) =>
    events.length > 0 ? { frame, data: textOfEvents(events) } : [],
  );
  return {
    // Importers tell the format by this address.
    app: 'https://www.aseprite.org/',
    version: '1.3',
    ...pageMeta(images[number], page),
    scale: '1',
    frameTags: clipsOn(page, reel).map(({ repeats, ...tag }) => ({
      ...tag,
      color: '#000000ff',
      repeat: repeats > 0 ? String(repeats) : undefined,
    })),
    layers: [
      { name: 'Layer 1', opacity: 255, blendMode: 'normal', cels: cels.length > 0 ? cels : undefined },
    ],
    slices: slicesOf(reel, frames).map(({ name, keys }) => ({
      name,
      color: '#0000ffff',
      keys: keys.map(({ frame, bounds, center, pivot }) => ({
        frame,
        bounds: jsonRect(bounds),
        center: center ? jsonRect(center) : undefined,
        pivot: pivot ?? undefined,
      })),
    })),
  };
}

export function asepriteJsonWriter(form: 'hash' | 'array'): SheetWriter {
  return ({ reel, stem, warn }, sheet) => {
    if (sheet.pages.length > 1)
      warn("Aseprite's format has one page, so each page has a JSON file of its own.");
    const durations = wholeTicks(reel.frames.map(({ duration }) => duration));
    const entries = reel.frames.map(
      ({ name }, index) =>
        [name, { ...frameEntry(reel, sheet.cells[index]), duration: durations[index] }] as const,
    );
    return sheet.pages.map(({ from, to }, number) => {
      const own = entries.slice(from, to + 1);
      const frames =
        form === 'hash' ? Object.fromEntries(own) : own.map(([filename, entry]) => ({ filename, ...entry }));
      return [
        `${pageStem(stem, number)}.json`,
        formatJsonFile({ frames, meta: metaOf(reel, sheet, number) }),
      ];
    });
  };
}

export async function writeAsepriteFile({ reel, stills, stem, codec, checkpoint }: Job): Promise<Files> {
  const sprite = createSprite(
    reel.width,
    reel.height,
    reel.frames.map(({ duration }) => duration),
  );
  const draft = new Draft(sprite);
  const idOf = (index: number): number => sprite.frames[index].id;
  reel.frames.forEach(({ events }, index) => {
    const userData = events.length > 0 ? { text: textOfEvents(events) } : {};
    const image = addImage(draft, { ...rasterOf(stills[index], stills[index]), userData });
    addCel(draft, { layer: sprite.layers[0], frame: sprite.frames[index] }, image);
  });
  sprite.tags = reel.clips.map((clip) => ({
    ...clip,
    id: draft.newId(),
    from: idOf(clip.from),
    to: idOf(clip.to),
    userData: {},
  }));
  sprite.slices = slicesOf(reel, reel.frames).map(({ name, keys }) => ({
    id: draft.newId(),
    name,
    keys: keys.map((key) => ({ ...key, frame: idOf(key.frame) })),
    userData: {},
  }));
  return [[`${stem}.aseprite`, writeAseprite(sprite, codec.zlib, checkpoint)]];
}
