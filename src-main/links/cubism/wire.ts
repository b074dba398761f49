// One connection to Live2D Cubism Editor: requests, their answers, and events.
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { messageOf, StudioError } from '../../../src-core/errors';

export type Data = Record<string, unknown>;

const MAX_MESSAGE_BYTES = 64 * 2 ** 20;
const SWITCH_ON =
  'In Cubism Editor, switch on File > External Application Integration settings. If its port is another, set CUBISM_PORT.';

const messageSchema = z.object({
  Type: z.string(),
  Method: z.string().optional(),
  RequestId: z.string().optional(),
  Data: z
    .union([z.record(z.string(), z.unknown()), z.array(z.unknown()).transform((Ids) => ({ Ids }))])
    .default({}),
});

const HINTS = new Map([
  ['PluginNotRegistered', 'Ask the user to tick Allow for AI Sprite Studio in the integration settings.'],
  [
    'InvalidModel',
    'Open a model, and take its id from cubism_get_model_uid. Ids change with each connection.',
  ],
  ['InvalidDocument', 'cubism_get_documents lists them.'],
  ['InvalidParameter', 'cubism_get_parameters lists them.'],
  ['InvalidEditOperation', 'The Editor does not permit that now.'],
  ['MethodNotFound', 'This Editor is too old for it.'],
  ['UnsupportedVersion', 'This Editor serves no version of the API that the studio knows.'],
]);

export function isEditorError(error: unknown, ...types: string[]): boolean {
  return error instanceof StudioError && types.includes(error.details.ErrorType as string);
}

function refusal(method: string, details: Data): StudioError {
  const type = String(details.ErrorType);
  const hint = HINTS.get(type) ?? 'Check the arguments.';
  return new StudioError('link_refused', `Cubism Editor refused ${method}: ${type}.`, hint, {
    ErrorType: type,
    answer: details,
  });
}

interface Awaited {
  id: string;
  settle(outcome: Data | StudioError, isError?: boolean): void;
}

/** The Editor takes one request at a time, so its callers must take turns. */
export class Wire {
  private awaited?: Awaited;
  private count = 0;

  private constructor(
    private readonly socket: WebSocket,
    private readonly onEvent: (method: string, data: Data) => void,
  ) {
    socket.on('message', (bytes: Buffer) => this.receive(bytes.toString()));
    socket.on('close', () => this.awaited?.settle(this.lost()));
  }

  static async open(port: number, timeoutMs: number, onEvent: Wire['onEvent']): Promise<Wire> {
    const { WebSocket: Socket } = await import('ws');
    const socket = new Socket(`ws://127.0.0.1:${port}`, {
      handshakeTimeout: timeoutMs,
      maxPayload: MAX_MESSAGE_BYTES,
    });
    return new Promise((resolve, reject) => {
      socket.once('open', () => resolve(new Wire(socket, onEvent)));
      socket.on('error', (error) =>
        reject(
          new StudioError(
            'not_connected',
            `No Cubism Editor answers on port ${port}: ${messageOf(error)}.`,
            SWITCH_ON,
          ),
        ),
      );
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  request(Version: string, Method: string, data: Data, timeoutMs: number): Promise<Data> {
    if (!this.isOpen) return Promise.reject(this.lost());
    const id = String(++this.count);
    return new Promise((resolve, reject) => {
      const settle: Awaited['settle'] = (outcome, isError) => {
        clearTimeout(timer);
        this.awaited = undefined;
        if (outcome instanceof StudioError) reject(outcome);
        else if (isError) reject(refusal(Method, outcome));
        else resolve(outcome);
      };
      const late = new StudioError(
        'timed_out',
        `Cubism Editor did not answer ${Method} in ${timeoutMs / 1000} s.`,
        'A dialog may be open in it.',
      );
      const timer = setTimeout(() => settle(late), timeoutMs);
      this.awaited = { id, settle };
      this.socket.send(
        JSON.stringify({
          Version,
          Timestamp: Date.now(),
          RequestId: id,
          Type: 'Request',
          Method,
          Data: data,
        }),
      );
    });
  }

  close(): void {
    this.socket.terminate();
  }

  private lost(): StudioError {
    return new StudioError(
      'not_connected',
      'The connection to Cubism Editor was lost.',
      'Try again; the next call reconnects.',
    );
  }

  private receive(text: string): void {
    let message: z.output<typeof messageSchema>;
    try {
      message = messageSchema.parse(JSON.parse(text));
    } catch {
      return this.awaited?.settle(
        new StudioError('link_refused', 'What answers is not Cubism Editor.', SWITCH_ON),
      );
    }
    const { Type, Method = '', RequestId, Data: data } = message;
    if (Type === 'Event') this.onEvent(Method, data);
    // An answer that comes after its time is up has another id. One to an unreadable request has none.
    else if (RequestId === this.awaited?.id || (RequestId === undefined && Type === 'Error'))
      this.awaited?.settle(data, Type === 'Error');
  }
}
