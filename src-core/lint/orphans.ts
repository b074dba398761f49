import { summedGap } from '../sprite/colours';
import type { Colour } from '../sprite/model';
import type { Fault, Grid } from './grid';

/** More lone pixels than this are a texture or a spray of sparks. */
const MOST_STRAYS = 6;
/** A colour this far from all the others is no shade of them. */
const FOREIGN_GAP = 90;

/** Eyes and rivets come in pairs, side by side. */
function hasTwin(grid: Grid, at: number, lone: number[]): boolean {
  return lone.some(
    (other) => other !== at && grid.colours[other] === grid.colours[at] && grid.yOf(other) === grid.yOf(at),
  );
}

/** A lone pixel among several colours is a detail. One that floats, spots a flat area or has a colour of its own is not. */
export function findOrphans(grid: Grid, counts: Map<Colour, number>): Fault[] {
  const { colours, around } = grid;
  const isForeign = (colour: Colour): boolean =>
    counts.get(colour) === 1 &&
    [...counts.keys()].every((other) => other === colour || summedGap(colour, other) > FOREIGN_GAP);
  const whyOf = (at: number): string | null => {
    if (grid.countAround(at, (other) => colours[other] !== 0) === 0) return 'floats by itself';
    const flat = colours[at + around[0]];
    if (flat !== 0 && grid.countAround(at, (other) => colours[other] === flat) === around.length)
      return 'spots a flat area';
    return isForeign(colours[at]) ? 'has a colour like no other' : null;
  };
  const lone = grid.visible.filter(
    (at) => around.every((step) => colours[at + step] !== colours[at]) && whyOf(at),
  );
  if (lone.length > MOST_STRAYS)
    return [
      {
        area: grid.boxAround(lone),
        detail: `${lone.length} lone pixels, which may be a texture.`,
        isDoubtful: true,
      },
    ];
  return lone.map((at) => ({
    area: grid.boxAround([at]),
    detail: `A lone pixel ${whyOf(at)}.`,
    isDoubtful: hasTwin(grid, at, lone),
  }));
}
