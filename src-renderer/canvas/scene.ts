// One view of the sprite, from the backdrop up.
import type { Damage } from '../../src-core/changes/damage';
import { modulo, numbersFrom } from '../../src-core/numbers';
import { grownBy, type Rect, unionOf } from '../../src-core/pixels/bitmap';
import { renderFrame } from '../../src-core/rendering/render';
import { sharedPart } from '../../src-core/rendering/surface';
import { tagAround } from '../../src-core/sprite/playback';
import { canvasOf } from '../../src-core/sprite/raster';
import { paintAgentMarks } from '../agents/marks';
import { activeFrameIndex, editor, shownSprite } from '../editor/state';
import { paintFindings } from '../findings/findings';
import { canvasShowing } from '../host/pictures';
import { preferences } from '../state/preferences';
import { selectedBox } from '../tools/floating';
import { activeTool, useHand } from '../tools/hand';
import { activeTileGrid } from '../tools/tiling';
import { FramePicture } from './frame-picture';
import { Overlay } from './overlay';
import { themeColour } from './theme-colours';
import { projection, type Projection, useViewSize } from './viewport';

/** In CSS pixels. */
const CHECKER = 8;
const LEAST_GRID_CELL = 8;
/** In device pixels, for what smoothing spreads. */
const CLIP_MARGIN = 2;
const ONION = { before: 'rgb(255 70 90 / 55%)', after: 'rgb(50 150 255 / 55%)', opacity: 0.4 };

export class Scene {
  private readonly picture = new FramePicture();
  /** By their distance from the active frame. */
  private readonly ghosts = new Map<number, FramePicture>();
  private readonly context: CanvasRenderingContext2D;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d', { alpha: false })!;
  }

  damage(damage: Damage): void {
    for (const picture of [this.picture, ...this.ghosts.values()]) picture.damage(damage);
  }

  /** With `only`, all but that part of the sprite is taken to be as it was. */
  draw(only?: Rect): void {
    const { context } = this;
    const isPartial = only && !editor().tiled;
    context.save();
    if (isPartial) {
      const { x, y, scale } = projection();
      const { width, height } = only;
      const part = grownBy(
        {
          x: Math.floor(x + only.x * scale),
          y: Math.floor(y + only.y * scale),
          width: Math.ceil(width * scale),
          height: Math.ceil(height * scale),
        },
        CLIP_MARGIN,
      );
      context.beginPath();
      context.rect(part.x, part.y, part.width, part.height);
      context.clip();
    }
    this.drawAll(isPartial ? only : undefined);
    context.restore();
  }

  /** From a picture of that part alone: a large canvas that has been drawn from is copied whole when it next changes. */
  private drawPart(part: Rect, { x, y, scale }: Projection): void {
    const sprite = shownSprite();
    const area = sharedPart(grownBy(part, Math.ceil((2 * CLIP_MARGIN) / scale)), canvasOf(sprite));
    if (!area) return;
    const place = {
      x: x + area.x * scale,
      y: y + area.y * scale,
      width: area.width * scale,
      height: area.height * scale,
    };
    this.drawAt(place, canvasShowing(renderFrame(sprite, activeFrameIndex(), { area })));
  }

  private drawAll(only?: Rect): void {
    const { canvas, context } = this;
    const { width, height, pixelRatio } = useViewSize.getState();
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const view = projection();
    const sprite = shownSprite();
    const [across, down] = [sprite.width, sprite.height].map((side) => side * view.scale);
    const place = { x: view.x, y: view.y, width: across, height: down };
    const offsets = editor().tiled ? [-1, 0, 1] : [0];
    const copies = offsets.flatMap((row) =>
      offsets.map((column) => ({ ...place, x: place.x + column * across, y: place.y + row * down })),
    );

    context.fillStyle = themeColour('stage');
    context.fillRect(0, 0, width, height);
    context.imageSmoothingEnabled = !Number.isInteger(view.scale);
    this.drawChecker(unionOf(copies), view);
    const hasBackground = sprite.layers.some(({ background, visible }) => background && visible);
    if (!hasBackground) this.drawOnionSkin(place);
    if (only) this.drawPart(only, view);
    else for (const copy of copies) this.drawAt(copy, this.picture.of(sprite, activeFrameIndex()));
    if (hasBackground) this.drawOnionSkin(place);
    this.drawReference(place);
    this.drawGrids(place, view);
    paintOverlays(new Overlay(context, view, pixelRatio));
  }

  private drawAt({ x, y, width, height }: Rect, picture: CanvasImageSource, opacity = 1): void {
    this.context.globalAlpha = opacity;
    this.context.drawImage(picture, x, y, width, height);
    this.context.globalAlpha = 1;
  }

  /** Its squares line up with the sprite's pixels, so that none is mistaken for one. */
  private drawChecker(area: Rect, { x, y, scale }: Projection): void {
    const { context, canvas } = this;
    const part = sharedPart(area, canvasOf(canvas));
    if (!part) return;
    const least = CHECKER * useViewSize.getState().pixelRatio;
    const side =
      scale >= 1
        ? scale * Math.max(4, 2 ** Math.ceil(Math.log2((2 * least) / scale)))
        : Math.round(2 * least);
    context.fillStyle = themeColour('paper-dark');
    context.fillRect(part.x, part.y, part.width, part.height);
    context.fillStyle = themeColour('paper-light');
    for (let row = Math.floor((part.y - y) / side); y + row * side < part.y + part.height; row++) {
      for (let column = Math.floor((part.x - x) / side); x + column * side < part.x + part.width; column++) {
        const square =
          (row + column) % 2 === 0 &&
          sharedPart({ x: x + column * side, y: y + row * side, width: side, height: side }, part);
        if (square) context.fillRect(square.x, square.y, square.width, square.height);
      }
    }
  }

  /** Within a tag it goes round, so that a loop's last frame is drawn against its first. */
  private drawOnionSkin(place: Rect): void {
    const { onionSkin, onionFrames } = preferences();
    if (!onionSkin) this.ghosts.clear();
    if (!onionSkin || editor().playing) return;
    const sprite = shownSprite();
    const active = activeFrameIndex();
    const loop = tagAround(sprite, active);
    const drawn = new Set([active]);
    for (const distance of numbersFrom(1, onionFrames).flatMap((each) => [-each, each])) {
      const index = loop
        ? loop.from + modulo(active + distance - loop.from, loop.to - loop.from + 1)
        : active + distance;
      if (!sprite.frames[index] || drawn.has(index)) continue;
      drawn.add(index);
      if (!this.ghosts.has(distance))
        this.ghosts.set(distance, new FramePicture(distance < 0 ? ONION.before : ONION.after));
      this.drawAt(place, this.ghosts.get(distance)!.of(sprite, index), ONION.opacity / Math.abs(distance));
    }
  }

  private drawReference(place: Rect): void {
    const { reference } = editor();
    if (!reference) return;
    const { picture, opacity } = reference;
    const fit = Math.min(place.width / picture.width, place.height / picture.height);
    const [width, height] = [picture.width * fit, picture.height * fit];
    this.context.imageSmoothingEnabled = fit < 2;
    this.drawAt(
      { x: place.x + (place.width - width) / 2, y: place.y + (place.height - height) / 2, width, height },
      picture,
      opacity,
    );
  }

  private drawGrids(place: Rect, { scale }: Projection): void {
    const tiles = activeTileGrid();
    if (preferences().pixelGrid)
      this.drawGrid(place, { ...place, width: scale, height: scale }, 'rgb(72 78 104 / 26%)');
    if (tiles) {
      const { origin, tileset } = tiles;
      const cell = {
        x: place.x + origin.x * scale,
        y: place.y + origin.y * scale,
        width: tileset.width * scale,
        height: tileset.tileHeight * scale,
      };
      this.drawGrid(place, cell, 'rgb(107 123 255 / 55%)');
    }
    // In the tiled view a border would hide the very seams that are being looked for.
    if (editor().tiled) return;
    this.context.strokeStyle = themeColour('line-strong');
    this.context.lineWidth = 1;
    this.context.strokeRect(place.x - 0.5, place.y - 0.5, place.width + 1, place.height + 1);
  }

  private drawGrid(place: Rect, cell: Rect, colour: string): void {
    const { context, canvas } = this;
    const part = sharedPart(place, canvasOf(canvas));
    if (!part || Math.min(cell.width, cell.height) < LEAST_GRID_CELL * useViewSize.getState().pixelRatio)
      return;
    context.fillStyle = colour;
    for (let x = part.x + modulo(cell.x - part.x, cell.width); x < part.x + part.width; x += cell.width)
      context.fillRect(Math.round(x), part.y, 1, part.height);
    for (let y = part.y + modulo(cell.y - part.y, cell.height); y < part.y + part.height; y += cell.height)
      context.fillRect(part.x, Math.round(y), part.width, 1);
  }
}

function paintOverlays(overlay: Overlay): void {
  const { width, height } = shownSprite();
  const { mirrorX, mirrorY } = editor();
  const { gesture, pointer } = useHand.getState();
  if (mirrorX !== undefined) overlay.line({ x: mirrorX, y: 0 }, { x: mirrorX, y: height }, 'guide');
  if (mirrorY !== undefined) overlay.line({ x: 0, y: mirrorY }, { x: width, y: mirrorY }, 'guide');
  paintFindings(overlay);
  paintAgentMarks(overlay);
  const selected = selectedBox();
  if (selected) overlay.ants(selected.selection, selected.warp);
  if (gesture) gesture.paint?.(overlay);
  else activeTool().paint?.(overlay, pointer);
}
