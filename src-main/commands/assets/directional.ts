// Directional actions for generated assets.
import { z } from 'zod';
import { animationName } from '../../../src-core/assets/request';
import { StudioError } from '../../../src-core/errors';
import { type Compass, planOf } from '../../../src-core/motion/plan';
import { Asset, cutFile, frameFile, rawFile } from '../../engine/assets/asset';
import { type FileChanges, replaceFiles } from '../../engine/assets/takes';
import { defineCommand } from '../../engine/dispatch/command';
import { assetArgument, longId, refuseUnlessReplacing, replaceArgument } from '../arguments';
import { briefArguments, checkMirrorable, traitArguments } from '../craft/brief';
import { withFrameCount } from '../generation/row';
import { invalid } from '../sprites/lookup';
import { applyRequestEdit } from './update';

/** North is away from the viewer. */
const FACINGS: Record<Compass, string> = {
  N: 'back',
  NE: 'back_right',
  E: 'right',
  SE: 'front_right',
  S: 'front',
  SW: 'front_left',
  W: 'left',
  NW: 'back_left',
};

export const applyPlan = defineCommand({
  name: 'aisprite_studio_apply_plan',
  title: 'Apply a plan to an asset',
  toolset: 'assets',
  effect: 'destroys',
  description:
    "Declares an action in 4 or 8 directions in an asset's request.yml, with the plan's pose for each frame, which its tasks' prompts then ask for.",
  input: z.strictObject({ asset: assetArgument, ...briefArguments, replace: replaceArgument }),
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const { tags, poses, events } = planOf(args);
    const action = args.tagPrefix ?? args.action;
    const planned = tags.map(({ direction }) => ({
      action,
      direction: FACINGS[direction],
      frames: args.frames,
      fps: args.fps,
    }));
    const isDeclared = (each: (typeof planned)[number]): boolean =>
      asset.animations.some(({ name }) => name === animationName(each));
    const edit = {
      set: { poses: { ...asset.request.poses, [action]: [...new Set(poses.map(({ pose }) => pose))] } },
      add: planned.filter((each) => !isDeclared(each)),
      change: planned
        .filter(isDeclared)
        .map((each) => ({ animation: animationName(each), frames: each.frames, fps: each.fps })),
    };
    return {
      ...(await applyRequestEdit(asset, edit, args.replace)),
      planned: planned.map(animationName),
      events,
    };
  },
});

export const mirrorAnimation = defineCommand({
  name: 'aisprite_studio_mirror_animation',
  title: 'Mirror an animation',
  toolset: 'assets',
  effect: 'destroys',
  description:
    "Fills a generated asset's animation with the mirror images of another's frames, such as walk_left from walk_right. Answer at least one question about asymmetry; any true one refuses.",
  input: z.strictObject({
    asset: assetArgument,
    from: longId,
    to: longId.describe('A declared animation.'),
    ...traitArguments,
    replace: replaceArgument,
  }),
  async run(args, context) {
    checkMirrorable(args);
    const asset = await Asset.open(context, args.asset);
    const [source, target] = [asset.animation(args.from), asset.animation(args.to)];
    if (source.name === target.name)
      throw invalid('An animation cannot be its own mirror image.', 'Name two.');
    const missing = source.frames.find((frame) => !asset.has(frameFile(frame)));
    if (missing)
      throw new StudioError(
        'frames_missing',
        `${missing} has not been drawn.`,
        `Finish ${source.name} first.`,
      );
    refuseUnlessReplacing(
      args.replace,
      target.frames.find((frame) => asset.has(frameFile(frame))),
    );
    const pictures = await Promise.all(
      source.frames.map(async (frame) => (await asset.readPicture(frameFile(frame)))!),
    );
    const { mirrored, contactSheet } = await context.work('mirrorFrames', pictures);
    const { frames } = withFrameCount(asset, target, mirrored.length).animation(target.name);
    const changes: FileChanges = new Map(
      [...target.frames.map(frameFile), rawFile(target.name), cutFile(target.name)].map((file) => [
        file,
        null,
      ]),
    );
    frames.forEach((frame, index) => changes.set(frameFile(frame), mirrored[index]));
    const take = await replaceFiles(
      asset,
      { kind: 'animation', animation: target.name, count: target.frames.length },
      changes,
    );
    context.show(contactSheet);
    return {
      asset: asset.name,
      animation: target.name,
      frames,
      take,
      image: 'The new frames, numbered from 0.',
    };
  },
});
