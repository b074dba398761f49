import { type BridgeContext, receivedFrom, sendTo } from './envelope';

export interface Embedded {
  context(): BridgeContext;
  /** Ignores a name that it does not know. */
  select(asset: string): void;
  reload(): void;
}

export interface Bridge {
  /** The first call says that the page is ready, and each later one that the asset has changed. */
  announce(): void;
  fail(message: string): void;
}

/** Answers the page that frames this one, if it is of that origin. Null when there can be no such page. */
export function answerBridge(origin: string, embedded: Embedded): Bridge | null {
  if (window.parent === window || !origin.startsWith('http')) return null;
  const host = { window: window.parent, origin };
  let isReady = false;
  window.addEventListener('message', (message) => {
    const received = receivedFrom(host, message);
    if (!isReady || received?.event !== 'studio/command') return;
    const { type, asset } = received.payload;
    if (type === 'request-context') sendTo(host, 'studio/context', embedded.context());
    if (type === 'reload-assets') embedded.reload();
    if (type === 'select-asset' && typeof asset === 'string') embedded.select(asset);
  });

  return {
    announce() {
      sendTo(host, isReady ? 'studio/context' : 'studio/ready', embedded.context());
      isReady = true;
    },
    fail: (message) => sendTo(host, 'studio/error', { mode: embedded.context().mode, message }),
  };
}
