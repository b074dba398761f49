// From a reel and a destination to files in the game's folder.
import { settledOptions } from '../../../src-core/export/catalogue';
import { draftStemOf } from '../../../src-core/export/names';
import type { Destination } from '../../../src-core/export/options';
import type { Order, PageSummary, Product } from '../../../src-core/export/produce';
import { narrowed, type Reel } from '../../../src-core/export/reel';
import type { Workspace } from '../workspace/workspace';
import { deliver, hasReceived, type Shipment } from './game-folder';
import { placeOf } from './projects';

/** An asset or a sprite, ready to be exported. */
export interface Source {
  reel: Reel;
  isDraft: boolean;
  warnings: string[];
  render(order: Order): Promise<Product>;
  /** Throws if the files must not be written after all. */
  lastCheck(): void;
}

export interface Route extends Pick<Destination, 'target' | 'options'> {
  /** A checked, real path. */
  folder: string;
  overwrite: boolean;
}

export interface Shipped {
  target: Destination['target'];
  folder: string;
  draft: boolean;
  /** The first few. */
  files: string[];
  fileCount: number;
  pages: PageSummary[];
  warnings: string[];
}

const LISTED = { files: 24, pages: 8, warnings: 8 };

const keyOf = (stem: string, { target }: Route): string => `${stem}.${target}`;

/** A remembered folder may come from anyone's clone, so nothing goes there unasked until it has had an export. */
export function isFamiliar(route: Route, name: string): boolean {
  const stem = route.options.name || name;
  return [stem, draftStemOf(stem)].some((each) => hasReceived(route.folder, keyOf(each, route)));
}

export async function prepare(source: Source, route: Route): Promise<Shipment & Product> {
  const { target, folder, overwrite } = route;
  const options = settledOptions(target, route.options);
  const name = options.name || source.reel.name;
  const stem = source.isDraft ? draftStemOf(name) : name;
  const reel = { ...narrowed(source.reel, options.animations), name };
  const product = await source.render({ reel, target, options, stem, place: placeOf(folder, target) });
  return {
    ...product,
    warnings: [...source.warnings, ...product.warnings],
    folder,
    key: keyOf(stem, route),
    overwrite,
  };
}

export async function ship(source: Source, route: Route, workspace: Workspace | null): Promise<Shipped> {
  const shipment = await prepare(source, route);
  const { kept } = await deliver(shipment, workspace, source.lastCheck);
  const changed = kept.filter((name) => !name.endsWith('.meta'));
  const warnings = [
    ...shipment.warnings,
    ...changed.map((name) => `${name} was changed by someone else, and is left so.`),
  ];
  return {
    target: route.target,
    folder: route.folder,
    draft: source.isDraft,
    files: shipment.files.slice(0, LISTED.files).map(([name]) => name),
    fileCount: shipment.files.length,
    pages: shipment.pages.slice(0, LISTED.pages),
    warnings: warnings.slice(0, LISTED.warnings),
  };
}
