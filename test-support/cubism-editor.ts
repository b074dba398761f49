// A stand-in for Live2D Cubism Editor, written from the protocol's description. It keeps a small model.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';

type Data = Record<string, unknown>;
type Request = { Version: string; RequestId: string; Method: string; Data: Data };

export type Fault = 'false' | 'error' | 'silence' | 'disconnect' | 'user cancels';

const EDIT_API =
  /^(GetIsEdit|Edit|Add|Delete|Move|ClearSelected|NotifyUndo|Get(\w+Structure|Object|Selected|ParameterKeys))/;
const WRITES = /^(Add|Delete|Move|ClearSelected|Edit(?!Begin|End))/;

export const MODEL = 'model-1';

class Refusal extends Error {}

export class StandInEditor {
  readonly requests: Request[] = [];
  /** By id. */
  objects = new Map<unknown, Data>([['ParamAngleX', { Id: 'ParamAngleX' }]]);
  version = '1.1.0';
  /** Whether a newer version is served as its own, and not refused. */
  roundsDown = false;
  isAllowed = true;
  mayEdit = true;
  mode = 'Modeling';
  /** Fixed answers, by method. */
  answers: Record<string, unknown> = {};
  /** Strikes once, at that call of that method, counted from 1. */
  fault?: { method: string; call: number; kind: Fault };
  /** What a rollback restores, while a transaction is open. */
  before?: Map<unknown, Data>;
  private readonly tokens = new Set<unknown>();
  private readonly subscribed = new Set<string>();

  private constructor(private readonly server: WebSocketServer) {
    server.on('connection', (socket) =>
      socket.on('message', (bytes: Buffer) => this.receive(socket, JSON.parse(bytes.toString()) as Request)),
    );
  }

  static async start(): Promise<StandInEditor> {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    await once(server, 'listening');
    return new StandInEditor(server);
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  sent(method: string): Data[] {
    return this.requests.filter(({ Method }) => Method === method).map((request) => request.Data);
  }

  announce(Method: string, data: Data): void {
    if (!this.subscribed.has(Method)) return;
    for (const socket of this.server.clients)
      socket.send(JSON.stringify({ Type: 'Event', Method, Data: data }));
  }

  hangUp(): void {
    this.subscribed.clear();
    for (const socket of this.server.clients) socket.terminate();
  }

  close(): void {
    this.hangUp();
    this.server.close();
  }

  private receive(socket: WebSocket, request: Request): void {
    const { Method, RequestId } = request;
    this.requests.push(request);
    const send = (Type: string, data: unknown): void =>
      socket.send(JSON.stringify({ Type, Method, RequestId, Data: data }));
    const fault = this.fault?.method === Method && --this.fault.call === 0 ? this.fault.kind : null;
    if (fault === 'false') return send('Response', { Result: false });
    if (fault === 'error') return send('Error', { ErrorType: 'InvalidData' });
    if (fault === 'user cancels') {
      this.end(true);
      this.announce('NotifyUndoCancel', { Result: true });
    }
    try {
      const answer = this.answer(request);
      if (fault === 'disconnect') this.hangUp();
      else if (fault !== 'silence') send('Response', answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      send('Error', { ErrorType: error.message });
    }
  }

  private end(isCancelled: unknown): Data {
    if (!this.before) throw new Refusal('InvalidEditOperation');
    if (isCancelled) this.objects = this.before;
    this.before = undefined;
    return { Result: true };
  }

  private write(method: string, fields: Data): Data {
    if (!this.before) throw new Refusal('InvalidEditOperation');
    const { Id } = fields;
    if (Id === undefined) return { Result: true };
    if (this.objects.has(Id) === method.startsWith('Add')) return { Result: false };
    if (method.startsWith('Delete')) this.objects.delete(Id);
    else this.objects.set(Id, { ...this.objects.get(Id), ...fields });
    return { Result: true };
  }

  private answer({ Version, Method, Data: data }: Request): unknown {
    if (Version > this.version && !this.roundsDown) throw new Refusal('UnsupportedVersion');
    if (EDIT_API.test(Method) && (this.version < '1.1.0' || Version < '1.1.0'))
      throw new Refusal('MethodNotFound');
    if (Method === 'RegisterPlugin') {
      const Token = this.tokens.has(data.Token) ? data.Token : `token-${this.tokens.size}`;
      this.tokens.add(Token);
      return { Token };
    }
    if (Method === 'GetIsApproval') return { Result: this.isAllowed };
    if (!this.isAllowed) throw new Refusal('PluginNotRegistered');
    if ((data.ModelUID ?? MODEL) !== MODEL) throw new Refusal('InvalidModel');
    if (typeof this.answers[Method] === 'string') throw new Refusal(this.answers[Method]);
    if (Method.startsWith('Notify')) return { Accepted: this.subscribed.add(Method).size > 0 };
    if (Method === 'EditBegin') {
      if (this.before || !this.mayEdit) return { Result: false };
      this.before = new Map(this.objects);
      return { Result: true };
    }
    if (Method === 'EditEnd') return this.end(data.Cancel);
    if (WRITES.test(Method)) return this.write(Method, data);
    if (Method === 'GetObjectsByParameterKeys' && !this.before) throw new Refusal('InvalidEditOperation');
    const known: Record<string, unknown> = {
      GetAPIVersion: { Version: this.version },
      GetIsEditApproval: { Result: this.mayEdit },
      GetCurrentModelUID: { ModelUID: MODEL },
      GetCurrentEditMode: { EditMode: this.mode },
      GetObject: { Result: this.objects.has(data.Id), Data: this.objects.get(data.Id) },
    };
    return this.answers[Method] ?? known[Method] ?? { Answered: Method };
  }
}
