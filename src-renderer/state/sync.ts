import { toFailure } from '../../src-core/errors';
import type { HostInfo } from '../../src-main/commands/editor-protocol';
import { forgetTabs, restoreTabs } from '../documents/tabs';
import { ask, call, onHostEvent } from '../host/transport';
import { coalesced } from './coalesced';
import { NO_WORKSPACE, useStudio } from './studio';

const { getState, setState } = useStudio;

function noteTrouble(error: unknown): void {
  const { code, message, hint } = toFailure(error);
  if (code !== 'cancelled') setState({ trouble: `${message} ${hint}` });
}

let inspecting = new AbortController();

const refreshInspection = coalesced(async () => {
  const { view } = getState();
  if (!view) return;
  inspecting = new AbortController();
  const isCurrent = (): boolean => getState().view?.name === view.name;
  await call('inspect_asset', { asset: view.name }, { signal: inspecting.signal }).then(
    (inspection) => isCurrent() && setState({ inspection }),
    (error: unknown) => isCurrent() && noteTrouble(error),
  );
});

const refreshView = coalesced(async () => {
  const asset = getState().selectedAsset;
  if (!asset) return;
  try {
    const view = await call('view_asset', { asset });
    const state = getState();
    if (state.selectedAsset !== asset) return;
    const stays =
      state.view &&
      (state.selectedAnimation === null ||
        view.animations.some(({ name }) => name === state.selectedAnimation));
    const firstDrawn =
      view.animations.find(({ pictures }) => pictures.some(Boolean)) ??
      (view.reference && view.animations[0]);
    setState({
      view,
      trouble: null,
      selectedAnimation: stays ? state.selectedAnimation : (firstDrawn?.name ?? null),
    });
    void refreshInspection();
  } catch (error) {
    if (getState().selectedAsset !== asset) return;
    setState({ view: null, inspection: null });
    noteTrouble(error);
  }
});

export function selectAsset(name: string | null): void {
  if (getState().selectedAsset === name) return;
  inspecting.abort();
  setState({
    selectedAsset: name,
    selectedAnimation: null,
    page: 'frames',
    view: null,
    inspection: null,
    trouble: null,
  });
  void refreshView();
}

export const refreshWorkspace = coalesced(async () => {
  const root = getState().host?.workspace?.root;
  if (!root) return;
  try {
    const workspace = await call('view_workspace', {});
    if (getState().host?.workspace?.root !== root) return;
    setState({ workspace });
    const { assets } = workspace;
    if (assets.some(({ name }) => name === getState().selectedAsset)) return;
    // An asset with something left to draw is the likeliest reason to have opened the workspace.
    const unfinished = assets.find((asset) => 'progress' in asset && asset.progress === 'drawing');
    selectAsset((unfinished ?? assets[0])?.name ?? null);
  } catch (error) {
    noteTrouble(error);
  }
});

/** For an asset that has only just come to exist. */
export async function showAsset(name: string): Promise<void> {
  await refreshWorkspace();
  selectAsset(name);
}

function adopt(host: HostInfo): void {
  const moved = host.workspace?.root !== getState().host?.workspace?.root;
  setState(moved ? { host, ...NO_WORKSPACE } : { host, dialog: null, server: null });
  if (moved) forgetTabs();
  // Open sprites need a thread of their own, which must not hold up the first view.
  void refreshWorkspace().then(() => restoreTabs(moved));
}

/** Keeps the store true to the workspace, whoever changes it. */
export function connectToHost(): void {
  onHostEvent((event) => {
    switch (event.type) {
      case 'host':
        return adopt(event.info);
      case 'changed':
        void refreshWorkspace();
        if (event.assets?.includes(getState().selectedAsset ?? '') ?? true) void refreshView();
        return;
      case 'agents':
        return setState({ agents: event.agents });
      case 'server':
        return setState({ server: event.check });
      case 'disconnected':
        return setState({ disconnected: true });
      default:
        return;
    }
  });
  void ask('describe', null).then(adopt);
}
