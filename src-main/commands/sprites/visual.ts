import { z } from 'zod';
import { isolated } from '../../../src-core/editing/layers';
import { StudioError } from '../../../src-core/errors';
import { toCharacterGrid } from '../../../src-core/painting/character-grid';
import {
  drawGridPreview,
  drawPreview,
  MAX_PREVIEW_SIDE,
  type Preview,
} from '../../../src-core/rendering/previews';
import { renderFrame } from '../../../src-core/rendering/render';
import { formatColour } from '../../../src-core/sprite/colours';
import type { Frame } from '../../../src-core/sprite/model';
import { canvasOf, rasterOf } from '../../../src-core/sprite/raster';
import { decode, encodePreview, IMAGE_BUDGET_BYTES } from '../../engine/images/codec';
import { jsonBytes, PAGE_BYTES } from '../paging';
import { activeFrame, flag, inCel, inLayer, layerName, point, rect, wholeOr } from './arguments';
import { spriteQuery, toolset } from './define';
import { describeFrame, describeLayer, describeSprite, placedLayers, tagDescriber } from './describe';
import { GRID_FORMATS, type GridFormat, layerColours, pageFields, pixelGrid, regionIn } from './grids';
import { pageOf } from './pages';
import type { Session } from './session';

const SMALLEST_CELL = 4;
const RULER_ROOM = 80;
/** Of a character grid: its legend at the longest, and the quotes and comma of each row. */
const GRID_OVERHEAD = { legend: 1500, row: 3 };

/** MCP-Aseprite calls it frameIndex in these four tools, and frameNumber in all others. */
const frameArguments = {
  frameNumber: activeFrame,
  frameIndex: z.number().int().min(1).max(1_000_000).optional().describe('The same.'),
};
const region = rect.optional().describe('Default: the whole canvas.');

/** A detailed picture may be too heavy for a result. It is shrunk here, so that the scale given is the true one. */
async function shown({ desk, sprite }: Session, { picture, scale }: Preview): Promise<object> {
  const { width, height } = sprite;
  const isLight = picture.data.length < IMAGE_BUDGET_BYTES;
  const fitted = isLight ? picture : await decode(await encodePreview(picture));
  desk.shown.push(fitted);
  return { width, height, scale: (scale * fitted.width) / picture.width };
}

/** A picture is worth having even when a row is too long for a result. */
function activePixels({ sprite, activeLayer }: Session, frame: Frame, format: GridFormat): object {
  if (!activeLayer || activeLayer.kind === 'group') return {};
  try {
    return { pixels: pixelGrid(sprite, { layer: activeLayer, frame }, canvasOf(sprite), format) };
  } catch (error) {
    if (!(error instanceof StudioError)) throw error;
    return { pixelsLeftOut: `${error.message} Use get_pixel_grid with a region.` };
  }
}

const getSpriteInfo = spriteQuery({
  name: 'get_sprite_info',
  description:
    "Gives a sprite's size or dimensions, colour mode, top-level layers, frames and tags, and your active layer and frame.",
  input: {},
  look(_, session) {
    const { sprite } = session;
    const topLevel = placedLayers(sprite).filter(({ parent }) => !parent);
    const layers = pageOf(topLevel, 0, describeLayer, PAGE_BYTES / 3);
    const tags = pageOf(sprite.tags, 0, tagDescriber(sprite), PAGE_BYTES / 3);
    const room = PAGE_BYTES - jsonBytes([layers, tags]);
    const frames = pageOf(sprite.frames, 0, (frame, index) => describeFrame(frame, index, 'duration'), room);
    const cut = Object.entries({ list_layers: layers, list_frames: frames, list_tags: tags })
      .filter(([, page]) => page.nextOffset !== null)
      .map(([tool]) => tool);
    return {
      ...describeSprite(session),
      layers: layers.entries,
      frames: frames.entries,
      tags: tags.entries,
      ...(cut.length > 0 && { truncated: true, hint: `The rest is in ${cut.join(' and ')}.` }),
    };
  },
});

const getCanvas = spriteQuery({
  name: 'get_canvas',
  description: 'Shows a frame of a sprite, or one layer of it, as a picture. Enlarge small ones with scale.',
  prominent: true,
  input: {
    ...frameArguments,
    scale: wholeOr(1, 1, 32),
    checkerboard: flag('Shows what is clear.'),
    layerName: layerName.optional(),
    region,
  },
  async look(args, session) {
    const { sprite } = session;
    const view = args.layerName === undefined ? sprite : isolated(sprite, session.layer(args));
    const index = session.frameIndex(args.frameIndex ?? args.frameNumber);
    const area = regionIn(sprite, args.region);
    const preview = drawPreview(view, index, { ...args, area });
    return { ...(await shown(session, preview)), frameNumber: index + 1, region: args.region && area };
  },
});

const getPixelGrid = spriteQuery({
  name: 'get_pixel_grid',
  description:
    'Reads the exact colour of each pixel of one layer, like an eyedropper, as grid[y][x]. A large one comes in parts: ask again for nextRegion. get_character_grid is far shorter.',
  input: {
    ...frameArguments,
    ...inLayer,
    format: z
      .enum(GRID_FORMATS)
      .default('hex')
      .describe('indexed gives stored values; compact gives indexes into palette. Default hex.'),
    region,
  },
  look(args, session) {
    const slot = session.slot({ ...args, frameNumber: args.frameIndex ?? args.frameNumber });
    return pixelGrid(session.sprite, slot, regionIn(session.sprite, args.region), args.format);
  },
});

const inspectSprite = spriteQuery({
  name: 'inspect_sprite',
  description: 'Shows a frame as a picture, with the pixels of your active layer as a grid.',
  input: {
    ...frameArguments,
    scale: wholeOr(4, 1, 32),
    format: z.enum(['compact', 'hex', 'rgba']).default('compact').describe('Default compact.'),
    includePixels: flag('Adds the grid.', true),
  },
  async look(args, session) {
    const frame = session.frame(args.frameIndex ?? args.frameNumber);
    const frameNumber = session.numberOf(frame);
    const pixels = args.includePixels ? activePixels(session, frame, args.format) : {};
    const preview = drawPreview(session.sprite, frameNumber - 1, args);
    return { ...describeSprite(session), ...(await shown(session, preview)), frameNumber, ...pixels };
  },
});

const getPixelGridPreview = spriteQuery({
  name: 'get_pixel_grid_preview',
  description: 'Shows a frame zoomed in, with a cell for each pixel and rulers, for reading off coordinates.',
  input: {
    ...frameArguments,
    scale: wholeOr(16, SMALLEST_CELL, 48),
    showGrid: flag('Draws cell lines.', true),
    showCoordinates: flag('Draws rulers.', true),
    checkerboard: flag('Shows what is clear.', true),
    highlightRegion: rect.optional().describe('Outlined in gold.'),
    highlightPixels: z.array(point).max(10_000).optional().describe('Outlined in cyan.'),
    region,
  },
  async look(args, session) {
    const area = regionIn(session.sprite, args.region);
    const room = MAX_PREVIEW_SIDE - RULER_ROOM;
    const scale = Math.min(args.scale, Math.floor(room / Math.max(area.width, area.height)));
    if (scale < SMALLEST_CELL) {
      const cause = `${area.width} × ${area.height} cells are too many to tell apart.`;
      throw new StudioError(
        'too_large',
        cause,
        `Give a region of up to ${room / SMALLEST_CELL} px a side, or use get_canvas.`,
      );
    }
    const picture = drawGridPreview(session.sprite, session.frameIndex(args.frameIndex ?? args.frameNumber), {
      ...args,
      area,
      scale,
    });
    return { ...(await shown(session, { picture, scale })), region: area };
  },
});

const getCharacterGrid = spriteQuery({
  name: 'get_character_grid',
  description:
    'Reads pixels as rows of ASCII text with a legend, a character each and "." for clear, as paint_character_grid takes them. A large area comes in parts: ask again for nextRegion.',
  input: { ...inCel, composite: flag('Reads all visible layers together instead of one.'), region },
  look(args, session) {
    const { sprite } = session;
    const whole = regionIn(sprite, args.region);
    const height = Math.floor((PAGE_BYTES - GRID_OVERHEAD.legend) / (whole.width + GRID_OVERHEAD.row));
    const area = { ...whole, height: Math.min(whole.height, height) };
    const { truncated, nextRegion } = pageFields(whole, area.height);
    const colours = args.composite
      ? rasterOf(renderFrame(sprite, session.frameIndex(args.frameNumber), { area }))
      : layerColours(sprite, session.slot(args), area);
    const { rows, legend } = toCharacterGrid(colours);
    const colourTexts = [...legend].map(([symbol, colour]) => [symbol, formatColour(colour)] as const);
    return { x: area.x, y: area.y, rows, legend: Object.fromEntries(colourTexts), truncated, nextRegion };
  },
});

export const visual = toolset('visual', [
  getSpriteInfo,
  getCanvas,
  getPixelGrid,
  inspectSprite,
  getPixelGridPreview,
  getCharacterGrid,
]);
