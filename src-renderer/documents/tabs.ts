import { create } from 'zustand';
import { modulo } from '../../src-core/numbers';
import type { ResultOf } from '../../src-main/commands/index';
import { ask, callAt, focusOn } from '../host/transport';
import { coalesced } from '../state/coalesced';
import { notify, reportError } from '../state/notices';
import { prefer, preferences } from '../state/preferences';
import { showPanel, useStudio } from '../state/studio';
import { counted } from '../ui/words';

export type OpenSprite = ResultOf<'view_sprites'>['sprites'][number];

interface TabsState {
  /** Everybody's: agents' sprites are tabs too. */
  sprites: OpenSprite[];
  /** Null shows the assets. */
  front: string | null;
  /** What the history calls this editor. */
  author: string;
  paused: boolean;
  /** Where the next sprite that comes to the front should start. */
  wantedFrame: number | null;
}

const NO_TABS: TabsState = { sprites: [], front: null, author: '', paused: false, wantedFrame: null };

export const useTabs = create<TabsState>(() => NO_TABS);

useTabs.subscribe(({ front, paused }, before) => {
  if (front !== before.front || paused !== before.paused)
    void ask('attend', { front, paused, isWatching: true });
});

export function frontOf({ sprites, front }: TabsState): OpenSprite | undefined {
  return sprites.find(({ id }) => id === front);
}

/** The same for a sprite that has been read from its file again. */
export function originOf({ file, asset, id }: OpenSprite): string {
  return file ?? asset ?? id;
}

/** Its path or else its name, without the extension. */
export function stemOf({ file, name }: OpenSprite): string {
  return (file ?? name).replace(/\.\w+$/, '');
}

export function showSprite(front: string | null): void {
  useTabs.setState({ front });
  prefer({ lastFront: front });
}

function successorOf(gone: OpenSprite, earlier: OpenSprite[], now: OpenSprite[]): OpenSprite | undefined {
  const reopened = now.findLast((sprite) => originOf(sprite) === originOf(gone));
  return reopened ?? now[Math.min(earlier.indexOf(gone), now.length - 1)];
}

export const refreshTabs = coalesced(async () => {
  const root = useStudio.getState().host?.workspace?.root;
  if (!root) return;
  const { sprites, author } = (await callAt(focusOn(null), 'view_sprites', {})).result;
  if (useStudio.getState().host?.workspace?.root !== root) return;
  const earlier = useTabs.getState();
  const shown = frontOf(earlier);
  const isGone = shown && !sprites.some(({ id }) => id === shown.id);
  const front = isGone ? (successorOf(shown, earlier.sprites, sprites)?.id ?? null) : earlier.front;
  useTabs.setState({ sprites, author, front });
  if (isGone) prefer({ lastFront: front });
});

export function forgetTabs(): void {
  useTabs.setState(NO_TABS);
}

/** Sprites stay open when the app closes or crashes, so there is nothing to recover but the view. */
export async function restoreTabs(isFirstView: boolean): Promise<void> {
  const { lastFront } = preferences();
  await refreshTabs().catch(reportError);
  const { sprites, front, paused } = useTabs.getState();
  if (isFirstView && front === null && sprites.some(({ id }) => id === lastFront)) showSprite(lastFront);
  else void ask('attend', { front, paused, isWatching: true });
  const unsaved = sprites.filter(({ unsavedBy }) => unsavedBy.length > 0);
  if (isFirstView && unsaved.length > 0)
    notify({
      tone: 'good',
      text: `Unsaved work was kept in ${unsaved.length === 1 ? unsaved[0].name : counted(unsaved.length, 'sprite')}.`,
    });
}

export function stepTab(step: number): void {
  const { sprites, front } = useTabs.getState();
  const all = [null, ...sprites.map(({ id }) => id)];
  showSprite(all[modulo(all.indexOf(front) + step, all.length)]);
}

export function showHandoff(): void {
  showSprite(null);
  showPanel('handoff');
}
