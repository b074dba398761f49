// MCP-Aseprite's exports of frames as pictures, each to a file that the caller names.
import { z } from 'zod';
import { familyOf } from '../../../src-core/editing/layers';
import { type ExportOptions, settledOptions, type TargetId } from '../../../src-core/export/catalogue';
import { reelOfSprite } from '../../../src-core/export/from-sprite';
import { fileStemOf } from '../../../src-core/export/names';
import { fileStem } from '../../../src-core/export/options';
import type { Product } from '../../../src-core/export/produce';
import { loops, orderOf, type Reel, sequenceOf } from '../../../src-core/export/reel';
import type { Id } from '../../../src-core/sprite/model';
import { checkReplaceable } from '../../engine/workspace/user-file';
import { noteId } from '../craft/looking';
import { describePlayback } from '../craft/seeing';
import { activeFrame, filePath, flag, layerName, overwrite, whole, wholeOr } from '../sprites/arguments';
import { spriteQuery } from '../sprites/define';
import { invalid, layerCalled } from '../sprites/lookup';
import { extensionOf, written, writtenTogether } from '../sprites/output';
import { clipIn, direction, rangeArguments } from '../sprites/range';
import type { Session } from '../sprites/session';
import { completionEvidence } from '../workflow/final';
import { nameOf, pipeline } from './pipeline';

/** More would not fit a result, and they follow from the arguments. */
const LISTED_NUMBERS = 1000;

const scale = wholeOr(1, 1, 32);
const gridArguments = {
  layout: z
    .enum(['horizontal', 'vertical', 'grid'])
    .optional()
    .describe('Default horizontal, or grid when columns is given.'),
  columns: whole(1, 4096).optional().describe('For a grid. Default: as square as can be.'),
  spacing: wholeOr(0, 0, 64, "Between frames, in the sheet's pixels."),
  scale,
};

function gridOf(
  args: z.output<z.ZodObject<typeof gridArguments>>,
  count: number,
): Pick<ExportOptions, 'columns' | 'padding' | 'scale'> {
  const columns = { horizontal: count, vertical: 1, grid: args.columns ?? Math.ceil(Math.sqrt(count)) };
  return {
    columns: columns[args.layout ?? (args.columns ? 'grid' : 'horizontal')],
    padding: args.spacing,
    scale: args.scale,
  };
}

interface Take {
  reel: Reel;
  target: TargetId;
  options: Partial<ExportOptions>;
  stem?: string;
  layers?: Set<Id>;
}

type Render = (take: Take) => Promise<Product>;

/** Nothing may be awaited between reading the sprite and rendering it, so the pipeline is loaded first. */
async function renderer({ sprite, desk }: Session): Promise<Render> {
  const { renderSprite } = await pipeline();
  return ({ reel, target, options, stem = reel.name, layers }) =>
    renderSprite(
      sprite,
      { reel, target, options: settledOptions(target, options), stem, place: '' },
      desk.checkpoint,
      { layers },
    );
}

function reelOf({ document, sprite }: Session): Reel {
  return reelOfSprite(nameOf(document.about), sprite);
}

async function writeOne(
  args: { outputPath: string; overwrite: boolean },
  { desk }: Session,
  render: Render,
  take: Take,
): Promise<object> {
  const { reel, target, options } = take;
  extensionOf(
    args.outputPath,
    { gif: ['gif'], webp: ['webp'], apng: ['png', 'apng'] }[target as string] ?? ['png'],
  );
  checkReplaceable(args.outputPath, args.overwrite);
  const { files, pages, warnings } = await render(take);
  const { width, height } = pages.at(0) ?? {
    width: reel.width * options.scale!,
    height: reel.height * options.scale!,
  };
  return {
    ...written(desk, args.outputPath, files[0][1] as Uint8Array, args.overwrite),
    outputPath: args.outputPath,
    width,
    height,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}

export const exportPng = spriteQuery({
  name: 'export_png',
  description: 'Exports one frame, with all visible layers, as a PNG image file.',
  effect: 'destroys',
  input: { outputPath: filePath, frameNumber: activeFrame, scale, overwrite },
  paths: { outputPath: 'file' },
  async look(args, session) {
    const render = await renderer(session);
    const reel = sequenceOf(reelOf(session), [session.frameIndex(args.frameNumber)]);
    return writeOne(args, session, render, { reel, target: 'sheet', options: { scale: args.scale } });
  },
});

export const exportSpriteSheet = spriteQuery({
  name: 'export_sprite_sheet',
  description:
    "Exports frames side by side as a PNG spritesheet or strip: all of them, a range, or a tag's in its playing order.",
  effect: 'destroys',
  input: {
    outputPath: filePath,
    ...rangeArguments,
    layerNames: z
      .array(layerName)
      .min(1)
      .max(1000)
      .optional()
      .describe('Only these layers or groups, as far as they are visible.'),
    ...gridArguments,
    overwrite,
  },
  paths: { outputPath: 'file' },
  async look(args, session) {
    const render = await renderer(session);
    const { sprite } = session;
    const order = orderOf({ ...clipIn(args, session), repeats: 0 });
    const family = args.layerNames?.flatMap((each) => familyOf(sprite, layerCalled(sprite, each)));
    const layers = family && new Set(family.map(({ id }) => id));
    const options = gridOf(args, order.length);
    return {
      ...(await writeOne(args, session, render, {
        reel: sequenceOf(reelOf(session), order),
        target: 'sheet',
        options,
        layers,
      })),
      frameCount: order.length,
      columns: options.columns,
      rows: Math.ceil(order.length / options.columns),
      frameNumbers: order.length <= LISTED_NUMBERS ? order.map((index) => index + 1) : undefined,
    };
  },
});

const FORMATS = {
  gif: 'gif',
  sprite_sheet: 'sheet',
  png_sequence: 'png-sequence',
  png: 'sheet',
  apng: 'apng',
  webp: 'webp',
} as const;

export const exportAnimation = spriteQuery({
  name: 'export_animation',
  description:
    'Exports a tag, a range or all frames in playing order: as an animated GIF, APNG or WebP, a sheet, or numbered PNGs.',
  effect: 'destroys',
  input: {
    format: z
      .enum(Object.keys(FORMATS) as (keyof typeof FORMATS)[])
      .describe('png is the first frame alone.'),
    outputPath: filePath.optional().describe('For all but png_sequence.'),
    outputDirectory: filePath.optional().describe('For png_sequence.'),
    baseName: fileStem.optional().describe("For png_sequence. Default: the tag's name."),
    ...rangeArguments,
    direction,
    loop: z.boolean().optional().describe('Default true, but for a tag with repeats.'),
    ...gridArguments,
    overwrite,
    final: flag("Needs a person's approval, and a strict workflow's gates."),
    strictWorkflowValidation: flag('Makes final need the gates of any workflow.'),
    humanApprovalId: noteId.optional().describe('From request_human_approval.'),
  },
  paths: { outputPath: 'file', outputDirectory: 'file' },
  async look(args, session) {
    const render = await renderer(session);
    const [whole, clip] = [reelOf(session), clipIn(args, session)];
    const order = orderOf(clip).slice(0, args.format === 'png' ? 1 : undefined);
    const loop = args.loop ?? loops(clip);
    const take = {
      reel: sequenceOf(whole, order, loop),
      target: FORMATS[args.format],
      options: gridOf(args, order.length),
    };
    const described = {
      format: args.format,
      frameCount: order.length,
      loop,
      playback: describePlayback(clip, session),
      completionEvidence: args.final ? completionEvidence(args, clip, session) : undefined,
    };

    const { outputPath, outputDirectory } = args;
    if (args.format !== 'png_sequence') {
      if (!outputPath) throw invalid(`${args.format} is written to one file.`, 'Give outputPath.');
      return { ...(await writeOne({ ...args, outputPath }, session, render, take)), ...described };
    }
    if (!outputDirectory) throw invalid('A sequence is written to a folder.', 'Give outputDirectory.');
    const stem = args.baseName ?? fileStemOf(args.tagName ?? args.tag ?? 'animation');
    const { files } = await render({ ...take, stem });
    return { ...(await writtenTogether(session.desk, outputDirectory, files, args.overwrite)), ...described };
  },
});
