// The contract's browser bridge. Nothing on it generates or writes.

export interface BridgeContext {
  mode: 'local' | 'static';
  asset: string | null;
  /** The state or animation on show. */
  unit: string | null;
  frameIndex: number;
  frameCount: number;
  readOnly: boolean;
}

export type BridgeCommand =
  { type: 'request-context' } | { type: 'reload-assets' } | { type: 'select-asset'; asset: string };

export interface BridgeEvents {
  'studio/command': BridgeCommand;
  'studio/ready': BridgeContext;
  'studio/context': BridgeContext;
  'studio/error': { mode: BridgeContext['mode']; message: string };
}

/** The other side: one window, while it shows one origin. */
export interface Peer {
  window: Window | null;
  origin: string;
}

export function sendTo<Name extends keyof BridgeEvents>(
  peer: Peer,
  event: Name,
  payload: BridgeEvents[Name],
): void {
  peer.window?.postMessage({ kind: 'event', event, payload, timestamp: Date.now() }, peer.origin);
}

/** Null for anyone else's message, and for one that is no envelope. The payload is whatever was sent. */
export function receivedFrom(
  peer: Peer,
  message: MessageEvent<unknown>,
): { event: unknown; payload: Record<string, unknown> } | null {
  if (message.origin !== peer.origin || message.source !== peer.window) return null;
  const { kind, event, payload } = Object(message.data) as Record<string, unknown>;
  return kind === 'event' ? { event, payload: Object(payload) as Record<string, unknown> } : null;
}
