// All that exports a sprite, in one module that can be loaded when it is first needed.
import { reelOfSprite } from '../../../src-core/export/from-sprite';
import type { Checkpoint } from '../../../src-core/progress';
import type { Sprite } from '../../../src-core/sprite/model';
import { renderSprite } from './render';
import type { Source } from './shipping';

export { engineAssetsWriter } from '../../../src-core/export/targets/engine-json';
export { renderSprite };

export function spriteSource(name: string, sprite: Sprite, checkpoint: Checkpoint): Source {
  return {
    reel: reelOfSprite(name, sprite),
    isDraft: false,
    warnings: [],
    render: (order) => renderSprite(sprite, order, checkpoint),
    lastCheck: () => checkpoint(1),
  };
}
