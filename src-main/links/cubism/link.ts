// The engine's one link to Cubism Editor. It connects when it is first used, and its users take turns.
import { StudioError, toFailure } from '../../../src-core/errors';
import type { CubismSettings } from '../../engine/dispatch/caller';
import { storedToken, storeToken } from './token';
import { type Data, isEditorError, Wire } from './wire';

const OLDEST = '0.9.0';
const WITH_EDITS = '1.1.0';
const RECONNECT_MS = 3000;
/** The Editor forgets set values after about half a second. */
const HOLD_EVERY_MS = 150;
const EVENTS_KEPT = 500;
/** Beginning and ending a transaction may wait for a dialog. */
const PATIENCE: Record<string, number> = { EditBegin: 3, EditEnd: 3 };
const EVENTS = [
  'NotifyChangeEditMode',
  'NotifyMocFileExported',
  'NotifyPhysicsFileExported',
  'NotifyMotionFileExported',
  'NotifyMotionSyncFileExported',
];
const TOO_OLD = ['MethodNotFound', 'UnsupportedVersion'];

const SETTINGS = 'File > External Application Integration settings';
const ADVICE = {
  allow: `In Cubism Editor, open ${SETTINGS} and tick Allow for AI Sprite Studio.`,
  edit: `Reading works. For edits, tick Edit for AI Sprite Studio too, under ${SETTINGS}.`,
  upgrade: 'Reading and posing work. This Editor has no edit API, which came with the 5.4 alpha.',
  ready: 'Reading and editing work.',
};

export interface CubismStatus {
  connected: boolean;
  registered: boolean;
  approved: boolean;
  edit_approved: boolean;
  edit_api: boolean;
  api_version: string | null;
  port: number;
  hint: string;
}

export interface CubismEvent {
  sequence: number;
  at: string;
  event: string;
  data: Data;
}

/** What one who has the turn may do. */
export interface Turn {
  ask(method: string, data?: Data): Promise<Data>;
  /** Throws, saying what to tick, unless the user has allowed it. */
  require(level: 'allow' | 'edit'): Promise<void>;
  reconnect(): Promise<unknown>;
  /** Whether the user has pressed Cancel in the Editor's dialog since this was last asked. */
  takeCancellation(): boolean;
}

export class CubismLink {
  readonly events: CubismEvent[] = [];
  /** As it last was. */
  status?: CubismStatus;
  private wire?: Wire;
  /** Unknown until the user has allowed the studio. */
  private version?: string;
  private isCancelled = false;
  private isClosed = false;
  private queue: Promise<unknown> = Promise.resolve();
  private busy = 0;
  private holding?: NodeJS.Timeout;
  private watching?: NodeJS.Timeout;

  constructor(private readonly settings: CubismSettings) {}

  /** Connected, and allowed at least to read. */
  inTurn<Result>(task: (turn: Turn) => Promise<Result>): Promise<Result> {
    return this.queued(async () => {
      await this.connect();
      if (!this.version) await this.require('allow');
      return task({
        ask: (method, data) => this.ask(method, data),
        require: (level) => this.require(level),
        reconnect: () => this.connect().then(() => this.permissions()),
        takeCancellation: () => {
          const { isCancelled } = this;
          this.isCancelled = false;
          return isCancelled;
        },
      });
    });
  }

  /** Being away is an answer here, not a failure. */
  check(): Promise<CubismStatus> {
    return this.queued(async () => {
      try {
        await this.connect();
        return await this.permissions();
      } catch (error) {
        const { message, hint, ErrorType } = toFailure(error);
        return (this.status = {
          ...this.unregistered(),
          connected: ErrorType !== undefined,
          hint: `${message} ${hint}`,
        });
      }
    });
  }

  /** Events come only over a connection, so from now on a lost one is made again. */
  watch(): void {
    this.watching ??= setInterval(
      () => this.busy === 0 && !(this.wire?.isOpen && this.version) && void this.check(),
      RECONNECT_MS,
    ).unref();
  }

  /** Sends the values again and again, until the time is up, they are refused, or `release`. */
  hold(values: Data, seconds: number): void {
    this.release();
    const end = Date.now() + seconds * 1000;
    const holding = setInterval(() => {
      if (Date.now() > end) this.release();
      else if (this.busy === 0)
        this.queued(() => this.ask('SetParameterValues', values)).catch(() => clearInterval(holding));
    }, HOLD_EVERY_MS).unref();
    this.holding = holding;
  }

  release(): void {
    clearInterval(this.holding);
  }

  close(): void {
    this.isClosed = true;
    this.release();
    clearInterval(this.watching);
    this.wire?.close();
  }

  private queued<Result>(task: () => Promise<Result>): Promise<Result> {
    this.busy++;
    const turn = this.queue.then(task).finally(() => this.busy--);
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  private ask(method: string, data: Data = {}, version = this.version ?? OLDEST): Promise<Data> {
    return this.wire!.request(version, method, data, this.settings.timeoutMs * (PATIENCE[method] ?? 1));
  }

  /** Undefined from an Editor that lacks the method. */
  private async askIfKnown(method: string, data?: Data, version?: string): Promise<Data | undefined> {
    try {
      return await this.ask(method, data, version);
    } catch (error) {
      if (!isEditorError(error, ...TOO_OLD)) throw error;
    }
  }

  private async connect(): Promise<void> {
    if (this.wire?.isOpen) return;
    this.version = undefined;
    this.wire = await Wire.open(this.settings.port, this.settings.timeoutMs, (event, data) =>
      this.notice(event, data),
    );
    try {
      if (this.isClosed) throw new StudioError('engine_unavailable', 'The engine is closing.', 'Try again.');
      const { Token } = await this.ask('RegisterPlugin', { Name: 'AI Sprite Studio', Token: storedToken() });
      if (typeof Token === 'string') storeToken(Token);
    } catch (error) {
      this.wire.close();
      throw error;
    }
  }

  private notice(event: string, data: Data): void {
    if (event === 'NotifyUndoCancel') this.isCancelled = true;
    this.events.push({
      sequence: (this.events.at(-1)?.sequence ?? 0) + 1,
      at: new Date().toISOString(),
      event,
      data,
    });
    if (this.events.length > EVENTS_KEPT) this.events.shift();
  }

  /** An Editor may refuse a version that is too new for it, or quietly serve its own. */
  private async negotiate(): Promise<void> {
    const answer =
      (await this.askIfKnown('GetAPIVersion', {}, WITH_EDITS)) ??
      (await this.askIfKnown('GetAPIVersion', {}, '0.9.1'));
    const served = typeof answer?.Version === 'string' ? answer.Version : OLDEST;
    this.version = served.localeCompare(WITH_EDITS, 'en', { numeric: true }) < 0 ? served : WITH_EDITS;
    for (const event of EVENTS) await this.askIfKnown(event, { Enabled: true });
  }

  private unregistered(): CubismStatus {
    const { port } = this.settings;
    return {
      connected: false,
      registered: false,
      approved: false,
      edit_approved: false,
      edit_api: false,
      api_version: null,
      port,
      hint: '',
    };
  }

  private async permissions(): Promise<CubismStatus> {
    const registered = { ...this.unregistered(), connected: true, registered: true };
    if ((await this.ask('GetIsApproval')).Result !== true)
      return (this.status = { ...registered, hint: ADVICE.allow });
    if (!this.version) await this.negotiate();
    const edits = this.version === WITH_EDITS ? await this.askIfKnown('GetIsEditApproval') : undefined;
    const mayEdit = edits?.Result === true;
    const hint = (!edits && ADVICE.upgrade) || (mayEdit ? ADVICE.ready : ADVICE.edit);
    return (this.status = {
      ...registered,
      approved: true,
      edit_api: edits !== undefined,
      edit_approved: mayEdit,
      api_version: this.version!,
      hint,
    });
  }

  private async require(level: 'allow' | 'edit'): Promise<void> {
    const { approved, edit_api, edit_approved, hint } = await this.permissions();
    if (!approved)
      throw new StudioError(
        'approval_required',
        'The user has not allowed the studio in Cubism Editor.',
        hint,
      );
    if (level === 'allow' || edit_approved) return;
    if (!edit_api)
      throw new StudioError('link_refused', 'This Cubism Editor cannot be edited from outside.', hint);
    throw new StudioError('approval_required', 'The user has not allowed edits in Cubism Editor.', hint);
  }
}
