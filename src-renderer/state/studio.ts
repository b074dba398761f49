import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Agent, HostInfo, ServerCheck } from '../../src-main/commands/editor-protocol';
import type { ResultOf } from '../../src-main/commands/index';

export type WorkspaceView = ResultOf<'view_workspace'>;
export type AssetView = ResultOf<'view_asset'>;
export type AnimationView = AssetView['animations'][number];
export type Inspection = ResultOf<'inspect_asset'>;

/** A place that a picture can be drawn for: a frame, a whole animation, or with neither the reference. */
export interface Target {
  asset: string;
  animation?: string;
  frame?: string;
}

export type OpenDialog =
  | { kind: 'given'; content: ReactNode }
  | { kind: 'new-asset'; picture?: Blob }
  | { kind: 'edit-asset' | 'rename-asset' | 'trash' | 'new-workspace' | 'open-workspace' | 'packed' }
  /** Without `picture`, the stored row picture is corrected. */
  | { kind: 'cut'; asset: string; animation: string; picture?: string };

interface StudioState {
  host: HostInfo | null;
  disconnected: boolean;
  workspace: WorkspaceView | null;
  /** Why the workspace, or the selected asset, could not be read. */
  trouble: string | null;
  selectedAsset: string | null;
  /** Null is the reference. */
  selectedAnimation: string | null;
  view: AssetView | null;
  /** Arrives after `view`, since it has to decode the pictures. */
  inspection: Inspection | null;
  agents: Agent[];
  server: ServerCheck | null;
  /** Of the selected asset. */
  page: 'frames' | 'game';
  panel: 'work' | 'handoff';
  dialog: OpenDialog | null;
}

export const NO_WORKSPACE = {
  workspace: null,
  trouble: null,
  selectedAsset: null,
  selectedAnimation: null,
  view: null,
  inspection: null,
  server: null,
  dialog: null,
};

export const useStudio = create<StudioState>(() => ({
  host: null,
  disconnected: false,
  agents: [],
  page: 'frames',
  panel: 'work',
  ...NO_WORKSPACE,
}));

export function openDialog(dialog: OpenDialog): void {
  useStudio.setState({ dialog });
}

export function showDialog(content: ReactNode): void {
  openDialog({ kind: 'given', content });
}

export function closeDialog(): void {
  useStudio.setState({ dialog: null });
}

export function showPanel(panel: StudioState['panel']): void {
  useStudio.setState({ panel, page: 'frames' });
}
