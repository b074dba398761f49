// The one pipeline: a reel and its stills in, files out. Nothing here touches a disk.
import { rounded } from '../numbers';
import type { Checkpoint } from '../progress';
import { type ExportOptions, type TargetId, TARGETS } from './catalogue';
import { type Codec, type Files, type FrameWriter, type Job, pageStem, type SheetWriter } from './job';
import { layOutGrid, layOutPacked } from './layout';
import { fillOf, paintPage } from './paint-page';
import { clipOfAll, type Reel, scaledReel } from './reel';
import type { Still } from './stills';
import { asepriteJsonWriter, writeAsepriteFile } from './targets/aseprite';
import { godotWriter } from './targets/godot';
import { writePhaser } from './targets/phaser';
import { writeApng, writeGif, writeSequence, writeWebp } from './targets/pictures';
import { writePixi } from './targets/pixi';
import { writeTiled } from './targets/tiled';
import { writeUnity } from './targets/unity';

/** Older phones and WebGL contexts take no larger texture. */
const SAFE_SHEET_SIDE = 4096;

export type Writer = { sheet: SheetWriter; imageStem?: string } | { frames: FrameWriter };

export const WRITERS = {
  pixi: { sheet: writePixi },
  phaser: { sheet: writePhaser },
  godot4: { sheet: godotWriter(4) },
  godot3: { sheet: godotWriter(3) },
  unity: { sheet: writeUnity },
  tiled: { sheet: writeTiled },
  'aseprite-hash': { sheet: asepriteJsonWriter('hash') },
  'aseprite-array': { sheet: asepriteJsonWriter('array') },
  aseprite: { frames: writeAsepriteFile },
  sheet: { sheet: () => [] },
  'png-sequence': { frames: writeSequence },
  gif: { frames: writeGif },
  apng: { frames: writeApng },
  webp: { frames: writeWebp },
} satisfies Record<TargetId, Writer>;

/** Plain data, so that it can be sent to a worker. */
export interface Order extends Pick<Job, 'stem' | 'place'> {
  reel: Reel;
  target: TargetId;
  options: ExportOptions;
}

export interface PageSummary {
  image: string;
  width: number;
  height: number;
  /** The share that frames cover. */
  fill: number;
}

export interface Product {
  files: Files;
  pages: PageSummary[];
  warnings: string[];
}

async function writeSheet(
  job: Job,
  isGrid: boolean,
  write: SheetWriter,
  imageStem = job.stem,
): Promise<Omit<Product, 'warnings'>> {
  const { reel, stills, options, checkpoint } = job;
  const layout = isGrid
    ? layOutGrid(reel, options)
    : layOutPacked(reel, stills, options, () => checkpoint(0));
  const images = layout.pages.map((_, number) => `${pageStem(imageStem, number)}.png`);
  const described = write(job, { ...layout, images });
  const pictures: Files = [];
  for (const [number, page] of layout.pages.entries()) {
    checkpoint(number / layout.pages.length);
    pictures.push([images[number], await job.codec.png(paintPage(page, layout, stills, options.extrude))]);
    if (Math.max(page.width, page.height) > SAFE_SHEET_SIDE)
      job.warn(`The sheet is over ${SAFE_SHEET_SIDE} px a side, which some devices cannot load.`);
  }
  const pages = layout.pages.map((page, number) => ({
    image: images[number],
    width: page.width,
    height: page.height,
    fill: rounded(fillOf(page, layout), 3),
  }));
  return { files: [...pictures, ...described], pages };
}

export interface Tools {
  codec: Codec;
  checkpoint: Checkpoint;
  /** In place of the target's own. */
  writer?: Writer;
}

/** Any sheet is a grid once `columns` is given. */
export async function produce(order: Order, stills: Still[], tools: Tools): Promise<Product> {
  const { target, options } = order;
  const writer: Writer = tools.writer ?? WRITERS[target];
  const warnings = new Set<string>();
  const reel = scaledReel(order.reel, options.scale);
  if (options.joined && TARGETS[target].options?.includes('joined')) reel.clips = [clipOfAll(reel.frames)];
  const job: Job = { ...order, ...tools, reel, stills, warn: (warning) => warnings.add(warning) };
  const made =
    'frames' in writer
      ? { files: await writer.frames(job), pages: [] }
      : await writeSheet(
          job,
          TARGETS[target].sheet === 'grid' || options.columns > 0,
          writer.sheet,
          writer.imageStem,
        );
  tools.checkpoint(1);
  return { ...made, warnings: [...warnings] };
}
