import { homedir } from 'node:os';
import path from 'node:path';
import { StudioError, toFailure } from '../../src-core/errors';
import { type ClientSetup, clientSetup } from '../../src-core/handoff/client-setup';
import { CLIENT_IDS, type ClientId } from '../../src-core/handoff/clients';
import { commands } from '../commands';
import type {
  EditorEvent,
  EditorMessage,
  EditorRequest,
  FileQuestion,
  HostInfo,
  HostMethod,
  HostMethods,
  Theme,
} from '../commands/editor-protocol';
import { callerFromEnvironment } from '../engine/dispatch/caller';
import type { Reply } from '../engine/dispatch/command';
import { type CallOptions, Connection } from '../engine/hosting/connection';
import { PERSON } from '../engine/hosting/messages';
import { createWorkspace } from '../engine/workspace/create';
import { Workspace } from '../engine/workspace/workspace';
import { thisMachine } from './machine';
import { recentWorkspaces, rememberWorkspace } from './recent';
import type { ServerChecker } from './server-check';

/** What only a native window can do. */
export interface Desktop {
  documents: string;
  downloads: string;
  chooseFolder(): Promise<string | null>;
  chooseFiles(question: FileQuestion): Promise<string[]>;
  setTheme(theme: Theme): void;
  reveal(file: string): void;
  dragOut(name: string, png: Uint8Array): void;
  workspaceOpened(info: HostInfo): void;
}

type Page = (message: EditorMessage) => void;
type Handlers = {
  [Method in HostMethod]: (
    params: Parameters<HostMethods[Method]>[0],
    options: CallOptions,
  ) => ReturnType<HostMethods[Method]> | Promise<ReturnType<HostMethods[Method]>>;
};

/** The editor's other half, the same behind an Electron window and a browser tab. */
export class EditorHost {
  private readonly pages = new Set<Page>();
  /** The state that events have announced, for pages that join later. */
  private readonly latest = new Map<EditorEvent['type'], EditorEvent>();
  private current?: { workspace: Workspace; connection: Connection };
  private checker?: ServerChecker;
  /** Null once a page has spoken, and can be told of files itself. */
  private filesToOpen: string[] | null = [];

  constructor(
    private readonly desktop?: Desktop,
    private readonly embedOrigin?: string,
  ) {}

  get info(): HostInfo {
    const root = this.current?.workspace.root;
    return {
      desktop: this.desktop !== undefined,
      embedOrigin: this.embedOrigin,
      workspace: root ? { root, name: path.basename(root) } : null,
      recent: recentWorkspaces(),
      suggestedRoot: path.join(
        this.desktop?.documents ?? path.join(homedir(), 'Documents'),
        'AI Sprite Studio',
      ),
    };
  }

  /** With `samples` given either way, the folder is made a workspace first. */
  async open(root: string, samples?: boolean): Promise<void> {
    if (!path.isAbsolute(root))
      throw new StudioError(
        'invalid_arguments',
        `${root} is not a full path.`,
        'Give the whole path of the folder.',
      );
    if (samples !== undefined) createWorkspace(root, { samples });
    const workspace = new Workspace(root);
    const left = this.close();
    const connection = new Connection({
      root: workspace.root,
      commands,
      caller: callerFromEnvironment(PERSON, 'editor'),
      role: 'editor',
      takeOver: this.desktop !== undefined,
      onEvent: (event) => this.announce(event),
    });
    this.current = { workspace, connection };
    await left;
    void connection.open();
    await rememberWorkspace(workspace.root).catch((error: unknown) =>
      console.error('Recent workspaces were not saved:', error),
    );
    this.announce({ type: 'host', info: this.info });
    this.desktop?.workspaceOpened(this.info);
  }

  async close(): Promise<void> {
    const { checker, current } = this;
    this.checker = undefined;
    this.current = undefined;
    this.latest.clear();
    await checker?.stop();
    await current?.connection.close();
  }

  async call(name: string, args: unknown, options?: CallOptions): Promise<Reply> {
    const outcome = await this.opened().connection.call(name, args, options);
    if ('failure' in outcome) throw StudioError.from(outcome.failure);
    return outcome;
  }

  openFiles(files: string[]): void {
    if (this.filesToOpen) this.filesToOpen.push(...files);
    else if (files.length > 0) this.announce({ type: 'open', files });
  }

  announce(event: EditorEvent): void {
    if (event.type === 'agents' || event.type === 'server') this.latest.set(event.type, event);
    for (const page of this.pages) page({ event });
  }

  /** Joins a window or tab, and gives what to call when it speaks and when it leaves. */
  attach(page: Page): { receive: (request: EditorRequest) => Promise<void>; detach: () => void } {
    const running = new Map<number, AbortController>();
    const handlers = this.handlersFor(page, running);
    this.pages.add(page);
    const receive = async ({ id, method, params }: EditorRequest): Promise<void> => {
      const cancel = new AbortController();
      running.set(id, cancel);
      try {
        const result = await handlers[method](params as never, {
          signal: cancel.signal,
          onProgress: (progress) => page({ id, progress }),
        });
        page({ id, result: result ?? null });
      } catch (error) {
        page({ id, failure: toFailure(error) });
      } finally {
        running.delete(id);
      }
    };
    const detach = (): void => {
      this.pages.delete(page);
      // Nobody is left to lift a pause.
      if (this.pages.size === 0)
        this.current?.connection.attend({ front: null, paused: false, isWatching: false });
    };
    return { receive, detach };
  }

  private handlersFor(page: Page, running: Map<number, AbortController>): Handlers {
    return {
      call: ({ name, args, focus }, options) => this.call(name, args, { ...options, focus }),
      attend: (attention) => this.current?.connection.attend(attention),
      chooseFiles: (question) => this.desktop?.chooseFiles(question) ?? [],
      setTheme: ({ theme }) => this.desktop?.setTheme(theme),
      cancel: ({ id }) => running.get(id)?.abort(),
      describe: () => {
        for (const event of this.latest.values()) page({ event });
        const files = this.filesToOpen ?? [];
        this.filesToOpen = null;
        // After the answer, which tells the page whether there is a workspace to open them in.
        setImmediate(() => this.openFiles(files));
        return this.info;
      },
      chooseFolder: () => this.desktop?.chooseFolder() ?? null,
      openWorkspace: ({ root, samples }) => this.open(root, samples),
      clientSetups: () => CLIENT_IDS.map((id) => this.setupOf(id)),
      checkServer: ({ client }) => this.checkServer(client),
      reveal: ({ path: file }) => this.desktop?.reveal(this.opened().workspace.resolve(file)),
      dragOut: ({ name, png }) => this.desktop?.dragOut(name, Buffer.from(png, 'base64')),
    };
  }

  private opened(): { workspace: Workspace; connection: Connection } {
    if (this.current) return this.current;
    throw new StudioError('no_workspace', 'No workspace is open.', 'Open or create one.');
  }

  private setupOf(client: ClientId): ClientSetup {
    return clientSetup(client, thisMachine(this.opened().workspace.root, this.desktop?.downloads));
  }

  private async checkServer(client: ClientId): Promise<void> {
    // The SDK's client is large, and the window should not wait for it to load.
    const { ServerChecker } = await import('./server-check');
    const earlier = this.checker;
    this.checker = new ServerChecker(this.setupOf(client), (check) =>
      this.announce({ type: 'server', check }),
    );
    await earlier?.stop();
  }
}
