import { showSprite } from '../documents/tabs';
import { usePlayback } from '../player/playback';
import { useStudio } from '../state/studio';
import { refreshWorkspace, selectAsset } from '../state/sync';
import { answerBridge } from './answer';
import type { BridgeContext } from './envelope';

function context(): BridgeContext {
  const { view, selectedAnimation } = useStudio.getState();
  const frameCount = view?.animations.find(({ name }) => name === selectedAnimation)?.frames.length ?? 0;
  const frameIndex = Math.max(0, Math.min(usePlayback.getState().index, frameCount - 1));
  return {
    mode: 'local',
    asset: view?.name ?? null,
    unit: selectedAnimation,
    frameIndex,
    frameCount,
    readOnly: false,
  };
}

function select(asset: string): void {
  if (!useStudio.getState().workspace?.assets.some(({ name }) => name === asset)) return;
  showSprite(null);
  selectAsset(asset);
}

/** For the served editor, in a page of the origin that its server was given. */
export function bridgeEditor(origin: string): void {
  const bridge = answerBridge(origin, { context, select, reload: () => void refreshWorkspace() });
  let announced: string | null | undefined;
  const follow = (): void => {
    const { workspace, view, trouble } = useStudio.getState();
    if (trouble && !workspace) bridge?.fail(trouble);
    const isSettled = view ?? trouble ?? workspace?.assets.length === 0;
    if (!isSettled || announced === context().asset) return;
    announced = context().asset;
    bridge?.announce();
  };
  useStudio.subscribe(follow);
  follow();
}
