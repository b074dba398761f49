// Targets that are pictures and nothing else: a file, or a run of files, for each clip.
import pMap from 'p-map';
import { packedView } from '../../cutting/packed';
import { joinApng } from '../../formats/apng';
import { type Bitmap, blit, createBitmap } from '../../pixels/bitmap';
import { checkLimit } from '../../sprite/limits';
import { canvasOf } from '../../sprite/raster';
import { clipStems, type Files, type FrameWriter, type Job, type Strip } from '../job';
import { type Clip, framesOf, loops, orderOf } from '../reel';
import { type Still, wholeFrame } from '../stills';
import { playableTiming } from '../../timing';

/** The codec works on other threads. */
const AT_ONCE = 4;
/** Browsers show a frame of 10 ms or less for 100 ms. */
const TIMING = {
  gif: { tick: 10, shortest: 20 },
  apng: { tick: 1, shortest: 11 },
  webp: { tick: 1, shortest: 11 },
};
const HALF_OPAQUE = 128;

type Format = keyof typeof TIMING;

function shownIn(
  format: Format,
  { reel, stills, warn }: Job,
  clip: Clip,
): { still: Still; milliseconds: number }[] {
  const { tick, shortest } = TIMING[format];
  const order = orderOf(clip);
  const timing = playableTiming(
    framesOf(reel, clip).map(({ duration }) => duration),
    tick,
    shortest,
  );
  if (timing.length < order.length)
    warn(`Some frames are left out: players show none for less than ${shortest} ms in this format.`);
  return timing.map(({ index, milliseconds }) => ({ still: stills[order[index]], milliseconds }));
}

function stripOf(format: Format, job: Job, clip: Clip): Strip {
  const { width, height } = job.reel;
  const shown = shownIn(format, job, clip);
  checkLimit('storedPixels', width * height * shown.length);
  const strip = createBitmap(width, height * shown.length);
  shown.forEach(({ still }, index) => blit(strip, still, { x: still.x, y: index * height + still.y }));
  return { ...strip, delays: shown.map(({ milliseconds }) => milliseconds), loops: loops(clip) };
}

/** A GIF's pixel is there or not. Deciding it before the colours are chosen spends none of them on soft edges. */
function withHardEdges<Picture extends Bitmap>(picture: Picture): Picture {
  const { pixels } = packedView(picture);
  for (let at = 0; at < pixels.length; at++)
    pixels[at] = pixels[at] >>> 24 < HALF_OPAQUE ? 0 : pixels[at] | 0xff000000;
  return picture;
}

async function apngOf(job: Job, clip: Clip): Promise<Uint8Array> {
  const { reel, codec } = job;
  const frames = await pMap(
    shownIn('apng', job, clip),
    async ({ still, milliseconds }, index) => ({
      png: await codec.png(index === 0 ? wholeFrame(still, reel) : still),
      area: index === 0 ? canvasOf(reel) : still,
      milliseconds,
    }),
    { concurrency: AT_ONCE },
  );
  return joinApng(frames, loops(clip), codec.crc32);
}

function fileForEachClip(
  extension: string,
  encode: (job: Job, clip: Clip) => Promise<Uint8Array>,
): FrameWriter {
  return (job) =>
    pMap(
      clipStems(job),
      async (stem, index): Promise<Files[number]> => {
        job.checkpoint(index / job.reel.clips.length);
        return [`${stem}.${extension}`, await encode(job, job.reel.clips[index])];
      },
      { concurrency: AT_ONCE },
    );
}

export const writeGif = fileForEachClip('gif', (job, clip) =>
  job.codec.gif(withHardEdges(stripOf('gif', job, clip))),
);
export const writeWebp = fileForEachClip('webp', (job, clip) => job.codec.webp(stripOf('webp', job, clip)));
export const writeApng = fileForEachClip('png', apngOf);

export async function writeSequence(job: Job): Promise<Files> {
  const { reel, stills, codec, checkpoint } = job;
  const members = clipStems(job).flatMap((stem, clip) =>
    orderOf(reel.clips[clip]).map((index, position) => ({
      name: `${stem}_${String(position + 1).padStart(4, '0')}.png`,
      still: stills[index],
    })),
  );
  return pMap(
    members,
    async ({ name, still }, done): Promise<Files[number]> => {
      checkpoint(done / members.length);
      return [name, await codec.png(wholeFrame(still, reel))];
    },
    { concurrency: AT_ONCE },
  );
}
