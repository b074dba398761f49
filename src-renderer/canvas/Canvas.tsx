import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Rect, unionOf } from '../../src-core/pixels/bitmap';
import { hasAgentMarks } from '../agents/marks';
import { useTabs } from '../documents/tabs';
import { editor, useEditor } from '../editor/state';
import { useFindings } from '../findings/findings';
import { usePreferences } from '../state/preferences';
import { selectedBox } from '../tools/floating';
import { activeTool, useHand } from '../tools/hand';
import { listenToPointer, usePanning } from './input';
import { ANT_STEP_MS } from './overlay';
import { Scene } from './scene';
import { ViewBar } from './ViewBar';
import { useViewSize } from './viewport';
import './canvas.css';

function cursorNow(): string {
  const { spaceHeld, dragging } = usePanning.getState();
  const { pointer } = useHand.getState();
  if (dragging) return 'grabbing';
  if (spaceHeld) return 'grab';
  return (pointer && activeTool().cursor?.(pointer)) ?? 'crosshair';
}

function watchSize(canvas: HTMLCanvasElement, onResize: () => void): () => void {
  const observer = new ResizeObserver(([{ devicePixelContentBoxSize }]) => {
    const [{ inlineSize, blockSize }] = devicePixelContentBoxSize;
    useViewSize.setState({
      width: Math.max(1, inlineSize),
      height: Math.max(1, blockSize),
      pixelRatio: devicePixelRatio,
    });
    onResize();
  });
  observer.observe(canvas, { box: 'device-pixel-content-box' });
  return () => observer.disconnect();
}

/** Draws at most once for each of the screen's frames, and only when something has changed. */
function run(canvas: HTMLCanvasElement): () => void {
  const scene = new Scene(canvas);
  const listening = new AbortController();
  let request = 0;
  /** All that is stale, while that is no more than a part of the sprite. */
  let stalePart: Rect | undefined;
  const draw = (only?: Rect): void => {
    cancelAnimationFrame(request);
    request = 0;
    scene.draw(only);
    if (!useHand.getState().gesture) canvas.style.cursor = cursorNow();
    if (hasAgentMarks()) invalidate();
  };
  const invalidatePart = (part: Rect | null): void => {
    const staysPartial = part && (request === 0 || stalePart);
    stalePart = staysPartial ? unionOf(request === 0 ? [part] : [part, stalePart!]) : undefined;
    request ||= requestAnimationFrame(() => draw(stalePart));
  };
  const invalidate = (): void => invalidatePart(null);
  const ants = setInterval(() => selectedBox() && invalidate(), ANT_STEP_MS);
  const stops = [
    watchSize(canvas, draw),
    editor().replica!.damaged.add((damage) => {
      scene.damage(damage);
      invalidatePart(damage.area);
    }),
    // Playback sets its frame within the screen's, where waiting for the next would show it late.
    useEditor.subscribe(({ playing, frame }, before) =>
      playing && frame !== before.frame ? draw() : invalidate(),
    ),
    // A stroke shows nothing but its pixels, so the pointer's moving changes nothing else.
    useHand.subscribe(
      ({ gesture }, before) => (!gesture || gesture.paint || gesture !== before.gesture) && invalidate(),
    ),
    ...[usePreferences, usePanning, useTabs, useFindings].map((store) => store.subscribe(invalidate)),
  ];
  listenToPointer(canvas, listening.signal);
  canvas.focus();
  return () => {
    for (const stop of stops) stop();
    listening.abort();
    clearInterval(ants);
    cancelAnimationFrame(request);
  };
}

export function focusCanvas(): void {
  document.querySelector<HTMLElement>('.sprite-canvas')?.focus({ preventScroll: true });
}

export function Canvas(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => run(canvas.current!), []);
  return (
    <div className="canvas-view">
      <canvas
        ref={canvas}
        className="sprite-canvas"
        role="application"
        aria-label="Canvas"
        aria-description="Alt with the arrow keys moves the pointer, and K puts it down or lifts it."
        tabIndex={0}
      />
      <ViewBar />
    </div>
  );
}
