import { joinBytes } from '../changes/records';
import type { Rect } from '../pixels/bitmap';

export interface ApngFrame {
  /** A whole PNG file of 8-bit RGBA. The first must be as large as the animation. */
  png: Uint8Array;
  area: Rect;
  milliseconds: number;
}

const SIGNATURE_BYTES = 8;
const MAX_DELAY = 65_535;
const CLEARED_AFTERWARDS = 1;
const REPLACES = 0;

function joined(parts: ArrayLike<number>[]): Uint8Array {
  return joinBytes(parts.map((part) => (part instanceof Uint8Array ? part : Uint8Array.from(part))));
}

const word = (value: number): number[] => [value >>> 8, value];
const words = (...values: number[]): number[] =>
  values.flatMap((value) => [...word(value >>> 16), ...word(value)]);

function dataOf(png: Uint8Array, wanted: string): Uint8Array {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const parts: Uint8Array[] = [];
  for (let at = SIGNATURE_BYTES; at < png.length; at += view.getUint32(at) + 12) {
    if (String.fromCharCode(...png.subarray(at + 4, at + 8)) === wanted)
      parts.push(png.subarray(at + 8, at + 8 + view.getUint32(at)));
  }
  return joined(parts);
}

/** Joins PNG files into an animated one, without compressing anything again. */
export function joinApng(
  frames: ApngFrame[],
  loops: boolean,
  crc32: (bytes: Uint8Array) => number,
): Uint8Array {
  const parts: ArrayLike<number>[] = [frames[0].png.subarray(0, SIGNATURE_BYTES)];
  const addChunk = (type: string, ...data: ArrayLike<number>[]): void => {
    const body = joined([Array.from(type, (letter) => letter.charCodeAt(0)), ...data]);
    parts.push(words(body.length - 4), body, words(crc32(body)));
  };
  addChunk('IHDR', dataOf(frames[0].png, 'IHDR'));
  addChunk('acTL', words(frames.length, loops ? 0 : 1));
  let sequence = 0;
  for (const [index, { png, area, milliseconds }] of frames.entries()) {
    const delay = [...word(Math.min(milliseconds, MAX_DELAY)), ...word(1000)];
    addChunk('fcTL', words(sequence++, area.width, area.height, area.x, area.y), delay, [
      CLEARED_AFTERWARDS,
      REPLACES,
    ]);
    if (index === 0) addChunk('IDAT', dataOf(png, 'IDAT'));
    else addChunk('fdAT', words(sequence++), dataOf(png, 'IDAT'));
  }
  addChunk('IEND');
  return joined(parts);
}
