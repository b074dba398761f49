import { median, shareOf } from '../numbers';
import { type Fault, type Grid, lumaOf } from './grid';

/** Of a body's rim. With less the art has no outline, or one only on its dark side. */
const OUTLINED_SHARE = 0.75;
/** An outline is darker than the fill by this much, or nearly black. */
const LUMA = { darker: 20, black: 40, sameInk: 30 };
const LONGEST_GAP = 3;

function gapsInRim(grid: Grid): number[][] {
  const { colours } = grid;
  const isRim = (at: number): boolean =>
    grid.sides.some((step) => colours[at + step] === 0 && grid.isOnCanvas(at + step));
  const rim = grid.exposed.filter(isRim);
  const ink = median(rim.map((at) => lumaOf(colours[at])));
  const inkColours = new Set(
    rim.map((at) => colours[at]).filter((colour) => lumaOf(colour) <= ink + LUMA.sameInk),
  );
  const isInk = (at: number): boolean => inkColours.has(colours[at]);
  const fill = (): number => median(grid.visible.filter((at) => !isInk(at)).map((at) => lumaOf(colours[at])));
  if (shareOf(rim, isInk) < OUTLINED_SHARE || (ink >= LUMA.black && ink >= fill() - LUMA.darker)) return [];
  const inkAround = (gap: number[]): number =>
    new Set(gap.flatMap((at) => grid.around.map((step) => at + step)).filter(isInk)).size;
  return grid
    .groupsOf(rim.filter((at) => !isInk(at)))
    .filter((gap) => gap.length <= LONGEST_GAP && inkAround(gap) >= 2);
}

/** In line art: two thin lines of one colour that end with one pixel between them. */
function gapsInLines(grid: Grid): number[][] {
  const { colours } = grid;
  const ends = new Set(
    grid.exposed.filter((at) => grid.countAround(at, (other) => colours[other] !== 0) === 1),
  );
  const gaps = [...ends].flatMap((end) =>
    grid.around
      .map((step) => end + step)
      .filter((gap) => colours[gap] === 0 && grid.countAround(gap, (other) => colours[other] !== 0) === 2)
      .filter((gap) =>
        grid.around.some(
          (step) => gap + step !== end && ends.has(gap + step) && colours[gap + step] === colours[end],
        ),
      ),
  );
  return grid.groupsOf([...new Set(gaps)]);
}

export function findOutlineGaps(grid: Grid): Fault[] {
  return [
    ...gapsInRim(grid).map((gap) => ({
      area: grid.boxAround(gap),
      detail: 'The fill shows through a gap in the outline.',
    })),
    ...gapsInLines(grid).map((gap) => ({
      area: grid.boxAround(gap),
      detail: 'A line breaks off and goes on.',
    })),
  ];
}
