import {
  type KeyboardEvent,
  type PointerEvent as ReactPointerEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { clamp, rounded } from '../../src-core/numbers';
import type { Point } from '../../src-core/pixels/bitmap';
import { clearCanvas } from '../host/pictures';
import { drawFrame, type Performer, type StageFrame } from '../stage/performer';
import { reportError } from '../state/notices';
import { trackDrag } from '../ui/drag';

const NUDGES: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const GHOST_OPACITY = 0.12;
const MOST_GHOSTS = 16;

interface AnchorPadProps {
  performer: Performer;
  frames: StageFrame[];
  shown: StageFrame;
  onMove: (anchor: Point) => Promise<void>;
}

/** One frame over the ghosts of the others, with the anchor to drag. It keeps to whole pixels. */
export function AnchorPad({ performer, frames, shown, onMove }: AnchorPadProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [moved, setMoved] = useState<Point | null>(null);
  const { width, height } = performer;
  const anchor = moved ?? shown.anchor;
  useEffect(() => {
    clearCanvas(canvas.current!, width, height);
    const context = canvas.current!.getContext('2d')!;
    const stack = [...frames.slice(0, MOST_GHOSTS), shown];
    for (const [index, frame] of stack.entries()) {
      context.globalAlpha = index < stack.length - 1 ? GHOST_OPACITY : 1;
      drawFrame(context, performer, { ...frame, anchor: { x: 0, y: 0 } });
    }
  }, [performer, frames, shown, width, height]);

  const onPixel = (x: number, y: number): Point => ({
    x: rounded(clamp(Math.round(x * width) / width, 0, 1)),
    y: rounded(clamp(Math.round(y * height) / height, 0, 1)),
  });
  const under = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const box = canvas.current!.getBoundingClientRect();
    return onPixel((clientX - box.left) / box.width, (clientY - box.top) / box.height);
  };
  const settle = (point: Point): void => {
    setMoved(point);
    void onMove(point)
      .catch(reportError)
      .then(() => setMoved((latest) => (latest === point ? null : latest)));
  };
  const press = (event: ReactPointerEvent): void => {
    const pressed = under(event);
    trackDrag(event, {
      move: (move) => setMoved(under(move)),
      drop: (drop) => (drop ? settle(under(drop)) : setMoved(null)),
      click: () => settle(pressed),
    });
  };
  const nudge = (event: KeyboardEvent): void => {
    const step = NUDGES[event.key];
    if (!step) return;
    event.preventDefault();
    settle(onPixel(anchor.x + step.x / width, anchor.y + step.y / height));
  };
  return (
    <div
      className="anchor-pad checker"
      role="application"
      tabIndex={0}
      aria-label="Anchor: drag it, or use the arrow keys"
      onPointerDown={press}
      onKeyDown={nudge}
    >
      <canvas ref={canvas} data-crisp={performer.pixelArt || undefined} />
      <i className="across" style={{ top: `${anchor.y * 100}%` }} />
      <i className="down" style={{ left: `${anchor.x * 100}%` }} />
      <i className="knob" style={{ left: `${anchor.x * 100}%`, top: `${anchor.y * 100}%` }} />
    </div>
  );
}
