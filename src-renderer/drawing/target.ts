import { activateFrame, usePlayback } from '../player/playback';
import { type AnimationView, type AssetView, type Inspection, type Target, useStudio } from '../state/studio';

/** `frameIndex` is null unless a frame is active. */
export function targetOf(
  asset: string,
  animation: AnimationView | null | undefined,
  frameIndex: number | null,
): Target {
  return {
    asset,
    animation: animation?.name,
    frame: frameIndex === null ? undefined : animation?.frames[frameIndex],
  };
}

/** What a copied task asks for, and where a pasted picture goes. */
export function activeTarget(): Target | null {
  const { view, selectedAnimation } = useStudio.getState();
  const { index, frameActive } = usePlayback.getState();
  return (
    view &&
    targetOf(
      view.name,
      view.animations.find(({ name }) => name === selectedAnimation),
      frameActive ? index : null,
    )
  );
}

export function targetName({ animation, frame }: Target): string {
  return frame ?? animation ?? 'the reference';
}

/** Shows a target of the open asset and makes it the active one. */
export function goTo({ asset, animation, frame }: Target): void {
  const { view } = useStudio.getState();
  if (view?.name !== asset) return;
  useStudio.setState({ selectedAnimation: animation ?? null, page: 'frames' });
  const index = view.animations.find(({ name }) => name === animation)?.frames.indexOf(frame ?? '') ?? -1;
  if (index >= 0) activateFrame(index);
  else usePlayback.setState({ index: 0, playing: true, frameActive: false });
}

/** The next thing to draw. An animation that was begun frame by frame goes on that way, and comes first if it is shown. */
export function nextOpenTarget(
  view: AssetView,
  inspection: Inspection | null,
  shown: AnimationView | null,
): Target | null {
  if (!view.reference || inspection?.reference?.review.status === 'rejected') return { asset: view.name };
  for (const animation of shown ? [shown, ...view.animations] : view.animations) {
    const missing = animation.pictures.indexOf(null);
    if (missing >= 0)
      return targetOf(view.name, animation, animation.pictures.some(Boolean) ? missing : null);
  }
  const rejected = inspection?.animations.find(({ review }) => review.status === 'rejected');
  return rejected ? { asset: view.name, animation: rejected.name } : null;
}

// A frame that was active in one asset must not catch a picture meant for the next.
useStudio.subscribe((state, before) => {
  if (state.selectedAsset !== before.selectedAsset)
    usePlayback.setState({ index: 0, playing: true, frameActive: false, zoom: null });
});
