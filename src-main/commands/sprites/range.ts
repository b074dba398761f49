import { z } from 'zod';
import { frameIndexes } from '../../../src-core/editing/frames';
import { type Clip, UNNAMED_CLIP } from '../../../src-core/export/reel';
import { type Direction, DIRECTIONS } from '../../../src-core/sprite/model';
import { frameNumber, name } from './arguments';
import { invalid, recordCalled } from './lookup';
import type { Session } from './session';

export const rangeArguments = {
  fromFrame: frameNumber.optional(),
  toFrame: frameNumber.optional(),
  tagName: name.optional(),
  tag: name.optional().describe('The same as tagName.'),
};

export const direction = z.enum(DIRECTIONS).optional().describe("Default: the tag's.");

type Range = z.output<z.ZodObject<typeof rangeArguments>> & { direction?: Direction };

/** A tag, a range, or else all frames. */
export function clipIn(
  { tagName, tag: alias, fromFrame, toFrame, direction }: Range,
  session: Session,
): Clip {
  const { sprite } = session;
  const indexOf = frameIndexes(sprite);
  const named = tagName ?? alias;
  if (named === undefined) {
    const frames = session.range(fromFrame ?? 1, toFrame ?? sprite.frames.length);
    const [from, to] = [indexOf(frames[0].id), indexOf(frames.at(-1)!.id)];
    return { name: UNNAMED_CLIP, from, to, direction: direction ?? 'forward', repeats: 0 };
  }
  if (named !== (alias ?? named) || (fromFrame ?? toFrame))
    throw invalid('The frames are given in two ways.', 'Give one tag, or a range.');
  const tag = recordCalled(sprite.tags, 'tag', named);
  return {
    name: tag.name,
    from: indexOf(tag.from),
    to: indexOf(tag.to),
    direction: direction ?? tag.direction,
    repeats: tag.repeats,
  };
}
