import { textOfEvents } from '../event-text';
import type { Files, Job, Sheet } from '../job';
import { type Clip, framesOf, loops, orderOf, pivotOf, type Reel } from '../reel';
import { wholeTicks } from '../../timing';

type Attributes = Record<string, string | number | boolean>;

/** XML has no way at all to write most control characters. */
function escaped(value: Attributes[string]): string {
  return String(value)
    .replaceAll(/(?![\n\t])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '')
    .replaceAll(/[&<>"\n\t]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Its lines. */
function element(name: string, attributes: Attributes, children: string[] = []): string[] {
  const opening = [
    name,
    ...Object.entries(attributes).map(([key, value]) => `${key}="${escaped(value)}"`),
  ].join(' ');
  if (children.length === 0) return [`<${opening}/>`];
  return [`<${opening}>`, ...children.map((line) => ` ${line}`), `</${name}>`];
}

function tileOf(reel: Reel, id: number, clip: Clip | undefined): string[] {
  const { events } = reel.frames[id];
  const properties: Attributes[] = events.length > 0 ? [{ name: 'events', value: textOfEvents(events) }] : [];
  if (clip)
    properties.push(
      { name: 'animation', value: clip.name },
      { name: 'loop', type: 'bool', value: loops(clip) },
    );
  if (properties.length === 0) return [];
  const children = element(
    'properties',
    {},
    properties.flatMap((property) => element('property', property)),
  );
  if (!clip) return element('tile', { id }, children);
  const durations = wholeTicks(framesOf(reel, clip).map(({ duration }) => duration));
  const frames = orderOf(clip).flatMap((tileid, position) =>
    element('frame', { tileid, duration: durations[position] }),
  );
  return element('tile', { id }, [...children, ...element('animation', {}, frames)]);
}

export function writeTiled(
  { reel, stem, options, warn }: Job,
  { pages: [page], images, columns }: Sheet,
): Files {
  // A tile has one animation, and clips may share frames.
  const clipsByTile = new Map<number, Clip>();
  for (const clip of reel.clips) {
    const tile = orderOf(clip).find((index) => !clipsByTile.has(index));
    if (tile === undefined) warn(`${clip.name} is left out: each of its tiles plays another animation.`);
    else clipsByTile.set(tile, clip);
  }
  const pivot = pivotOf({ ...reel, pixelArt: true }, reel.frames[0]);
  const attributes = {
    version: '1.8',
    name: stem,
    tilewidth: reel.width,
    tileheight: reel.height,
    spacing: options.padding + 2 * options.extrude,
    margin: options.extrude,
    tilecount: reel.frames.length,
    columns: columns!,
  };
  // A tile offset would move tiles off the map's grid, so the pivot is only stated.
  const pivotProperties = [
    ...element('property', { name: 'pivotX', type: 'int', value: pivot.x }),
    ...element('property', { name: 'pivotY', type: 'int', value: pivot.y }),
  ];
  const tileset = element('tileset', attributes, [
    ...element('properties', {}, pivotProperties),
    ...element('image', { source: images[0], width: page.width, height: page.height }),
    ...reel.frames.flatMap((_, id) => tileOf(reel, id, clipsByTile.get(id))),
  ]);
  return [[`${stem}.tsx`, `<?xml version="1.0" encoding="UTF-8"?>\n${tileset.join('\n')}\n`]];
}
