import { create } from 'zustand';
import { messageOf } from '../../src-core/errors';
import type { Exhibit } from '../../src-core/export/playground';
import { answerBridge, type Bridge } from '../bridge/answer';
import type { BridgeContext } from '../bridge/envelope';
import { Puppet } from '../stage/puppet';
import { loadExhibition, performerOf } from './exhibits';

interface PlaygroundState {
  exhibits: Exhibit[];
  puppet: Puppet | null;
  trouble: string | null;
}

export const usePlayground = create<PlaygroundState>(() => ({ exhibits: [], puppet: null, trouble: null }));

let bridge: Bridge | null = null;
let wanted: Exhibit | undefined;

function fail(error: unknown): void {
  usePlayground.setState({ trouble: messageOf(error) });
  bridge?.fail(messageOf(error));
}

function context(): BridgeContext {
  const { puppet } = usePlayground.getState();
  const { unit = null, frameIndex = 0, frameCount = 0 } = puppet?.status.getState() ?? {};
  return {
    mode: 'static',
    asset: puppet?.performer.name ?? null,
    unit,
    frameIndex,
    frameCount,
    readOnly: true,
  };
}

export function show(name: string): void {
  const exhibit = usePlayground.getState().exhibits.find((each) => each.name === name);
  if (!exhibit) return;
  wanted = exhibit;
  performerOf(exhibit).then((performer) => {
    if (wanted !== exhibit) return;
    usePlayground.setState({ puppet: new Puppet(performer), trouble: null });
    bridge?.announce();
  }, fail);
}

export function load(): void {
  loadExhibition().then(({ exhibits, embedOrigin }) => {
    bridge ??= answerBridge(embedOrigin ?? location.origin, { context, select: show, reload: load });
    usePlayground.setState({ exhibits });
    const name = wanted?.name ?? new URLSearchParams(location.search).get('char');
    show((exhibits.find((each) => each.name === name) ?? exhibits[0]).name);
  }, fail);
}
