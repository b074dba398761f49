import { formatJsonFile } from '../../formats/json-file';
import { numbersFrom, rounded } from '../../numbers';
import type { Files, Job, Sheet } from '../job';
import { type Clip, framesOf, loops, type Reel } from '../reel';
import { usualDuration } from '../../timing';
import { frameEntry, pageMeta } from './frame-entry';

/** Phaser's animations are global, so each key starts with the texture's. */
function animationOf(reel: Reel, clip: Clip): object {
  const frames = framesOf(reel, clip);
  const usual = usualDuration(frames.map(({ duration }) => duration));
  return {
    key: `${reel.name}-${clip.name}`,
    type: 'frame',
    frames: frames.map(({ name, duration }) => ({
      key: reel.name,
      frame: name,
      // 0 follows the frame rate.
      duration: duration === usual ? 0 : rounded(duration),
    })),
    frameRate: rounded(1000 / usual),
    repeat: loops(clip) ? -1 : 0,
  };
}

/** A multi-atlas, which `load.atlas` takes too while it has one page. Events arrive in each frame's `customData`. */
export function writePhaser({ reel, stem }: Job, { pages, cells, images }: Sheet): Files {
  const textures = pages.map((page, number) => ({
    ...pageMeta(images[number], page),
    scale: 1,
    frames: numbersFrom(page.from, page.to).map((index) => {
      const { name, anchor, events } = reel.frames[index];
      return {
        filename: name,
        ...frameEntry(reel, cells[index]),
        anchor,
        events: events.length > 0 ? events : undefined,
      };
    }),
  }));
  return [
    [`${stem}.json`, formatJsonFile({ textures, meta: { app: 'AI Sprite Studio', key: reel.name } })],
    [`${stem}.anims.json`, formatJsonFile({ anims: reel.clips.map((clip) => animationOf(reel, clip)) })],
  ];
}
