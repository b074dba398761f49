// Which settings an export starts from, and which are remembered after it.
import { withOptions } from './catalogue';
import type { Destination } from './options';

export type Wish = Pick<Destination, 'target'> & Partial<Destination>;

/** What is not said stays as it was for that target. Only the very same folder stays automatic. */
export function destinationFor(
  { target, folder, automatic, options = {} }: Wish,
  known: Destination[],
): Destination {
  const alike = known.filter((each) => each.target === target);
  const same = alike.find((each) => folder === undefined || each.folder === folder);
  return {
    target,
    folder: folder ?? same?.folder,
    automatic: automatic ?? same?.automatic ?? false,
    options: withOptions((same ?? alike.at(0))?.options ?? {}, options),
  };
}

/** An export to elsewhere does not end an automatic one. */
export function remembering(latest: Destination, known: Destination[]): Destination[] {
  const stays = ({ target, folder, automatic }: Destination): boolean =>
    target !== latest.target || (automatic && folder !== latest.folder);
  return [latest, ...known.filter(stays)];
}
