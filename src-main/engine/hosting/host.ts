import { timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { StudioError, toFailure } from '../../../src-core/errors';
import type { Attention } from '../dispatch/caller';
import type { Command } from '../dispatch/command';
import { type Call, Dispatcher } from '../dispatch/dispatcher';
import { fileOf, openSprites, type SpriteNews } from '../documents/about';
import { freeName } from '../../../src-core/free-name';
import { hashOf } from '../hash';
import { FileWatch } from '../workspace/file-watch';
import { watchAssets } from '../workspace/watcher';
import type { Workspace } from '../workspace/workspace';
import { type Address, newAddress, publishAddress, readAddress, removeSocket } from './address';
import { readMessages, writeMessage } from './lines';
import {
  type Agent,
  type Channel,
  type ClientMessage,
  type EngineEvent,
  type Hello,
  type HostMessage,
  type Identity,
  PERSON,
  PROTOCOL,
} from './messages';
import { Roster } from './roster';

/** The first scan of the workspace would compete with an editor's first view of it. */
const WATCH_DELAY_MS = 150;

interface Client {
  identity: Identity;
  channel: Channel<HostMessage>;
  agent: Agent | null;
  attention?: Attention;
}

/** The engine of a workspace, run by whichever process holds the lock. */
export class Host {
  private readonly dispatcher: Dispatcher;
  private readonly clients = new Set<Client>();
  private readonly running = new Map<string, { cancel: AbortController; finished: Promise<void> }>();
  private readonly roster = new Roster(() =>
    this.tellEditors({ type: 'agents', agents: this.roster.agents }),
  );
  private readonly server = createServer((socket) => this.greet(socket));
  private readonly address: Address = newAddress();
  private readonly addressFile: string;
  private watching?: Promise<() => Promise<void>>;
  private readonly spriteFiles = new FileWatch(() => this.tellEditors({ type: 'sprites', news: 'list' }));
  private leaving?: Promise<void>;

  private constructor(
    private readonly workspace: Workspace,
    commands: readonly Command[],
    private readonly releaseLock: () => void,
  ) {
    this.addressFile = workspace.statePath('host.json');
    this.dispatcher = new Dispatcher(
      workspace,
      commands,
      (paths) => this.announceFiles(paths),
      (news) => this.announceSprites(news),
    );
  }

  /** The caller holds the lock; from here on the host owns it. */
  static async start(
    workspace: Workspace,
    commands: readonly Command[],
    releaseLock: () => void,
  ): Promise<Host> {
    const host = new Host(workspace, commands, releaseLock);
    try {
      const dead = readAddress(workspace);
      if (dead) removeSocket(dead);
      fs.rmSync(host.addressFile, { force: true });
      await host.dispatcher.recover();
      await once(host.server.listen(host.address.socket), 'listening');
      publishAddress(workspace, host.address);
      return host;
    } catch (error) {
      await host.leave();
      throw error;
    }
  }

  /** Joins a client, in this process or behind a socket, and gives its way to speak. */
  attach(asked: Identity, channel: Channel<HostMessage>): Channel<ClientMessage> {
    const identity = { ...asked, name: asked.named ? asked.name : this.freeName(asked) };
    channel.send({ type: 'named', name: identity.name });
    const client = {
      identity,
      channel,
      agent: identity.role === 'agent' ? this.roster.join(identity.name) : null,
    };
    this.clients.add(client);
    if (identity.role === 'editor') {
      channel.send({ type: 'event', event: { type: 'agents', agents: this.roster.agents } });
      this.watchSpriteFiles();
      this.watching ??= sleep(WATCH_DELAY_MS).then(() =>
        watchAssets(this.workspace, (assets) => this.tellEditors({ type: 'changed', assets })),
      );
      // Whatever changed before the watcher was ready, or under the last host, is caught up with.
      void this.watching.then(() =>
        channel.send({ type: 'event', event: { type: 'changed', assets: null } }),
      );
    }
    return {
      send: (message) => this.receive(client, message),
      close: () => {
        this.clients.delete(client);
        if (client.agent) this.roster.leave(client.agent);
      },
    };
  }

  /** Finishes the calls under way and frees the lock. Clients send their later calls to the next host. */
  leave({ handingOver = false } = {}): Promise<void> {
    this.leaving ??= (async () => {
      this.server.close();
      this.spriteFiles.stop();
      await Promise.all([...this.running.values()].map(({ finished }) => finished));
      fs.rmSync(this.addressFile, { force: true });
      removeSocket(this.address);
      this.releaseLock();
      for (const { channel } of this.clients) {
        if (handingOver) channel.send({ type: 'handing-over' });
        channel.close();
      }
      await Promise.all([this.dispatcher.close(), this.watching?.then((stop) => stop())]);
    })();
    return this.leaving;
  }

  private freeName({ name, role }: Identity): string {
    const taken = [...this.clients].map(({ identity }) => identity.name);
    return freeName(name, role === 'editor' ? taken : [PERSON, ...taken]);
  }

  private greet(socket: Socket): void {
    let conversation: Channel<ClientMessage> | undefined;
    socket.on('close', () => conversation?.close());
    readMessages<Hello | ClientMessage>(socket, (message) => {
      if (message.type !== 'hello') return conversation?.send(message);
      const trusted = timingSafeEqual(
        Buffer.from(hashOf(message.token)),
        Buffer.from(hashOf(this.address.token)),
      );
      if (!trusted || conversation || this.leaving) return void socket.destroy();
      if (message.protocol !== PROTOCOL) {
        const cause = `Another version of AI Sprite Studio (${PROTOCOL}, process ${process.pid}) has this workspace open.`;
        const error = new StudioError('engine_unavailable', cause, 'Close or restart that app or agent.');
        writeMessage(socket, { type: 'refused', failure: toFailure(error) });
        return void socket.end();
      }
      writeMessage(socket, { type: 'welcome' });
      conversation = this.attach(message, {
        send: (reply) => writeMessage(socket, reply),
        close: () => socket.end(),
      });
    });
  }

  private receive(client: Client, message: ClientMessage): void {
    if (message.type === 'cancel') this.running.get(message.id)?.cancel.abort();
    else if (message.type === 'handover') void this.leave({ handingOver: true });
    else if (message.type === 'attend') client.attention = message.attention;
    else if (!this.leaving) this.run(client, message);
  }

  private run({ identity, channel, agent }: Client, sent: Call): void {
    const call = { ...sent, caller: { ...sent.caller, name: identity.name, attention: this.attention } };
    const { id } = call;
    const cancel = new AbortController();
    const recordEnd = agent && this.roster.record(agent, call);
    const onProgress = (done: number): void => channel.send({ type: 'progress', id, done });
    const finished = this.dispatcher.dispatch(call, { signal: cancel.signal, onProgress }).then((outcome) => {
      this.running.delete(id);
      recordEnd?.('failure' in outcome ? outcome.failure.code : 'ok');
      channel.send({ type: 'outcome', id, outcome });
    });
    this.running.set(id, { cancel, finished });
  }

  private get editors(): Client[] {
    return [...this.clients].filter(({ identity }) => identity.role === 'editor');
  }

  private get attention(): Attention {
    const all = this.editors.flatMap(({ attention }) => attention ?? []);
    return {
      front: all.findLast(({ front }) => front)?.front ?? null,
      paused: all.some(({ paused }) => paused),
      isWatching: all.some(({ isWatching }) => isWatching),
    };
  }

  private announceFiles(paths: string[]): void {
    const assets = paths.filter((path) => path.startsWith('assets/')).map((path) => path.split('/')[1]);
    this.tellEditors({ type: 'changed', assets: [...new Set(assets)] });
  }

  private announceSprites(news: SpriteNews): void {
    this.tellEditors({ type: 'sprites', news });
    if (news === 'list' && this.editors.length > 0) this.watchSpriteFiles();
  }

  private watchSpriteFiles(): void {
    if (this.leaving) return;
    this.spriteFiles.watch(
      openSprites(this.workspace).flatMap((about) => fileOf(this.workspace, about) ?? []),
    );
  }

  private tellEditors(event: EngineEvent): void {
    for (const { channel } of this.editors) channel.send({ type: 'event', event });
  }
}
