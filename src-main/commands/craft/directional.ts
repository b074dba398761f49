// An action in four or eight directions, each a tag.
import { z } from 'zod';
import { duplicateFrame } from '../../../src-core/editing/frames';
import { orderOf } from '../../../src-core/export/reel';
import { analyseGait } from '../../../src-core/motion/gait';
import { type Brief, COMPASS, type Compass, type Plan, planOf } from '../../../src-core/motion/plan';
import { type Remark, warningsFirst } from '../../../src-core/motion/remark';
import {
  insertBetween,
  insertMirrored,
  nearCopiesAmong,
  tweenableLayers,
} from '../../../src-core/motion/sequence';
import { analyseTemporal } from '../../../src-core/motion/temporal';
import { tween } from '../../../src-core/motion/tween';
import { rounded } from '../../../src-core/numbers';
import type { Frame, Tag } from '../../../src-core/sprite/model';
import { spansOfTags } from '../../../src-core/sprite/playback';
import { clearValueOf } from '../../../src-core/sprite/raster';
import { confirm, frameNumber, index, name, offset, whole } from '../sprites/arguments';
import { spriteEdit, spriteQuery, spriteTool } from '../sprites/define';
import { tagDescriber } from '../sprites/describe';
import { invalid, recordCalled, requireFree } from '../sprites/lookup';
import { clipIn } from '../sprites/range';
import type { Session } from '../sprites/session';
import {
  briefArguments,
  checkMirrorable,
  mirroringDecision,
  MOST_PLANNED_FRAMES,
  traitArguments,
} from './brief';
import { track } from './looking';
import { nearCopyFields } from './making';
import { checkTracked, distance, reported } from './temporal';

const MOST_FACTS = 1000;
/** Of all directions together. More feet would not fit a result. */
const LISTED_FRAMES = 200;

const frameList = z.array(frameNumber).min(1).max(MOST_PLANNED_FRAMES);

function addTag(
  { draft, sprite }: Session,
  fields: Pick<Tag, 'name' | 'direction' | 'repeats' | 'userData'>,
  frames: Frame[],
): object {
  requireFree(sprite.tags, 'tag', fields.name);
  const ends = { from: frames[0].id, to: frames.at(-1)!.id };
  return tagDescriber(sprite)(draft.insert('tags', { ...fields, ...ends, id: draft.newId() }));
}

/** Adds a tag for each direction at the end, of the frames that `append` adds there. */
function appendCycles(
  brief: Brief,
  session: Session,
  append: (direction: Compass, plan: Plan) => void,
): object {
  const { frames } = session.sprite;
  const plan = planOf(brief);
  const cycles = plan.tags.map(({ name: tagName, direction }) => {
    const start = frames.length;
    append(direction, plan);
    const fields = {
      name: tagName,
      direction: 'forward' as const,
      repeats: plan.loops ? 0 : 1,
      userData: {},
    };
    const events = plan.events.map((event) => ({
      ...event,
      tagName,
      frameNumber: start + event.frameOffset + 1,
    }));
    return { tag: addTag(session, fields, session.sprite.frames.slice(start)), events };
  });
  return {
    tags: cycles.map(({ tag }) => tag),
    events: cycles.flatMap(({ events }) => events),
    poseSequence: plan.poses,
  };
}

function appendCopy({ draft, sprite }: Session, source: Frame, duration: number): Frame {
  return duplicateFrame(draft, source, false, { after: sprite.frames.at(-1), duration });
}

const planDirectional = spriteTool({
  name: 'plan_directional_animation',
  description:
    'Plans a walk, run, idle, attack, hit, death, dash, cast or interaction in 4 or 8 directions: tags, a pose for each frame, and events for export_engine_assets. It changes nothing.',
  effect: 'reads',
  input: briefArguments,
  perform(brief) {
    const { tags, duration, poses, events, watch, loops } = planOf(brief);
    const plan = {
      action: brief.action,
      directions: tags.map(({ direction }) => direction),
      framesPerDirection: brief.frames,
      fps: brief.fps,
      frameDurationMs: rounded(duration),
      stridePx: brief.stridePx,
      style: brief.style,
      tags: tags.map((tag) => ({ ...tag, repeats: loops ? 0 : 1 })),
      poseSequence: poses,
      events: tags.flatMap((tag) => events.map((event) => ({ ...event, tagName: tag.name }))),
      qaChecks: ['analyze_directional_animation', 'lint_pixel_art'],
      manualChecks: [watch, 'It is the same character, of the same size, in every direction.'],
    };
    return { success: true, ...plan };
  },
});

const createTimeline = spriteEdit({
  name: 'create_directional_animation_timeline',
  description:
    'Lays out an action in 4 or 8 directions: timed, tagged copies of one frame at the end of the sprite, for you to redraw.',
  input: { ...briefArguments, sourceFrame: frameNumber },
  edit(args, session) {
    const source = session.frame(args.sourceFrame);
    return appendCycles(args, session, (_, { poses, duration }) =>
      poses.forEach(() => appendCopy(session, source, duration)),
    );
  },
});

const generateFromKeyPoses = spriteEdit({
  name: 'generate_directional_animation_from_key_poses',
  description:
    'Makes a tagged cycle for each of 4 or 8 directions from key poses that you have drawn, and tweens the frames between them.',
  input: {
    ...briefArguments,
    keyPoses: z
      .array(z.strictObject({ direction: z.enum(COMPASS), frameNumbers: frameList.min(2) }))
      .min(4)
      .max(COMPASS.length),
  },
  edit(args, session) {
    const { sprite, draft, desk } = session;
    if (args.keyPoses.length !== args.directions)
      throw invalid(
        `${args.keyPoses.length} directions have key poses, not ${args.directions}.`,
        'Give each once.',
      );
    const keysOf = new Map(
      args.keyPoses.map(({ direction, frameNumbers }) => [
        direction,
        frameNumbers.map((number) => session.frame(number)),
      ]),
    );
    const nearCopies: Frame[] = [];
    const cycles = appendCycles(args, session, (direction, { duration }) => {
      const keys = keysOf.get(direction);
      if (!keys || keys.length > args.frames)
        throw invalid(
          `${direction} has ${keys?.length ?? 'no'} key poses.`,
          `Give it from 2 to ${args.frames}.`,
        );
      const placeOf = (key: number): number => Math.round((key * (args.frames - 1)) / (keys.length - 1));
      keys.forEach((from, key) => {
        const copy = appendCopy(session, from, duration);
        const to = keys.at(key + 1);
        if (!to) return;
        const count = placeOf(key + 1) - placeOf(key) - 1;
        const layers = tweenableLayers(sprite, from, to);
        const between = insertBetween(
          draft,
          {
            from,
            to,
            layers,
            count,
            duration,
            draw: (pair) => tween(pair, clearValueOf(sprite), count, 'ease_in_out', desk.checkpoint),
          },
          copy,
          false,
        );
        nearCopies.push(...nearCopiesAmong(sprite, between, [from, to]));
      });
    });
    return { ...cycles, ...nearCopyFields(nearCopies, session) };
  },
});

const analyzeDirectional = spriteQuery({
  name: 'analyze_directional_animation',
  description:
    "Checks the gait and motion of each of a plan's tags: ground contact, stepping, bob and the twelve temporal rules. Ground and feet are found in the pixels unless you give them.",
  input: {
    ...briefArguments,
    contacts: z
      .array(
        z.strictObject({ tagName: name, id: name, positions: track, maxDisplacement: distance.optional() }),
      )
      .max(MOST_FACTS)
      .default([]),
    groundContacts: z
      .array(z.strictObject({ tagName: name, frameNumbers: frameList, groundY: index }))
      .max(MOST_FACTS)
      .default([]),
    armSwings: z
      .array(z.strictObject({ tagName: name, axis: z.enum(['x', 'y']), leftHand: track, rightHand: track }))
      .max(MOST_FACTS)
      .default([]),
    maxVerticalBobPx: whole(0, 4096).optional(),
    walkReference: z
      .strictObject({ fps: whole(1, 60), stridePx: whole(0, 4096) })
      .optional()
      .describe('What a run must outdo.'),
    walkContactFrameCount: whole(1, MOST_PLANNED_FRAMES).optional(),
    offset,
  },
  look(args, session) {
    const { sprite, desk } = session;
    const plan = planOf(args);
    const stray = [...args.contacts, ...args.groundContacts, ...args.armSwings].find(({ tagName }) =>
      plan.tags.every((tag) => tag.name !== tagName),
    );
    if (stray) throw invalid(`The plan has no tag ${stray.tagName}.`, `Its first is ${plan.tags[0].name}.`);
    const remarks: Remark[] = [];
    const directions = plan.tags.map(({ name: tagName, direction }) => {
      const own = <Fact extends { tagName: string }>(facts: Fact[]): Fact[] =>
        facts.filter((fact) => fact.tagName === tagName);
      const clip = clipIn({ tagName }, session);
      const order = orderOf(clip);
      const [contactPoints, ground] = [own(args.contacts), own(args.groundContacts)] as const;
      const grounded = ground.map(({ frameNumbers }) =>
        frameNumbers.map((number) => ({ frameNumber: number })),
      );
      checkTracked([...contactPoints.map(({ positions }) => positions), ...grounded], order);
      const temporal = analyseTemporal(sprite, order, { loops: plan.loops, contactPoints }, desk.checkpoint);
      const {
        remarks: ofGait,
        feet,
        ...gait
      } = analyseGait(sprite, temporal.frames, args, { ...args, ground, armSwings: own(args.armSwings) });
      const found = [...ofGait, ...temporal.remarks];
      const isAsPlanned = clip.to - clip.from + 1 === args.frames;
      remarks.push(...found);
      return {
        direction,
        tagName,
        passed: isAsPlanned && found.every(({ severity }) => severity === 'info'),
        ...gait,
        checks: { frame_count: isAsPlanned ? 'pass' : 'fail', ...gait.checks },
        feetX: order.length * plan.tags.length <= LISTED_FRAMES ? feet : undefined,
      };
    });
    return {
      passed: directions.every(({ passed }) => passed),
      directions,
      ...reported(warningsFirst(remarks), args.offset, session),
    };
  },
});

const assessMirroring = spriteTool({
  name: 'assess_directional_mirroring',
  description:
    'Says whether one direction may be mirrored from another, from your answers about asymmetry. It reads no pixels.',
  effect: 'reads',
  input: traitArguments,
  perform: (traits) => ({ success: true, decision: mirroringDecision(traits) }),
});

const mirrorDirectional = spriteEdit({
  name: 'mirror_directional_animation',
  description:
    "Makes the opposite direction of an animation, such as left from right: flipped copies of a tag's frames, in their order, under a new tag right after it, so later frames are renumbered. Answer at least one question about asymmetry; any true one refuses.",
  input: { sourceTagName: name, targetTagName: name, confirm, ...traitArguments },
  edit(args, session) {
    const { sprite, draft } = session;
    checkMirrorable(args);
    const source = recordCalled(sprite.tags, 'tag', args.sourceTagName);
    const { from, to } = clipIn({ tagName: args.sourceTagName }, session);
    const frames = insertMirrored(draft, sprite.frames.slice(from, to + 1));
    session.moveTo({ frame: frames[0].id });
    const tag = addTag(session, { ...source, name: args.targetTagName }, frames);
    const later = spansOfTags(sprite).filter((span) => span.from > to + frames.length);
    return { tag, renumberedTags: later.map((span) => tagDescriber(sprite)(span.tag)) };
  },
});

export const directionalTools = [
  planDirectional,
  createTimeline,
  generateFromKeyPoses,
  analyzeDirectional,
  assessMirroring,
  mirrorDirectional,
];
