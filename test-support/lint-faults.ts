// Seeds one known fault into a clean picture, for measuring what the lint finds.
import { Grid, lumaOf } from '../src-core/lint/grid';
import { lint } from '../src-core/lint/lint';
import type { LintRule } from '../src-core/lint/rules';
import { numbersFrom } from '../src-core/numbers';
import { grownBy, type Rect } from '../src-core/pixels/bitmap';
import { sharedPart } from '../src-core/rendering/surface';
import { channelsOf, colourFrom } from '../src-core/sprite/colours';
import type { Colour, Raster } from '../src-core/sprite/model';
import { readArea } from '../src-core/sprite/raster';

type Random = () => number;
/** Changes the picture, and gives where. Null when the picture has no place for this fault. */
type Seeder = (picture: Raster, random: Random) => Rect | null;

const INK = colourFrom({ r: 24, g: 20, b: 37, a: 255 });

const pick = <Item>(items: Item[], random: Random): Item | undefined =>
  items[Math.floor(random() * items.length)];
const anyColour = (random: Random): Colour =>
  colourFrom({ r: 60 + 160 * random(), g: 60 + 160 * random(), b: 60 + 160 * random(), a: 255 });

function shade(colour: Colour, share: number): Colour {
  const { r, g, b } = channelsOf(colour);
  const [red, green, blue] = [r, g, b].map((channel) => Math.min(255, Math.round(channel * share)));
  return colourFrom({ r: red, g: green, b: blue, a: 255 });
}

function paint(picture: Raster, grid: Grid, at: number | undefined, colour: Colour): Rect | null {
  if (at === undefined) return null;
  picture.values[grid.yOf(at) * picture.width + grid.xOf(at)] = colour;
  return grid.boxAround([at]);
}

const offsetsOf = (grid: Grid): number[] =>
  numbersFrom(0, grid.colours.length - 1).filter((at) => grid.isOnCanvas(at));

function outline(picture: Raster): number[] {
  const grid = new Grid(picture);
  const ring = offsetsOf(grid).filter(
    (at) => grid.colours[at] === 0 && grid.sides.some((step) => grid.colours[at + step] !== 0),
  );
  for (const at of ring) paint(picture, grid, at, INK);
  return ring;
}

export const SEEDERS: Record<LintRule, Seeder> = {
  /** Anywhere on the canvas, on the subject or off it, in any bright colour. */
  orphan_pixel(picture, random) {
    const grid = new Grid(picture);
    const colour = colourFrom({ r: 255 * Math.round(random()), g: 255 * random(), b: 255, a: 255 });
    return paint(picture, grid, pick(random() < 0.5 ? grid.visible : offsetsOf(grid), random), colour);
  },
  /** The subject is outlined, and one pixel of that beside a lighter fill is erased. */
  broken_outline(picture, random) {
    const ring = outline(picture);
    const grid = new Grid(picture);
    const isLight = (at: number): boolean => lumaOf(grid.colours[at]) > 70;
    const holding = ring.filter(
      (at) =>
        grid.sides.some((step) => isLight(at + step)) &&
        grid.sides.some((step) => grid.colours[at + step] === 0),
    );
    return paint(picture, grid, pick(holding, random), 0);
  },
  /** Three or four stripes, straight or as stairs, over part of the subject. */
  banding(picture, random) {
    const grid = new Grid(picture);
    const [stripes, length, slope] = [
      3 + Math.round(random()),
      4 + Math.floor(4 * random()),
      Math.round(random()) / 2,
    ];
    const [along, across] = random() < 0.5 ? [1, grid.stride] : [grid.stride, 1];
    const cellsFrom = (start: number): number[] =>
      numbersFrom(0, stripes * length - 1).map(
        (cell) =>
          start +
          (cell % length) * along +
          (Math.floor(cell / length) + Math.floor((cell % length) * slope)) * across,
      );
    const start = pick(
      grid.visible.filter((at) => cellsFrom(at).every((cell) => grid.colours[cell])),
      random,
    );
    if (start === undefined) return null;
    const colour = anyColour(random);
    cellsFrom(start).forEach((at, cell) =>
      paint(picture, grid, at, shade(colour, 0.5 + 0.2 * Math.floor(cell / length))),
    );
    return grid.boxAround(cellsFrom(start));
  },
  /** The silhouette is filled with rings that get lighter inwards. */
  pillow_shading(picture, random) {
    const grid = new Grid(picture);
    const [colour, thickness] = [anyColour(random), 1 + Math.round(random())];
    let rings = 0;
    for (let left = new Set(grid.visible); left.size > 0; rings++) {
      const inner = new Set([...left].filter((at) => grid.sides.every((step) => left.has(at + step))));
      for (const at of left)
        paint(picture, grid, at, shade(colour, 0.4 + 0.22 * Math.min(3, Math.floor(rings / thickness))));
      left = inner;
    }
    return rings > 2 * thickness + 1 ? grid.boxAround(grid.visible) : null;
  },
  /** The subject is made symmetric, and then loses or gains a pixel on its edge. */
  symmetry_drift(picture, random) {
    const { width, values } = picture;
    const lighter = new Grid(picture);
    const isLeftFuller =
      lighter.visible.filter((at) => 2 * lighter.xOf(at) < width).length * 2 >= lighter.visible.length;
    values.forEach(
      (_, at) =>
        2 * (at % width) < width !== isLeftFuller && (values[at] = values[at + width - 1 - 2 * (at % width)]),
    );
    const grid = new Grid(picture);
    const isOnEdge = (at: number): boolean =>
      grid.sides.some((step) => (grid.colours[at + step] === 0) !== (grid.colours[at] === 0));
    const at = pick(
      offsetsOf(grid).filter((each) => isOnEdge(each) && 2 * grid.xOf(each) + 1 !== width),
      random,
    );
    const area =
      grid.visible.length >= 30 && at ? paint(picture, grid, at, grid.colours[at] ? 0 : INK) : null;
    return area && { ...area, x: 0, width };
  },
  /** A texture that tiles is replaced by one that gets darker across the canvas. */
  tile_seam(picture, random) {
    const { width, height, values } = picture;
    const [colour, isAcross] = [anyColour(random), random() < 0.5];
    values.forEach((_, at) => {
      const share = isAcross ? (at % width) / width : Math.floor(at / width) / height;
      values[at] = shade(colour, 1 - 0.12 * Math.floor(4 * share + 0.6 * random()));
    });
    return picture;
  },
};

export function withRoom(picture: Raster): Raster {
  return { ...readArea(picture, grownBy(picture, 2), 0), x: 0, y: 0 };
}

/** Whether the rule warns of the fault, in its place. Null when it could not be seeded. */
export function isFound(rule: LintRule, clean: Raster, random: Random): boolean | null {
  const picture = withRoom(clean);
  const area = SEEDERS[rule](picture, random);
  if (!area) return null;
  const isThere = (found: Rect): boolean => sharedPart(grownBy(found, 1), area) !== null;
  return lint(picture, 0)!.some(
    (remark) => remark.rule === rule && remark.severity === 'warning' && isThere(remark.area!),
  );
}
