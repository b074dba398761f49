import { graphIn } from '../../src-core/graph/model';
import type { Exhibit, Exhibition } from '../../src-core/export/playground';
import type { Atlas } from '../../src-core/export/targets/pixi';
import type { Performer, StageFrame } from '../stage/performer';

declare global {
  interface Window {
    aispriteExhibition?: Exhibition;
  }
}

/** Anew each time, past any cache. */
export function loadExhibition(): Promise<Exhibition> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: `assets.js?${Date.now()}` });
    const settle = (): void => {
      script.remove();
      if (window.aispriteExhibition) resolve(window.aispriteExhibition);
      else reject(new Error('assets.js could not be loaded.'));
    };
    script.addEventListener('load', settle);
    script.addEventListener('error', settle);
    document.head.append(script);
  });
}

async function framesOn({ meta, frames }: Atlas, version: string): Promise<[string, StageFrame][]> {
  const image = Object.assign(new Image(), { src: `${meta.image}?${version}` });
  await image.decode().catch(() => Promise.reject(new Error(`${meta.image} could not be loaded.`)));
  const events = new Map(Object.entries(meta.events ?? {}));
  return Object.entries(frames).map(([name, { frame, spriteSourceSize: part, anchor, duration }]) => {
    const size = { width: frame.w, height: frame.h };
    const picture = {
      image,
      from: { x: frame.x, y: frame.y, ...size },
      to: { x: part.x, y: part.y, ...size },
    };
    return [name, { anchor, duration, events: events.get(name) ?? [], picture }];
  });
}

export async function performerOf({ name, pixelArt, pages, version }: Exhibit): Promise<Performer> {
  const frames = new Map((await Promise.all(pages.map((page) => framesOn(page, version)))).flat());
  const animations = pages.flatMap((page) =>
    Object.entries({ ...page.animations, ...page.meta.spanningAnimations }),
  );
  const clips = new Map(animations.map(([clip, names]) => [clip, names.map((frame) => frames.get(frame)!)]));
  const [{ sourceSize }] = Object.values(pages[0].frames);
  return { name, pixelArt, width: sourceSize.w, height: sourceSize.h, clips, graph: graphIn(pages[0]) };
}
