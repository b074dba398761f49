import type { Failure } from '../../src-core/errors';
import type { ClientSetup } from '../../src-core/handoff/client-setup';
import type { ClientId } from '../../src-core/handoff/clients';
import type { Attention } from '../engine/dispatch/caller';
import type { Reply } from '../engine/dispatch/command';
import type { Focus } from '../engine/documents/focus';
import type { EngineEvent } from '../engine/hosting/messages';

export type { AssetSummary, BrokenAsset, PictureRef, Progress } from '../engine/assets/summary';
export type { Preview, Repeated } from './exports/common';
export type { Agent } from '../engine/hosting/messages';

export type { Focus, Spot } from '../engine/documents/focus';

export type Theme = 'dark' | 'light';

export interface FileQuestion {
  title: string;
  extensions: string[];
  /** Asks where to save, starting with this name or path. Without it, asks what to open. */
  saveAs?: string;
}

export interface HostInfo {
  /** Only the desktop app has native dialogs, menus and file dragging. */
  desktop: boolean;
  /** The one origin whose pages may embed the served editor. */
  embedOrigin?: string;
  workspace: { root: string; name: string } | null;
  recent: string[];
  /** Where the first workspace goes, unless the person chooses. */
  suggestedRoot: string;
}

/** How the app's own run of the MCP server went. */
export type ServerCheck = { client: ClientId; restarts: number } & (
  | { state: 'starting' }
  | { state: 'running'; pid: number; tools: number; assets: number; milliseconds: number }
  | { state: 'failed'; cause: string }
);

export type MenuAction =
  | 'new-asset'
  | 'new-workspace'
  | 'open-workspace'
  | 'pack'
  | 'export'
  | 'copy-task'
  | 'import-picture'
  | 'handoff'
  | 'new-sprite'
  | 'open-file'
  | 'save'
  | 'save-as'
  | 'undo'
  | 'redo'
  | 'commands'
  | 'shortcuts';

/** What the editor may ask of its host, over IPC or a WebSocket alike. */
export interface HostMethods {
  /** `name` and `args` are a command's. */
  call(params: { name: string; args: unknown; focus?: Focus }): Reply;
  attend(params: Attention): void;
  /** Empty when the person closes the dialog. A native one has asked before it names a file to replace. */
  chooseFiles(params: FileQuestion): string[];
  setTheme(params: { theme: Theme }): void;
  cancel(params: { id: number }): void;
  describe(params: null): HostInfo;
  /** Null when the person closes the dialog. */
  chooseFolder(params: null): string | null;
  openWorkspace(params: { root: string; samples?: boolean }): void;
  clientSetups(params: null): ClientSetup[];
  /** Starts the MCP server with this client's config. The result comes as events. */
  checkServer(params: { client: ClientId }): void;
  /** Shows a file of the workspace in the file manager. */
  reveal(params: { path: string }): void;
  dragOut(params: { name: string; png: string }): void;
}

export type HostMethod = keyof HostMethods;

export interface EditorRequest {
  id: number;
  method: HostMethod;
  params: unknown;
}

export type EditorEvent =
  | EngineEvent
  | { type: 'host'; info: HostInfo }
  | { type: 'server'; check: ServerCheck }
  | { type: 'menu'; action: MenuAction }
  /** From the command line, or the file manager. */
  | { type: 'open'; files: string[] };

export type EditorMessage =
  | { id: number; result: unknown }
  | { id: number; failure: Failure }
  | { id: number; progress: number }
  | { event: EditorEvent };

/** What the desktop app's preload script gives the page. */
export interface DesktopBridge {
  send(request: EditorRequest): void;
  /** Empty for a file that is not on a disk. */
  pathOf(file: File): string;
  listen(listener: (message: EditorMessage) => void): void;
}
