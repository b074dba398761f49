import { boxAround, spansOf } from '../checks/spans';
import { packedView } from '../cutting/packed';
import { type Bitmap, blit, createBitmap, crop, grownBy, type Point } from '../pixels/bitmap';
import { enlarge } from '../pixels/resample';
import { sharedPart } from '../rendering/surface';
import { checkCanvasSize, checkLimit } from '../sprite/limits';
import { canvasOf } from '../sprite/raster';
import type { Reel } from './reel';

/** The part of a frame that shows anything, and where it lies in the frame. */
export type Still = Bitmap & Point;

/** Gathers a reel's pictures, trimmed and enlarged. */
export class Stills {
  private readonly bySource = new Map<number, Still>();
  private pixels = 0;

  constructor(
    private readonly reel: Reel,
    private readonly scale: number,
  ) {
    checkCanvasSize(reel.width * scale, reel.height * scale);
  }

  /** The source's frames that have to be added. */
  get sources(): number[] {
    return [...new Set(this.reel.frames.map(({ source }) => source))];
  }

  /** One for each frame of the reel. */
  get all(): Still[] {
    return this.reel.frames.map(({ source }) => this.bySource.get(source)!);
  }

  /** One clear pixel stays round the picture, so that filtering has an edge to fade into. */
  add(source: number, frame: Bitmap): void {
    const { scale } = this;
    const visible = boxAround(spansOf(packedView(frame), 1)) ?? { x: 0, y: 0, width: 1, height: 1 };
    const area = sharedPart(grownBy(visible, 1), canvasOf(frame))!;
    this.pixels += area.width * area.height * scale ** 2;
    checkLimit('storedPixels', this.pixels);
    const part = crop(frame, area);
    this.bySource.set(source, {
      ...(scale > 1 ? enlarge(part, scale) : part),
      x: area.x * scale,
      y: area.y * scale,
    });
  }
}

export function wholeFrame(still: Still, { width, height }: Reel): Bitmap {
  if (still.width === width && still.height === height) return still;
  const frame = createBitmap(width, height);
  blit(frame, still, still);
  return frame;
}

function checksumOf(pixels: Int32Array): number {
  let checksum = 0;
  for (let at = 0; at < pixels.length; at++)
    checksum = (Math.imul(checksum ^ pixels[at], 0x01000193) + (checksum >>> 15)) | 0;
  return checksum;
}

/** For each still, the index of the first with the same pixels. */
export function firstOfItsKind(stills: Still[], { inPlace }: { inPlace: boolean }): number[] {
  const candidates = new Map<string, number[]>();
  return stills.map((still, index) => {
    const { pixels } = packedView(still);
    const key = [still.width, still.height, checksumOf(pixels), inPlace ? [still.x, still.y] : ''].join();
    const alike = candidates.get(key) ?? [];
    const twin = alike.find((other) =>
      packedView(stills[other]).pixels.every((pixel, at) => pixel === pixels[at]),
    );
    if (twin === undefined) candidates.set(key, [...alike, index]);
    return twin ?? index;
  });
}
