// The script for a page that embeds the playground or the served editor in <iframe data-aisprite-studio>.
import { type BridgeCommand, type BridgeContext, type Peer, receivedFrom, sendTo } from './envelope';

declare global {
  interface Window {
    aispriteStudioBridge: typeof bridge;
  }
}

const CONTEXT_EVENT = 'aisprite-studio:context';
const ASK_AGAIN_MS = 250;
const PATIENCE_MS = 10_000;

function studio(): Peer {
  const frame = document.querySelector<HTMLIFrameElement>('iframe[data-aisprite-studio]');
  return { window: frame?.contentWindow ?? null, origin: new URL(frame?.src ?? '', location.href).origin };
}

/** It asks until it is answered, since the frame may still be loading. */
function requestContext(): Promise<BridgeContext> {
  const ask = (): void => sendTo(studio(), 'studio/command', { type: 'request-context' });
  const asking = setInterval(ask, ASK_AGAIN_MS);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const answer = new Promise<BridgeContext>((resolve, reject) => {
    window.addEventListener(CONTEXT_EVENT, (event) => resolve((event as CustomEvent<BridgeContext>).detail), {
      once: true,
      signal,
    });
    signal.addEventListener('abort', () =>
      reject(new Error('AI Sprite Studio does not answer this origin.')),
    );
  });
  ask();
  return answer.finally(() => clearInterval(asking));
}

let isLoaded = false;

async function command(payload: BridgeCommand): Promise<void> {
  if (!isLoaded) await requestContext();
  sendTo(studio(), 'studio/command', payload);
}

const bridge = {
  requestContext,
  selectAsset: (asset: string) => command({ type: 'select-asset', asset }),
  reloadAssets: () => command({ type: 'reload-assets' }),
};

window.aispriteStudioBridge = bridge;
window.addEventListener('message', (message) => {
  const received = receivedFrom(studio(), message);
  if (received?.event === 'studio/error')
    window.dispatchEvent(new CustomEvent('aisprite-studio:error', { detail: received.payload }));
  if (received?.event !== 'studio/ready' && received?.event !== 'studio/context') return;
  isLoaded = true;
  window.dispatchEvent(new CustomEvent(CONTEXT_EVENT, { detail: received.payload }));
});
