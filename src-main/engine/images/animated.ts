import { GIFEncoder } from 'gifenc';
import type { Sharp } from 'sharp';
import { blue, green, packedView, red } from '../../../src-core/cutting/packed';
import type { Strip } from '../../../src-core/export/job';
import { bytesOf, open } from './codec';

const GIF_COLOURS = 256;

function openStrip(strip: Strip): Sharp {
  return open(strip, strip.height / strip.delays.length);
}

function playing({ delays, loops }: Strip): { delay: number[]; loop: number } {
  return { delay: delays, loop: loops ? 0 : 1 };
}

/** Index 0 is clear. Null when there are too many colours. */
function indexed(pixels: Int32Array): { indexes: Uint8Array; palette: number[][] } | null {
  const known = new Map([[0, 0]]);
  const indexes = new Uint8Array(pixels.length);
  for (let at = 0, colour = 0, index = 0; at < pixels.length; at++) {
    if (pixels[at] !== colour) {
      colour = pixels[at];
      index = known.get(colour) ?? known.set(colour, known.size).size - 1;
      if (index >= GIF_COLOURS) return null;
    }
    indexes[at] = index;
  }
  return { indexes, palette: [...known.keys()].map((colour) => [red(colour), green(colour), blue(colour)]) };
}

function exactGif(strip: Strip): Uint8Array | null {
  const { width, delays, loops } = strip;
  const { pixels } = packedView(strip);
  const size = pixels.length / delays.length;
  const gif = GIFEncoder();
  for (const [number, delay] of delays.entries()) {
    const frame = indexed(pixels.subarray(number * size, (number + 1) * size));
    if (!frame) return null;
    gif.writeFrame(frame.indexes, width, size / width, {
      palette: frame.palette,
      delay,
      repeat: loops ? 0 : -1,
      transparent: true,
    });
  }
  gif.finish();
  return gif.bytes();
}

/**
 * For pixels that are opaque or zero. sharp shifts colours even when they all fit, so it gets only the animations
 * that must lose some. Dither would crawl from frame to frame.
 */
export async function encodeGif(strip: Strip): Promise<Uint8Array> {
  const reducing = { dither: 0, interPaletteMaxError: 0, keepDuplicateFrames: true, effort: 1 };
  return exactGif(strip) ?? bytesOf(openStrip(strip).gif({ ...playing(strip), ...reducing }));
}

/** In a lossless WebP `quality` is only more effort. */
export function encodeWebp(strip: Strip): Promise<Uint8Array> {
  return bytesOf(openStrip(strip).webp({ ...playing(strip), lossless: true, effort: 1, quality: 25 }));
}
