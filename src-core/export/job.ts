import type { Zlib } from '../formats/aseprite/format';
import { distinctNames } from '../free-name';
import type { Bitmap } from '../pixels/bitmap';
import type { Checkpoint } from '../progress';
import type { ExportOptions } from './catalogue';
import type { Layout } from './layout';
import { fileStemOf } from './names';
import { type Reel, UNNAMED_CLIP } from './reel';
import type { Still } from './stills';

/** Frames of one size, one below the other. */
export interface Strip extends Bitmap {
  delays: number[];
  loops: boolean;
}

/** What the core cannot do itself. */
export interface Codec {
  png(picture: Bitmap): Promise<Uint8Array>;
  gif(strip: Strip): Promise<Uint8Array>;
  webp(strip: Strip): Promise<Uint8Array>;
  zlib: Zlib;
  crc32(bytes: Uint8Array): number;
  /** 32 hex digits. */
  hash(text: string): string;
}

/** Contents by file name, without folders. */
export type Files = [name: string, content: Uint8Array | string][];

/** What a writer works from. The reel and the stills are at the export's scale. */
export interface Job {
  reel: Reel;
  stills: Still[];
  options: ExportOptions;
  stem: string;
  /** The folder as the engine knows it, such as `res://art/`. Empty outside a project. */
  place: string;
  codec: Codec;
  checkpoint: Checkpoint;
  warn(warning: string): void;
}

export interface Sheet extends Layout {
  /** The file of each page. */
  images: string[];
}

export type SheetWriter = (job: Job, sheet: Sheet) => Files;
export type FrameWriter = (job: Job) => Promise<Files>;

/** The first page has no number, so that its name holds however many follow. */
export function pageStem(stem: string, page: number): string {
  return page === 0 ? stem : `${stem}-${page + 1}`;
}

/** For the files of each clip. */
export function clipStems({ stem, reel }: Job): string[] {
  return distinctNames(
    reel.clips.map(({ name }) => (name === UNNAMED_CLIP ? stem : `${stem}_${fileStemOf(name)}`)),
  );
}

export function isCrisp({ options: { filter }, reel }: Job): boolean {
  return filter === 'auto' ? reel.pixelArt : filter === 'nearest';
}
