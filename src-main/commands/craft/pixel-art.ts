import { z } from 'zod';
import { lint, MOST_PIXEL_ART_COLOURS } from '../../../src-core/lint/lint';
import { type Remark, warningsFirst } from '../../../src-core/motion/remark';
import { numbersFrom, rounded, sum } from '../../../src-core/numbers';
import { orderedDither } from '../../../src-core/painting/dither';
import { rectOf } from '../../../src-core/pixels/bitmap';
import { paletteAt, renderFrame } from '../../../src-core/rendering/render';
import { drawMarked } from '../../../src-core/rendering/studies';
import { sharedPart } from '../../../src-core/rendering/surface';
import type * as Survey from '../../../src-core/sprite/colour-survey';
import { formatColour, isClear, parseColour } from '../../../src-core/sprite/colours';
import { canvasOf, rasterOf } from '../../../src-core/sprite/raster';
import { colour, flag, inCel, name, offset, rect, wholeOr } from '../sprites/arguments';
import { spriteEdit, spriteQuery, spriteTool } from '../sprites/define';
import { invalid } from '../sprites/lookup';
import { pageOf } from '../sprites/pages';
import { paint } from '../sprites/paint';
import { clipIn } from '../sprites/range';
import type { Session } from '../sprites/session';
import { pictureIn, realOr, seenThrough, summaryOfRemarks, type View, viewArguments } from './looking';
import { waiverTest } from './waivers';

const ALTERNATIVES = 4;

/** Its colour library takes longer to load than the server does. */
const survey = (): Promise<typeof Survey> => import('../../../src-core/sprite/colour-survey');

/** Without what is waived. Null for a frame that is not pixel art. */
export function linterOf(
  view: View,
  session: Session,
): (frame: number) => { remarks: Remark[]; suppressed: number } | null {
  const sprite = seenThrough(view, session);
  const isWaived = waiverTest(view, session);
  return (frame) => {
    const all = lint(rasterOf(renderFrame(sprite, frame)), frame);
    const remarks = all?.filter((remark) => !isWaived(remark));
    return all && { remarks: remarks!, suppressed: all.length - remarks!.length };
  };
}

function describeLint({ rule, severity, detail, hint, area, frames }: Remark): object {
  return {
    frameNumber: frames[0] + 1,
    rule,
    severity,
    confidence: severity === 'warning' ? 'high' : 'low',
    message: detail,
    suggestion: hint,
    ...(area && rectOf(area)),
  };
}

const lintPixelArt = spriteQuery({
  name: 'lint_pixel_art',
  description:
    'Checks a frame, or all of a tag, for stray pixels, gaps in the outline, banding, pillow shading, drifting symmetry and tile seams, and marks them on a picture. It fixes nothing.',
  input: {
    ...viewArguments,
    tagName: name.optional().describe('All its frames, in place of one.'),
    maxFindings: wholeOr(200, 1, 1000),
    offset,
  },
  look(args, session) {
    const frame = args.tagName === undefined ? session.frameIndex(args.frameNumber) : undefined;
    const { from, to } =
      frame === undefined
        ? clipIn({ ...args, fromFrame: args.frameNumber }, session)
        : { from: frame, to: frame };
    const lintFrame = linterOf(args, session);
    const all = numbersFrom(from, to).map((each, done, { length }) => {
      session.desk.checkpoint(done / length);
      const linted = lintFrame(each);
      if (linted) return linted;
      const cause = `Frame ${each + 1} has over ${MOST_PIXEL_ART_COLOURS} colours, so it is not pixel art.`;
      throw invalid(cause, 'Lint one layer, or reduce the colours with set_color_mode.');
    });
    const remarks = warningsFirst(all.flatMap((linted) => linted.remarks));
    const { entries } = pageOf(remarks.slice(0, args.offset + args.maxFindings), args.offset, describeLint);
    const end = args.offset + entries.length;
    const marked = drawMarked(seenThrough(args, session), remarks.slice(args.offset, end));
    if (marked) session.desk.shown.push(marked);
    return {
      summary: summaryOfRemarks(remarks),
      suppressed: sum(all.map(({ suppressed }) => suppressed)),
      findings: entries,
      nextOffset: end < remarks.length ? end : null,
    };
  },
});

const analyzePalette = spriteQuery({
  name: 'analyze_palette',
  description:
    'Counts the colours that a frame uses, finds those that look alike by CIEDE2000, and names their harmony.',
  input: { ...viewArguments, nearDuplicateThreshold: realOr(3, 0.1, 20, 'In CIEDE2000.') },
  async look(args, session) {
    const { surveyColours, harmonyOf } = await survey();
    const { paletteAnalysis, observedPalette, transparency } = surveyColours(
      pictureIn(args, session),
      args.nearDuplicateThreshold,
    );
    return {
      ...paletteAnalysis,
      observedPalette,
      transparency,
      inferredHarmony: harmonyOf(observedPalette.map(parseColour)),
    };
  },
});

const findPerceptualColour = spriteQuery({
  name: 'find_perceptual_palette_color',
  description:
    'Finds the palette entry that looks most like a colour to the eye, by CIEDE2000, and the four next best.',
  input: { color: colour, includeTransparent: flag('Counts clear entries too.') },
  async look(args, session) {
    const { perceptualGap } = await survey();
    const [match = null, ...others] = paletteAt(session.sprite, session.frameIndex())
      .colours.flatMap((entry, index) =>
        isClear(entry) && !args.includeTransparent
          ? []
          : { index, hex: formatColour(entry), distance: rounded(perceptualGap(args.color, entry), 2) },
      )
      .sort((a, b) => a.distance - b.distance);
    return { match, alternatives: others.slice(0, ALTERNATIVES) };
  },
});

const generateRamp = spriteTool({
  name: 'generate_palette_ramp',
  description: 'Gives the shades of a colour from shadow to highlight, with a hue shift. It changes nothing.',
  effect: 'reads',
  input: {
    baseColor: colour,
    steps: wholeOr(5, 2, 64),
    shadowLightness: realOr(0.18, 0, 1),
    highlightLightness: realOr(0.82, 0, 1),
    hueShift: realOr(12, -90, 90, 'Degrees at either end.'),
  },
  async perform({ baseColor, steps, shadowLightness, highlightLightness, hueShift }) {
    if (shadowLightness >= highlightLightness)
      throw invalid('The shadow is not darker than the highlight.', 'Lower shadowLightness.');
    const { lightnessRamp } = await survey();
    return {
      success: true,
      colors: lightnessRamp(baseColor, steps, [shadowLightness, highlightLightness], hueShift).map(
        formatColour,
      ),
    };
  },
});

const applyDither = spriteEdit({
  name: 'apply_ordered_dither',
  description:
    'Fills a region with a Bayer dithering pattern of two colours, which lines up across the canvas.',
  input: {
    region: rect,
    colorA: colour,
    colorB: colour,
    amount: realOr(0.5, 0, 1, 'The share of colorB.'),
    matrixSize: z
      .number()
      .refine((size) => [2, 4, 8].includes(size), 'must be 2, 4 or 8')
      .default(4)
      .describe('2, 4 or 8, default 4.'),
    ...inCel,
    returnPreview: flag('Adds a picture of the frame.', true),
  },
  edit: (args, session) =>
    paint(args, session, (ink) =>
      orderedDither(
        sharedPart(args.region, canvasOf(session.sprite)),
        [ink(args.colorA), ink(args.colorB)],
        args.amount,
        args.matrixSize,
      ),
    ),
});

export const pixelArtTools = [lintPixelArt, analyzePalette, findPerceptualColour, generateRamp, applyDither];
