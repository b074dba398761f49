// What comes before the drawing: the workflow, its reference and its plan.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import { formatColour } from '../../../src-core/sprite/colours';
import { DIRECTIONS } from '../../../src-core/sprite/model';
import { spanSchema, text, type Workflow } from '../../../src-core/workflow/model';
import { Notes } from '../../engine/documents/notes';
import { notesOf } from '../craft/looking';
import { colour, confirm, flag, frameNumber, name, whole } from '../sprites/arguments';
import { spriteQuery } from '../sprites/define';
import { invalid } from '../sprites/lookup';
import { LOADED_REFERENCES } from '../sprites/references';
import { amend, drawnTarget, frameNumbersOf, WORKFLOW, workflowOf } from './state';

const MOST = { frames: 10_000, colours: 4096, poses: 1000, criteria: 100 };

const colours = z.array(colour.transform(formatColour)).min(1).max(MOST.colours);

function prose<const Name extends string>(...names: Name[]): Record<Name, z.ZodString> {
  return Object.fromEntries(names.map((each) => [each, text(2048)])) as Record<Name, z.ZodString>;
}

const selectionSchema = z.strictObject({
  tagName: name.optional(),
  frameRange: spanSchema.optional(),
  frameNumbers: z.array(frameNumber).max(MOST.frames).optional(),
});

function targetOf({
  tagName,
  frameRange,
  frameNumbers = [],
}: z.output<typeof selectionSchema>): Workflow['target'] {
  if ([tagName, frameRange, frameNumbers[0]].filter((way) => way !== undefined).length > 1)
    throw invalid('The frames are given in two ways.', 'Give tagName, frameRange or frameNumbers.');
  const numbers = [...new Set(frameNumbers)].sort((a, b) => a - b);
  if (numbers.length > 0 && numbers.at(-1)! - numbers[0] >= numbers.length)
    throw invalid(
      'Frames are missing between those numbers.',
      'An animation is a tag, or frames that follow each other.',
    );
  if (frameRange && frameRange.from > frameRange.to)
    throw invalid('The range ends before it begins.', 'Swap from and to.');
  return { tagName, fromFrame: frameRange?.from ?? numbers.at(0), toFrame: frameRange?.to ?? numbers.at(-1) };
}

const createWorkflow = spriteQuery({
  name: 'create_animation_workflow',
  description:
    "Starts a sprite's reviewed workflow for one animation, in place of any other: reference, plan, key poses, preview, self-review, QA, a person's approval, final export. validate_animation_completion says what is next.",
  effect: 'destroys',
  input: {
    name: text(128),
    authorId: text(64),
    targetSelection: selectionSchema.describe('Its frames need not exist yet. Empty: all frames.'),
    strictCompletionRequired: flag('Makes a final export wait for every gate.', true),
    withoutReference: flag('For work that follows no reference picture.'),
  },
  look(args, session) {
    const { request: id, caller } = session.desk;
    notesOf(session).write(WORKFLOW, {
      id,
      name: args.name,
      authorId: args.authorId,
      by: caller.name,
      target: targetOf(args.targetSelection),
      isStrict: args.strictCompletionRequired,
      needsReference: !args.withoutReference,
      reference: null,
      plan: null,
      marks: [],
      poseReview: null,
      selfReview: null,
      qa: null,
      findings: [],
      waivers: [],
      closures: [],
    });
    return { workflowId: id };
  },
});

const recordReference = spriteQuery({
  name: 'record_reference_analysis',
  description:
    'Records what you see in a reference that load_reference_image has shown. Its measured fields must be as that gave them. The frames are held to allowedColors.',
  effect: 'edits',
  input: {
    referenceId: text(4096).optional().describe('Its id or path. Default: the hash.'),
    referenceIdOuPath: text(4096).optional().describe('The same as referenceId.'),
    hash: text(128),
    dimensions: z.strictObject({ width: whole(1, 65_535), height: whole(1, 65_535) }),
    transparency: z.strictObject({
      hasTransparency: z.boolean(),
      transparentPixels: z.number().int(),
      translucentPixels: z.number().int(),
    }),
    observedPalette: colours,
    allowedColors: colours,
    ...prose(
      'silhouette',
      'proportions',
      'anatomy',
      'accessories',
      'rigidParts',
      'flexibleParts',
      'joints',
      'materials',
    ),
    ...prose('emissiveRegions', 'deformableRegions', 'stableRegions', 'lightDirection', 'outline'),
    newColorsJustification: z.string().max(2048).optional(),
  },
  look(args, session) {
    const { workspace } = session.desk;
    const named = args.referenceId ?? args.referenceIdOuPath ?? args.hash;
    const loaded = new Notes(workspace)
      .read(LOADED_REFERENCES)
      .findLast(({ hash, filePath }) => hash === named || filePath === path.resolve(workspace.root, named));
    if (!loaded)
      throw new StudioError('not_found', `${named} has not been loaded.`, 'Use load_reference_image first.');
    const comparable = (value: unknown): unknown => (Array.isArray(value) ? new Set(value) : value);
    const wrong = (['hash', 'dimensions', 'transparency', 'observedPalette'] as const).filter(
      (field) => !isDeepStrictEqual(comparable(args[field]), comparable(loaded[field])),
    );
    if (wrong.length > 0)
      throw invalid(`Not as in the picture: ${wrong.join(', ')}.`, 'Give them as load_reference_image did.');
    amend(session, { reference: args });
    return { referenceId: loaded.hash };
  },
});

const recordPlan = spriteQuery({
  name: 'record_animation_plan',
  description:
    "Records the workflow's plan and its key poses. A new plan clears the pose marks and the reviews.",
  effect: 'edits',
  input: {
    requestedAction: text(512),
    target: z
      .strictObject({
        type: z.enum(['tag', 'range']),
        tagName: name.optional(),
        frameRange: spanSchema.optional(),
      })
      .describe("The workflow's."),
    totalDurationMs: z.number().positive().max(6_000_000),
    plannedFps: z.number().positive().max(1000),
    frameCount: whole(1, MOST.frames),
    loopType: z.enum([...DIRECTIONS, 'none', 'loop']),
    ...prose('anticipation', 'contacts', 'extremes', 'passing', 'recovery', 'inBetweenFrames', 'motionArcs'),
    ...prose('rigidRegions', 'flexibleRegions', 'lightingRules', 'paletteRules'),
    keyPoses: z
      .array(
        z.strictObject({
          id: text(64),
          name: text(128),
          role: z.enum(['key', 'breakdown', 'anticipation', 'hold', 'inbetween']),
          description: text(1024),
          targetFrame: frameNumber.optional().describe('In a tag from 1; in a range, as the sprite counts.'),
        }),
      )
      .min(1)
      .max(MOST.poses),
    completionCriteria: z.array(text(512)).min(1).max(MOST.criteria),
    authorId: text(64).optional(),
  },
  look(args, session) {
    const { tagName, fromFrame, toFrame } = workflowOf(session).target;
    const { frameRange } = args.target;
    const isForAll = (tagName ?? fromFrame) === undefined;
    if (
      !isForAll &&
      !isDeepStrictEqual(
        [args.target.tagName, frameRange?.from, frameRange?.to],
        [tagName, fromFrame, toFrame],
      )
    )
      throw invalid(
        'The plan is for other frames than the workflow.',
        `Its target is ${tagName ?? `frames ${fromFrame} to ${toFrame}`}.`,
      );
    if (frameRange && frameRange.to - frameRange.from + 1 !== args.frameCount)
      throw invalid(`The range does not have ${args.frameCount} frames.`, 'Correct frameCount.');
    if (new Set(args.keyPoses.map(({ id }) => id)).size < args.keyPoses.length)
      throw invalid('Two key poses have one id.', 'Give each its own.');
    const first = frameRange?.from ?? 1;
    const stray = args.keyPoses.find(
      ({ targetFrame = first }) => targetFrame < first || targetFrame >= first + args.frameCount,
    );
    if (stray) throw invalid(`The pose ${stray.id} is outside the animation.`, 'Correct its targetFrame.');
    amend(session, { plan: args, marks: [], poseReview: null, selfReview: null, qa: null });
    return { keyPoses: args.keyPoses.map(({ id }) => id) };
  },
});

const markKeyPose = spriteQuery({
  name: 'mark_key_pose',
  description: 'Says in which frame a planned key pose has been drawn.',
  effect: 'edits',
  input: { poseId: text(64), frameNumber, description: z.string().max(1024).optional() },
  look({ poseId, frameNumber: number, description }, session) {
    const workflow = workflowOf(session);
    const ids = workflow.plan?.keyPoses.map(({ id }) => id) ?? [];
    if (!ids.includes(poseId))
      throw new StudioError('not_found', `The plan has no pose ${poseId}.`, 'Use record_animation_plan.');
    session.frame(number);
    const clip = drawnTarget(workflow, session);
    if (clip && !frameNumbersOf(clip).includes(number))
      throw invalid(
        `Frame ${number} is outside the animation.`,
        `It has frames ${clip.from + 1} to ${clip.to + 1}.`,
      );
    const mark = { poseId, frameNumber: number, description };
    const marks = [...workflow.marks.filter((other) => other.poseId !== poseId), mark];
    const isMoved = !workflow.marks.some((other) => other.poseId === poseId && other.frameNumber === number);
    amend(session, { marks, poseReview: isMoved ? null : workflow.poseReview });
    return { ...mark, unmarked: ids.filter((id) => marks.every((each) => each.poseId !== id)) };
  },
});

const resetWorkflow = spriteQuery({
  name: 'reset_animation_workflow',
  description: "Discards the sprite's workflow with its plan, reviews and findings. The frames stay.",
  effect: 'destroys',
  input: { confirm },
  look(_, session) {
    notesOf(session).write(WORKFLOW, null);
    return { active: false };
  },
});

export const setupTools = [createWorkflow, recordReference, recordPlan, markKeyPose, resetWorkflow];
