import type { Checkpoint } from '../../progress';
import { layersInOrder } from '../../sprite/layers';
import type { Layer, Sprite } from '../../sprite/model';
import { writeAttachments } from './attachments';
import type { Chunk } from './extras';
import { cannotHold, CHUNK, type Zlib } from './format';
import { wholeTicks } from '../../timing';
import { joinChunks } from './frames';
import { HEADER_BYTES, writeHeader } from './header';
import { writeLayers } from './layers';
import { writePalettes } from './palettes';
import { writeSlice } from './slices';
import { writeTags } from './tags';
import { writeTileset } from './tilesets';
import { CelWriter } from './write-cels';

/** Chunks stand in the order in which Aseprite writes them. What the format cannot hold is `too_large`. */
export function writeAseprite(sprite: Sprite, zlib: Zlib, checkpoint?: Checkpoint): Uint8Array {
  if (sprite.frames.length === 0) throw cannotHold('a sprite with no frames');
  const layers = layersInOrder(sprite);
  const durations = wholeTicks(sprite.frames.map(({ duration }) => duration));
  const palettes = writePalettes(sprite);
  const cels = new CelWriter(sprite, layers, zlib);
  const frames = sprite.frames.map((frame, index) => {
    checkpoint?.(index / sprite.frames.length);
    const isFirst = index === 0;
    const chunks = [
      isFirst ? writePreamble(sprite) : [],
      palettes[index],
      isFirst ? writeAttachments(sprite.userData, sprite.aseprite, 'the sprite') : [],
      frame.aseprite?.chunks ?? [],
      isFirst ? writeRecords(sprite, layers, zlib) : [],
      cels.writeFrame(index),
      frame.aseprite?.closingChunks ?? [],
      isFirst ? (sprite.aseprite?.closingChunks ?? []) : [],
    ].flat();
    return joinChunks({ duration: durations[index], chunks }, index);
  });

  const size = frames.reduce((sum, frame) => sum + frame.length, HEADER_BYTES);
  const { colours } = sprite.frames[0].palette ?? sprite.palette;
  const header = writeHeader(sprite, { size, duration: durations[0], colourCount: colours.length });
  const file = new Uint8Array(size);
  let offset = 0;
  for (const part of [header, ...frames]) {
    file.set(part, offset);
    offset += part.length;
  }
  return file;
}

function writePreamble({ aseprite }: Sprite): Chunk[] {
  const chunks: Chunk[] = [];
  if (aseprite?.externalFiles) chunks.push({ type: CHUNK.externalFiles, data: aseprite.externalFiles });
  if (aseprite?.colourProfile) chunks.push({ type: CHUNK.colourProfile, data: aseprite.colourProfile });
  return chunks;
}

/** Tags come before layers, or version 1.2 would give their user data to the last layer. */
function writeRecords(sprite: Sprite, layers: Layer[], zlib: Zlib): Chunk[] {
  const frameIndexes = new Map(sprite.frames.map(({ id }, index) => [id, index]));
  return [
    ...sprite.tilesets.flatMap((tileset, number) => writeTileset(tileset, number, sprite.colourMode, zlib)),
    ...writeTags(sprite, frameIndexes),
    ...writeLayers(sprite, layers),
    ...sprite.slices.flatMap((slice) => writeSlice(slice, frameIndexes)),
  ];
}
