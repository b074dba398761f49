// A frame's cels, in a form that outlasts the sprite's ids.
import type { Draft } from '../changes/draft';
import { StudioError } from '../errors';
import { layersInOrder } from '../sprite/layers';
import type { CelImage, Frame, Layer, Sprite } from '../sprite/model';
import { sameRaster } from '../sprite/raster';
import { addCel, addImage, celAt, imageAt, removeCels } from './cels';
import { addLayer, lockOn } from './layers';

export interface KeptCel extends Pick<Layer, 'name' | 'kind'> {
  /** Null where the layer was empty. */
  image: CelImage | null;
  zIndex: number;
}

function holdersAmong(sprite: Sprite, layers: Layer[]): Layer[] {
  return layersInOrder(sprite).filter(
    (layer) => layers.includes(layer) && layer.kind !== 'group' && !layer.reference,
  );
}

export function keptCels(sprite: Sprite, frame: Frame, layers: Layer[]): KeptCel[] {
  return holdersAmong(sprite, layers).map((layer) => ({
    name: layer.name,
    kind: layer.kind,
    image: imageAt(sprite, { layer, frame }) ?? null,
    zIndex: celAt(sprite, { layer, frame })?.zIndex ?? 0,
  }));
}

function restoreCel(
  draft: Draft,
  layer: Layer,
  frame: Frame,
  { image: then = null, zIndex = 0 }: Partial<KeptCel> = {},
): void {
  const { sprite } = draft;
  const slot = { layer, frame };
  const [cel, now] = [celAt(sprite, slot), imageAt(sprite, slot)];
  const isSame =
    now && then
      ? sameRaster(now, then) && now.opacity === then.opacity && cel!.zIndex === zIndex
      : !now && !then;
  if (isSame) return;
  const lock = lockOn(sprite, layer);
  if (lock) throw new StudioError('not_allowed', `The layer ${lock.name} is locked.`, 'Unlock it first.');
  removeCels(draft, (other) => other === cel);
  if (!then) return;
  addCel(draft, slot, addImage(draft, then));
  draft.update('cels', celAt(sprite, slot)!, { zIndex });
}

/** Layers are matched by name, in order. One that is gone is made anew, and a newer one is cleared in this frame. */
export function restoreCels(draft: Draft, frame: Frame, layers: Layer[], cels: KeptCel[]): void {
  const left = new Set(cels);
  for (const layer of holdersAmong(draft.sprite, layers)) {
    const kept = [...left].find(({ name, kind }) => name === layer.name && kind === layer.kind);
    left.delete(kept!);
    restoreCel(draft, layer, frame, kept);
  }
  for (const kept of left)
    if (kept.image && kept.kind === 'image') restoreCel(draft, addLayer(draft, kept.name), frame, kept);
}
