import { Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { sum } from '../../src-core/numbers';
import { tagAround } from '../../src-core/sprite/playback';
import { indexAtTime } from '../../src-core/timing';
import { ActionButton } from '../actions/ActionButton';
import { activeFrameIndex, editor, shownSprite, useEditor } from '../editor/state';
import { clearCanvas } from '../host/pictures';
import { preferences, usePreferences } from '../state/preferences';
import { loopAround } from '../timeline/playback';
import { FramePicture } from './frame-picture';
import { viewActions } from './view-actions';

/** A frame that is being drawn on is shown again at this pace, which leaves the time to the canvas. */
const FOLLOW_MS = 100;
/** A large frame takes this long. It waits for such a gap, but not for ever. */
const ROOM_MS = 7;
const LONGEST_WAIT_MS = 250;

/** Plays the active frame's tag over and over, and shows the active frame while it is paused. */
function run(canvas: HTMLCanvasElement): () => void {
  const context = canvas.getContext('2d')!;
  const picture = new FramePicture();
  let shown = { key: '', at: 0, isStale: false };
  let request = 0;
  let idle = 0;

  const frameIndexAt = (time: number): number => {
    if (!preferences().previewPlays) return activeFrameIndex();
    const { order, durations } = loopAround(activeFrameIndex());
    return order[indexAtTime(durations, time % sum(durations))];
  };
  const paint = (): void => {
    const time = performance.now();
    const sprite = shownSprite();
    const index = frameIndexAt(time);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    const key = `${index} ${width} ${height}`;
    if (key === shown.key && !(shown.isStale && time > shown.at + FOLLOW_MS)) return;
    shown = { key, at: time, isStale: false };
    clearCanvas(canvas, width, height);
    const fit = Math.min(width / sprite.width, height / sprite.height);
    const scale = fit >= 1 ? Math.floor(fit) : fit;
    const [across, down] = [sprite.width * scale, sprite.height * scale];
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(picture.of(sprite, index), (width - across) >> 1, (height - down) >> 1, across, down);
  };
  const tick = (): void => {
    request = requestAnimationFrame(tick);
    // Two large frames for each of the screen's would make the canvas drop its own.
    if (editor().playing) return;
    // Between the screen's frames, so that a stroke never waits for it.
    idle ||= requestIdleCallback(
      (deadline) => {
        idle = 0;
        if (
          deadline.didTimeout ||
          deadline.timeRemaining() >= ROOM_MS ||
          performance.now() > shown.at + LONGEST_WAIT_MS
        )
          paint();
      },
      { timeout: FOLLOW_MS },
    );
  };
  const stop = editor().replica!.damaged.add((damage) => {
    picture.damage(damage);
    shown.isStale = true;
  });
  request = requestAnimationFrame(tick);
  return () => {
    stop();
    cancelAnimationFrame(request);
    cancelIdleCallback(idle);
  };
}

export function PreviewPanel(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const plays = usePreferences((state) => state.previewPlays);
  const tag = useEditor(() => tagAround(shownSprite(), activeFrameIndex())?.tag.name);
  useEffect(() => run(canvas.current!), []);
  return (
    <section className="panel" aria-label="Preview">
      <header>
        <h3>Preview</h3>
        <span className="muted small ellipsis spacer">{tag}</span>
        <ActionButton
          action={{ ...viewActions.previewPlays, icon: plays ? Pause : Play, checked: undefined }}
        />
      </header>
      <div className="preview">
        <canvas ref={canvas} role="img" aria-label="The animation, playing" />
      </div>
    </section>
  );
}
