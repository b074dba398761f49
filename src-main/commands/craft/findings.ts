// What the pixels say of an animation, for the gate and for the editor's panel alike.
import { type Clip, loops, orderOf } from '../../../src-core/export/reel';
import { colourCountsOf } from '../../../src-core/motion/measures';
import type { Remark } from '../../../src-core/motion/remark';
import { analyseTemporal } from '../../../src-core/motion/temporal';
import { numbersFrom } from '../../../src-core/numbers';
import { renderFrame } from '../../../src-core/rendering/render';
import { formatColour, parseColour } from '../../../src-core/sprite/colours';
import { handleOf } from '../../../src-core/sprite/handles';
import { tagAround } from '../../../src-core/sprite/playback';
import { rasterOf } from '../../../src-core/sprite/raster';
import { flag, frameNumber } from '../sprites/arguments';
import { spriteQuery } from '../sprites/define';
import { clipIn } from '../sprites/range';
import type { Session } from '../sprites/session';
import { linterOf } from './pixel-art';
import { waiversOf } from './waivers';

const COLOURS_NAMED = 8;
const MOST_SHOWN = 200;

function motionRemarks(clip: Clip, { sprite, desk }: Session): Remark[] {
  return analyseTemporal(sprite, orderOf(clip), { loops: loops(clip) }, desk.checkpoint).remarks;
}

function strayColours(frame: number, allowed: Set<number>, { sprite }: Session): Remark[] {
  const strays = [
    ...colourCountsOf(rasterOf(renderFrame(sprite, frame)), allowed.size + COLOURS_NAMED).keys(),
  ].filter((colour) => !allowed.has(colour));
  if (strays.length === 0) return [];
  const detail = `Not among the allowed colours: ${strays.slice(0, COLOURS_NAMED).map(formatColour).join(', ')}.`;
  const hint = 'Use replace_color, or record the reference with more allowedColors.';
  return [{ rule: 'color_not_allowed', severity: 'warning', frames: [frame], area: null, detail, hint }];
}

export function measuredWarnings(
  clip: Clip,
  allowedColours: string[] | undefined,
  session: Session,
): Remark[] {
  const lintFrame = linterOf({}, session);
  const allowed = allowedColours && new Set(allowedColours.map(parseColour));
  const ofFrames = numbersFrom(clip.from, clip.to).flatMap((frame, done, { length }) => {
    session.desk.checkpoint(done / length);
    return [...(lintFrame(frame)?.remarks ?? []), ...(allowed ? strayColours(frame, allowed, session) : [])];
  });
  return [...motionRemarks(clip, session), ...ofFrames].filter(({ severity }) => severity === 'warning');
}

export const viewFindings = spriteQuery({
  name: 'view_findings',
  description: "A frame's lint, and the motion of the tag that it is in.",
  input: { frameNumber, withMotion: flag('') },
  look(args, session) {
    const frame = session.frameIndex(args.frameNumber);
    const around = tagAround(session.sprite, frame);
    const clip = clipIn({ tagName: around && handleOf(around.tag) }, session);
    return {
      lint: linterOf({}, session)(frame)?.remarks.slice(0, MOST_SHOWN) ?? null,
      motion: args.withMotion ? motionRemarks(clip, session).slice(0, MOST_SHOWN) : null,
      tag: around?.tag.name ?? null,
      waivers: waiversOf(session).slice(-MOST_SHOWN),
    };
  },
});
