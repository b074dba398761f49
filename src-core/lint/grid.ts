// What the lint rules share: a picture of colours, read with clear all round it.
import { boundsOfOffsets } from '../cutting/regions';
import { brightnessOf } from '../pixel-art/quantise';
import type { Rect } from '../pixels/bitmap';
import type { Colour, Raster } from '../sprite/model';

export interface Fault {
  area: Rect;
  detail: string;
  /** It may well be meant. */
  isDoubtful?: boolean;
}

export class Grid {
  readonly width: number;
  readonly height: number;
  /** With a clear border, so that every pixel has eight neighbours. */
  readonly colours: Uint32Array;
  readonly stride: number;
  /** Offsets of the visible pixels, in reading order. */
  readonly visible: number[] = [];
  /** Those of them with a clear pixel at one side. */
  readonly exposed: number[] = [];
  readonly sides: number[];
  readonly around: number[];

  constructor({ width, height, values }: Raster) {
    const stride = width + 2 * BORDER;
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.colours = new Uint32Array(stride * (height + 2 * BORDER));
    for (let y = 0; y < height; y++)
      this.colours.set(values.subarray(y * width, (y + 1) * width), this.offsetOf(0, y));
    const { colours, visible, exposed } = this;
    for (let at = 0; at < colours.length; at++) {
      if (colours[at] === 0) continue;
      visible.push(at);
      if (!colours[at - 1] || !colours[at + 1] || !colours[at - stride] || !colours[at + stride])
        exposed.push(at);
    }
    this.sides = [-stride, -1, 1, stride];
    this.around = [...this.sides, -stride - 1, -stride + 1, stride - 1, stride + 1];
  }

  offsetOf(x: number, y: number): number {
    return (y + BORDER) * this.stride + x + BORDER;
  }

  xOf(at: number): number {
    return (at % this.stride) - BORDER;
  }

  yOf(at: number): number {
    return Math.floor(at / this.stride) - BORDER;
  }

  isOnCanvas(at: number): boolean {
    const [x, y] = [this.xOf(at), this.yOf(at)];
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  boxAround(offsets: number[]): Rect {
    return this.onCanvas(boundsOfOffsets(offsets, this.stride));
  }

  /** For a box that is measured with the border. */
  onCanvas(box: Rect): Rect {
    return { ...box, x: box.x - BORDER, y: box.y - BORDER };
  }

  countAround(at: number, test: (other: number) => boolean): number {
    let count = 0;
    for (const step of this.around) if (test(at + step)) count++;
    return count;
  }

  /** Those that touch, by a side or a corner. */
  groupsOf(offsets: number[]): number[][] {
    const left = new Set(offsets);
    const groups: number[][] = [];
    for (const first of offsets) {
      if (!left.delete(first)) continue;
      const group = [first];
      for (const at of group)
        for (const step of this.around) if (left.delete(at + step)) group.push(at + step);
      groups.push(group);
    }
    return groups;
  }
}

const BORDER = 2;

export function lumaOf(colour: Colour): number {
  return brightnessOf(colour & 255, (colour >>> 8) & 255, (colour >>> 16) & 255);
}
