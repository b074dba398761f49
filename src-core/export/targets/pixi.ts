import type { AssetType } from '../../assets/asset-type';
import { atlasDuration, type Carried, withGraph } from '../../assets/tuning';
import { formatJsonFile } from '../../formats/json-file';
import { partPlaying } from '../../graph/edit';
import { entryOf, graphIn } from '../../graph/model';
import { numbersFrom } from '../../numbers';
import type { Point } from '../../pixels/bitmap';
import { type Files, type Job, pageStem, type Sheet } from '../job';
import { type Clip, type FrameEvent, framesOf, loops, type Reel } from '../reel';
import { clipsOn, type FrameEntry, frameEntry, liesOn, pageMeta } from './frame-entry';

/** `atlas.json`. Its `meta` is the one place that may have keys of our own. */
export interface Atlas extends Carried {
  meta: ReturnType<typeof pageMeta> & {
    scale: '1';
    frameTags: { name: string; from: number; to: number; direction: string }[];
    events?: Record<string, FrameEvent[]>;
    related_multi_packs?: string[];
    /** Those that lie on several pages, which PixiJS would fill with gaps. */
    spanningAnimations?: Record<string, string[]>;
  };
  assetType?: AssetType;
  frames: Record<string, FrameEntry & { anchor: Point; duration: number }>;
  animations: Record<string, string[]>;
}

function unlessEmpty<Value>(entries: [string, Value][]): Record<string, Value> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The graph says what loops. Without one, `animationConfig` has to. */
function behaviourOf({ carried, clips }: Reel): Carried {
  const whole = graphIn(carried);
  const graph =
    whole &&
    partPlaying(
      whole,
      clips.map(({ name }) => name),
    );
  const configured = (name: string): object | undefined => entryOf(carried.animationConfig ?? {}, name);
  const configs = clips
    .filter(({ name }) => !graph || configured(name))
    .map((clip): [string, { loop: boolean }] => [clip.name, { ...configured(clip.name), loop: loops(clip) }]);
  return { ...withGraph(carried, graph), animationConfig: unlessEmpty(configs) };
}

function atlasOf(reel: Reel, { pages, cells, images }: Sheet, number: number): Atlas {
  const page = pages[number];
  const indexes = numbersFrom(page.from, page.to);
  const frames = indexes.map((index) => {
    const { name, anchor, duration } = reel.frames[index];
    return [name, { ...frameEntry(reel, cells[index]), anchor, duration: atlasDuration(duration) }] as const;
  });
  const eventful = indexes.map((index) => reel.frames[index]).filter(({ events }) => events.length > 0);
  return {
    meta: {
      ...pageMeta(images[number], page),
      scale: '1',
      frameTags: clipsOn(page, reel).map(({ name, from, to, direction }) => ({
        name,
        from,
        to,
        direction: direction === 'pingpong_reverse' ? 'pingpong' : direction,
      })),
      events: unlessEmpty(eventful.map(({ name, events }) => [name, events])),
    },
    assetType: reel.assetType,
    frames: Object.fromEntries(frames),
    animations:
      animationsOf(
        reel,
        reel.clips.filter((clip) => liesOn(page, clip)),
      ) ?? {},
  };
}

function animationsOf(reel: Reel, clips: Clip[]): Record<string, string[]> | undefined {
  return unlessEmpty(clips.map((clip) => [clip.name, framesOf(reel, clip).map(({ name }) => name)]));
}

/** The first page's file leads to the others, and holds what concerns them all. */
export function writePixi({ reel, stem, warn }: Job, sheet: Sheet, atlasStem = `${stem}.atlas`): Files {
  const names = sheet.pages.map((_, number) => `${pageStem(atlasStem, number)}.json`);
  const [first, ...others] = sheet.pages.map((_, number) => atlasOf(reel, sheet, number));
  const spanning = reel.clips.filter((clip) => !sheet.pages.some((page) => liesOn(page, clip)));
  if (others.length > 0) first.meta.related_multi_packs = names.slice(1);
  first.meta.spanningAnimations = animationsOf(reel, spanning);
  if (spanning.length > 0)
    warn('An animation is larger than a page. Its frames are named in meta.spanningAnimations.');
  return [{ ...first, ...behaviourOf(reel) }, ...others].map((atlas, number) => [
    names[number],
    formatJsonFile(atlas),
  ]);
}
