import { z } from 'zod';
import { NO_TUNING } from '../../../src-core/assets/tuning';
import { StudioError } from '../../../src-core/errors';
import { formatOf } from '../../../src-core/formats/picture-format';
import { Asset, assetNames, frameFile, ORIGINAL_FILE, rawFile } from '../../engine/assets/asset';
import { pixelHashIn } from '../../engine/assets/facts';
import { inspect, referenceReview } from '../../engine/assets/inspection';
import { layoutOf } from '../../engine/assets/open-sprite';
import { ATLAS_FILE, tuningOf } from '../../engine/assets/packing';
import { pictureRef, summarise, summariseAll } from '../../engine/assets/summary';
import { listTakes, takeFile } from '../../engine/assets/takes';
import { defineCommand } from '../../engine/dispatch/command';
import { assetArgument, base64Of } from '../arguments';
import { trashEntries } from './trash';

const PICTURES_OF_A_TAKE = 8;

export const workspaceView = defineCommand({
  name: 'view_workspace',
  title: 'View the workspace',
  toolset: 'person',
  effect: 'reads',
  description: 'Every asset, and the trash.',
  input: z.strictObject({}),
  async run(_, context) {
    return {
      assets: await summariseAll(context, assetNames(context.workspace)),
      trash: trashEntries(context.workspace),
    };
  },
});

export const assetView = defineCommand({
  name: 'view_asset',
  title: 'View an asset',
  toolset: 'person',
  effect: 'reads',
  description: 'What an asset declares and which files it has. No picture is decoded, so it answers at once.',
  input: z.strictObject({ asset: assetArgument }),
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    // An atlas from elsewhere that cannot be read must not hide the frames.
    const timed = layoutOf(asset, await tuningOf(asset).catch(() => NO_TUNING)).animations;
    const takes = (await listTakes(asset)).map(({ id, kind, animation, renamedTo, at, by, files }) => {
      const pictures = files.filter((file) => /^(frames\/|tpose\.png)/.test(file));
      const shown = pictures
        .slice(0, PICTURES_OF_A_TAKE)
        .flatMap((file) => pictureRef(asset, takeFile(id, file)) ?? []);
      return {
        id,
        kind,
        animation: renamedTo ?? animation ?? null,
        /** A save of the asset as a sprite may have replaced frames of any of them. */
        retouched: asset.animations
          .filter(
            ({ frames }) => kind === 'sprite' && frames.some((frame) => files.includes(frameFile(frame))),
          )
          .map(({ name }) => name),
        at,
        by,
        pictureCount: pictures.length,
        pictures: shown,
      };
    });
    return {
      name: asset.name,
      request: asset.request,
      reference: pictureRef(asset, asset.referenceFile),
      original: pictureRef(asset, ORIGINAL_FILE),
      animations: asset.animations.map((animation, index) => ({
        ...animation,
        durations: timed[index].frames.map(({ duration }) => duration),
        pictures: animation.frames.map((frame) => pictureRef(asset, frameFile(frame))),
        raw: pictureRef(asset, rawFile(animation.name)),
        /** An uncut picture that came with the asset, as the samples have. */
        trial: pictureRef(asset, `try/${animation.name}.png`),
      })),
      output: asset.has(ATLAS_FILE)
        ? { atlas: asset.path(ATLAS_FILE), sheet: pictureRef(asset, `output/${asset.name}.png`) }
        : null,
      takes,
    };
  },
});

export const assetInspection = defineCommand({
  name: 'inspect_asset',
  title: 'Inspect an asset',
  toolset: 'person',
  effect: 'reads',
  description:
    'QA findings and approvals for the files as they are now, with the hashes that a review must quote.',
  input: z.strictObject({ asset: assetArgument }),
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const { referenceFile } = asset;
    const referenceVersion = referenceFile && asset.version(referenceFile);
    const referenceFacts = referenceFile && (await context.facts.of(asset.path(referenceFile)));
    const animations = await inspect(asset);
    return {
      summary: await summarise(asset),
      reference: referenceFacts
        ? {
            versions: [referenceVersion],
            pixels: [pixelHashIn(referenceFacts)],
            onScreen: [referenceFacts.state === 'read' && referenceFacts.backdrop.kind === 'screen'],
            review: await referenceReview(asset),
          }
        : null,
      animations: animations.map(({ name, frames, facts, pixels, verdict, review }) => ({
        name,
        // As they were before the pixels were read, so that a change in between shows as a mismatch.
        versions: frames.map(
          (frame) => context.transaction.premises.get(asset.path(frameFile(frame))) ?? null,
        ),
        pixels,
        /** Which frames are still on their colour screen. */
        onScreen: facts.map((frame) => frame.state === 'read' && frame.backdrop.kind === 'screen'),
        review,
        passed: verdict.passed,
        score: verdict.report.score,
        findings: verdict.findings,
      })),
    };
  },
});

export const readPicture = defineCommand({
  name: 'read_picture',
  title: 'Read a picture',
  toolset: 'person',
  effect: 'reads',
  description: 'One version of a picture of an asset, as it is stored or with its colour screen removed.',
  input: z.strictObject({ path: z.string().startsWith('assets/'), version: z.string(), keyed: z.boolean() }),
  async run({ path, version, keyed }, context) {
    const stored = await context.workspace.read(path);
    const format = stored && formatOf(stored);
    if (!format || context.workspace.version(path) !== version) {
      throw new StudioError('not_found', `${path} has changed, or is no picture.`, 'Reload the asset.');
    }
    const bytes = keyed ? await context.work('keyedPng', stored) : stored;
    return { format: keyed ? 'png' : format, base64: base64Of(bytes) };
  },
});
