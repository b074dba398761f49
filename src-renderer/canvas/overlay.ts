// Marks over the sprite. They are given in its pixels, and drawn crisp in the screen's.
import { combineRegions, forEachSpan, type Region } from '../../src-core/painting/region';
import { regionOfSelection, type Selection } from '../../src-core/painting/selection';
import { type Brush, footprintOf } from '../../src-core/painting/trail';
import { type Warp, warpPoint } from '../../src-core/painting/warp';
import type { Point, Rect } from '../../src-core/pixels/bitmap';
import type { Projection } from './viewport';

const INKS = { accent: '#aab4ff', guide: '#4fe3f5', agent: '#ffb347', finding: '#ff6ad5' };
const STRIPE = 8;
export const ANT_STEP_MS = 120;

const outlines = new WeakMap<Region, Path2D>();
const stripes = new OffscreenCanvas(STRIPE, STRIPE);
const stripesContext = stripes.getContext('2d')!;
for (let at = 0; at < STRIPE * STRIPE; at++) {
  const [x, y] = [at % STRIPE, Math.floor(at / STRIPE)];
  stripesContext.fillStyle = (x + y) % STRIPE < STRIPE / 2 ? 'black' : 'white';
  stripesContext.fillRect(x, y, 1, 1);
}

function outlineOf(region: Region): Path2D {
  const known = outlines.get(region);
  if (known) return known;
  const path = new Path2D();
  const segment = (x: number, y: number, across: number, down: number): void => {
    path.moveTo(x, y);
    path.lineTo(x + across, y + down);
  };
  for (const [y, edges] of region) for (const x of edges) segment(x, y, 0, 1);
  const lowered: Region = new Map([...region].map(([y, edges]) => [y + 1, edges]));
  for (const edge of [
    combineRegions(region, 'subtract', lowered),
    combineRegions(lowered, 'subtract', region),
  ])
    forEachSpan(edge, (x, y, length) => segment(x, y, length, 0));
  outlines.set(region, path);
  return path;
}

export class Overlay {
  /** The thinnest line that is seen well. */
  private readonly hair: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly view: Projection,
    private readonly pixelRatio: number,
  ) {
    this.hair = Math.max(1, Math.round(pixelRatio));
  }

  /** The edge of a selection, crawling. */
  ants(selection: Selection, warp: Warp = {}): void {
    const [origin, across, down] = [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
      { x: 0, y: 1 },
    ].map((point) => warpPoint(point, warp));
    const matrix = new DOMMatrix([
      across.x - origin.x,
      across.y - origin.y,
      down.x - origin.x,
      down.y - origin.y,
      origin.x,
      origin.y,
    ]);
    const pattern = this.context.createPattern(stripes, 'repeat')!;
    pattern.setTransform(
      new DOMMatrix().scale(this.hair).translate(Math.floor(performance.now() / ANT_STEP_MS) % STRIPE),
    );
    this.stroke(this.onScreen(outlineOf(regionOfSelection(selection)), matrix), pattern, 1);
  }

  brush(brush: Brush, { x, y }: Point): void {
    this.twoToned(this.onScreen(outlineOf(footprintOf(brush)), new DOMMatrix().translate(x, y)));
  }

  /** Through the middles of these pixels. */
  path(points: Point[]): void {
    const path = new Path2D();
    for (const { x, y } of points) path.lineTo(x + 0.5, y + 0.5);
    this.twoToned(this.onScreen(path));
  }

  line(from: Point, to: Point, ink: keyof typeof INKS): void {
    this.twoToned(this.onScreen(new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`)), INKS[ink]);
  }

  box({ x, y, width, height }: Rect, ink: keyof typeof INKS, caption?: string, opacity = 1): void {
    const { context, pixelRatio } = this;
    const path = new Path2D();
    path.rect(x, y, width, height);
    context.globalAlpha = opacity;
    this.twoToned(this.onScreen(path), INKS[ink]);
    if (caption) {
      context.font = `600 ${11 * pixelRatio}px Inter`;
      const corner = this.toScreen({ x, y });
      const [left, top] = [
        Math.max(0, corner.x),
        Math.max(0, corner.y - (ink === 'accent' ? 28 : 19) * pixelRatio),
      ];
      context.fillStyle = INKS[ink];
      context.beginPath();
      context.roundRect(
        left,
        top,
        context.measureText(caption).width + 10 * pixelRatio,
        16 * pixelRatio,
        3 * pixelRatio,
      );
      context.fill();
      context.fillStyle = '#0b0c10';
      context.fillText(caption, left + 5 * pixelRatio, top + 12 * pixelRatio);
    }
    context.globalAlpha = 1;
  }

  grip(point: Point, shape: 'square' | 'round'): void {
    const { context, hair } = this;
    const { x, y } = this.toScreen(point);
    const path = new Path2D();
    if (shape === 'round') path.arc(x, y, 4.5 * hair, 0, 2 * Math.PI);
    else path.rect(x - 3 * hair + hair / 2, y - 3 * hair + hair / 2, 6 * hair, 6 * hair);
    context.fillStyle = 'white';
    context.fill(path);
    this.stroke(path, '#2d38a8', 1);
  }

  private toScreen({ x, y }: Point): Point {
    const { view } = this;
    return { x: Math.round(view.x + x * view.scale), y: Math.round(view.y + y * view.scale) };
  }

  private onScreen(path: Path2D, matrix = new DOMMatrix()): Path2D {
    const { x, y, scale } = this.view;
    const half = (this.hair % 2) / 2;
    const placed = new Path2D();
    placed.addPath(path, new DOMMatrix([scale, 0, 0, scale, x + half, y + half]).multiply(matrix));
    return placed;
  }

  /** Seen on any colour. */
  private twoToned(path: Path2D, colour = 'white'): void {
    this.stroke(path, 'rgb(0 0 0 / 55%)', 3);
    this.stroke(path, colour, 1);
  }

  private stroke(path: Path2D, style: string | CanvasPattern, hairs: number): void {
    Object.assign(this.context, { strokeStyle: style, lineWidth: hairs * this.hair, lineCap: 'square' });
    this.context.stroke(path);
  }
}
