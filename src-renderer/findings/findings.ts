// What lint and the temporal rules say of the frame on show. The engine works it out, once the hand rests.
import { useEffect } from 'react';
import { create } from 'zustand';
import type { Remark } from '../../src-core/motion/remark';
import { grownBy } from '../../src-core/pixels/bitmap';
import { tagAround } from '../../src-core/sprite/playback';
import type { ResultOf } from '../../src-main/commands/index';
import type { Overlay } from '../canvas/overlay';
import { reportRefusal } from '../editor/edits';
import { activeFrameIndex, editor, shownSprite, useEditor } from '../editor/state';
import { callAt, focusOn } from '../host/transport';
import { inWords } from '../ui/words';

const REST_MS = 250;
/** Of an animation's frames together. The motion of a larger one is checked only when that is asked for. */
const UNASKED_PIXELS = 2 ** 23;
const MARK_MARGIN = 0.3;

interface FindingsState {
  found: ResultOf<'view_findings'> | null;
  /** The one under the pointer or the focus. */
  pointed: Remark | null;
}

export const useFindings = create<FindingsState>(() => ({ found: null, pointed: null }));

function isSmall(): boolean {
  const sprite = shownSprite();
  const { from = 0, to = sprite.frames.length - 1 } = tagAround(sprite, activeFrameIndex()) ?? {};
  return (to - from + 1) * sprite.width * sprite.height <= UNASKED_PIXELS;
}

export async function findAgain(withMotion = isSmall(), signal?: AbortSignal): Promise<void> {
  const { replica } = editor();
  const { result } = await callAt(
    focusOn(replica!.id),
    'view_findings',
    { frameNumber: activeFrameIndex() + 1, withMotion },
    { signal },
  );
  if (!signal?.aborted && editor().replica === replica) useFindings.setState({ found: result });
}

/** Keeps the findings fresh for as long as they are on show. */
export function useFreshFindings(): void {
  const revision = useEditor((state) => state.revision);
  const frame = useEditor((state) => (state.playing ? null : state.frame));
  useEffect(() => {
    if (frame === null) return;
    const outdated = new AbortController();
    const find = (): void =>
      void findAgain(isSmall(), outdated.signal).catch(
        (error: unknown) => outdated.signal.aborted || reportRefusal(error),
      );
    const timer = setTimeout(find, REST_MS);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [revision, frame]);
  useEffect(() => () => useFindings.setState({ found: null, pointed: null }), []);
}

export function paintFindings(overlay: Overlay): void {
  const { found, pointed } = useFindings.getState();
  for (const remark of [...(found?.lint ?? []), ...(found?.motion ?? [])]) {
    const { area, frames, severity } = remark;
    const isShown =
      area && frames.at(-1) === activeFrameIndex() && (severity === 'warning' || remark === pointed);
    if (isShown)
      overlay.box(
        grownBy(area, MARK_MARGIN),
        'finding',
        remark === pointed ? inWords(remark.rule) : undefined,
      );
  }
}
