import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Theme } from '../../src-main/commands/editor-protocol';
import { ask } from '../host/transport';

const DEFAULTS = {
  theme: 'dark' as Theme,
  /** The latest first. */
  recentFiles: [] as string[],
  /** The sprite that was on show, for the next start. */
  lastFront: null as string | null,
  pixelGrid: true,
  onionSkin: false,
  /** On each side. */
  onionFrames: 1,
  previewPlays: true,
  followsAgents: false,
  sidePanel: 'history' as 'history' | 'agents' | 'findings' | 'tiles' | 'slices',
  brushSize: 1,
  eraserSize: 1,
  roundBrush: true,
  pixelPerfect: true,
  penPressure: true,
  filled: false,
  contiguous: true,
  tolerance: 0,
  density: 0.5,
};

export type Preferences = typeof DEFAULTS;

/** Kept by the browser's storage, from one start to the next. */
export const usePreferences = create<Preferences>()(
  persist(() => DEFAULTS, { name: 'preferences', version: 1 }),
);

export const prefer = usePreferences.setState;
export const preferences = usePreferences.getState;

export function applyTheme(): void {
  const show = (theme: Theme): void => {
    document.documentElement.dataset.theme = theme;
    void ask('setTheme', { theme });
  };
  show(preferences().theme);
  usePreferences.subscribe(({ theme }, before) => theme !== before.theme && show(theme));
}

export function switchTheme(): void {
  prefer(({ theme }) => ({ theme: theme === 'dark' ? 'light' : 'dark' }));
}
