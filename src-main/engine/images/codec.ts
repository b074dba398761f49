import type { OutputInfo, Sharp } from 'sharp';
import { opacity, packedView } from '../../../src-core/cutting/packed';
import { messageOf, StudioError } from '../../../src-core/errors';

import type { Bitmap } from '../../../src-core/pixels/bitmap';
import { formatOf, MAX_PICTURE_SIDE } from '../../../src-core/formats/picture-format';
import { scaleToFit } from '../../../src-core/pixels/preview';
import { loadSharp } from './sharp';

export function damaged(error: unknown): never {
  throw new StudioError(
    'invalid_image',
    `The picture is damaged or cut short: ${messageOf(error).split('\n')[0]}`,
    'Save or download it again, then retry.',
  );
}

const PNG_HEADER = { nameAt: 12, name: 0x49484452, widthAt: 16, heightAt: 20, end: 24 };

/** Asking the codec would open every frame twice. Null for another format or a broken header. */
function pngSizeOf(bytes: Uint8Array): { width: number; height: number } | null {
  if (formatOf(bytes) !== 'png' || bytes.length < PNG_HEADER.end) return null;
  const header = new DataView(bytes.buffer, bytes.byteOffset, PNG_HEADER.end);
  if (header.getUint32(PNG_HEADER.nameAt) !== PNG_HEADER.name) return null;
  return { width: header.getUint32(PNG_HEADER.widthAt), height: header.getUint32(PNG_HEADER.heightAt) };
}

/** Decodes PNG, JPEG or WebP to upright 8-bit sRGB. The size is checked before any pixels are allocated. */
export async function decode(bytes: Uint8Array): Promise<Bitmap> {
  if (!formatOf(bytes)) {
    throw new StudioError(
      'invalid_image',
      'The data is not a PNG, JPEG or WebP picture.',
      'Save it in one of those formats.',
    );
  }
  const image = loadSharp()(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const { width, height } = pngSizeOf(bytes) ?? (await image.metadata().catch(damaged));
  if (Math.max(width, height) > MAX_PICTURE_SIDE) {
    throw new StudioError(
      'too_large',
      `The picture is ${width} × ${height} px; the limit is ${MAX_PICTURE_SIDE} px a side.`,
      'Scale it down first.',
    );
  }
  return pixelsOf(image);
}

/**
 * The only way to run an image. The WebAssembly build answers with a view of its own heap, which it frees once that
 * very object is collected, whatever other views or threads still read it.
 */
async function outputOf(image: Sharp): Promise<{ data: Buffer; info: OutputInfo }> {
  const { data, info } = await image.toBuffer({ resolveWithObject: true });
  return {
    data: data.buffer instanceof SharedArrayBuffer ? Buffer.from(new Uint8Array(data).buffer) : data,
    info,
  };
}

export async function bytesOf(image: Sharp): Promise<Uint8Array> {
  return (await outputOf(image)).data;
}

export async function pixelsOf(image: Sharp): Promise<Bitmap> {
  const rgba = image.toColourspace('srgb').ensureAlpha().raw({ depth: 'uchar' });
  const { data, info } = await outputOf(rgba).catch(damaged);
  return {
    width: info.width,
    height: info.height,
    data: new Uint8Array(data.buffer, data.byteOffset, data.length),
  };
}

export function open({ width, height, data }: Bitmap, pageHeight?: number): Sharp {
  return loadSharp()(data, { raw: { width, height, channels: 4, pageHeight }, limitInputPixels: false });
}

/** Level 6 takes a third longer than 4, for a file 1% smaller. */
const COMPRESSION = { quick: 1, usual: 4 };

/** `quick` is for pictures that are looked at once and not kept. */
export function encodePng(bitmap: Bitmap, { quick = false } = {}): Promise<Uint8Array> {
  return bytesOf(open(bitmap).png({ compressionLevel: quick ? COMPRESSION.quick : COMPRESSION.usual }));
}

/** The file as a true PNG; one that already is stays byte for byte. */
export async function asPng(bytes: Uint8Array, decoded: Bitmap): Promise<Uint8Array> {
  return formatOf(bytes) === 'png' ? bytes : encodePng(decoded, { quick: true });
}

/** All the pictures of one result. As base64, with the text, they stay under clients' limit of 1 MB. */
export const IMAGE_BUDGET_BYTES = 700_000;

function isOpaque(picture: Bitmap): boolean {
  const { pixels } = packedView(picture);
  let shared = -1;
  for (let at = 0; at < pixels.length; at++) shared &= pixels[at];
  return opacity(shared) === 255;
}

/** A PNG for a model to look at, shrunk until it fits the budget. */
export async function encodePreview(picture: Bitmap, maxBytes = IMAGE_BUDGET_BYTES): Promise<Uint8Array> {
  // Without its alpha channel a picture is a fifth smaller, and so seldom has to be shrunk.
  const image = isOpaque(picture) ? open(picture).removeAlpha() : open(picture);
  const png = await bytesOf(image.png({ compressionLevel: COMPRESSION.quick }));
  if (png.length <= maxBytes) return png;
  const side = Math.max(picture.width, picture.height) * Math.sqrt(maxBytes / png.length) * 0.9;
  return encodePreview(scaleToFit(picture, Math.floor(side)), maxBytes);
}

/** One byte a pixel. */
export function encodeGreyPng(values: Uint8Array, width: number, height: number): Promise<Uint8Array> {
  const image = loadSharp()(values, { raw: { width, height, channels: 1 } });
  return bytesOf(image.toColourspace('b-w').png());
}
