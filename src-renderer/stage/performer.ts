import type { FrameEvent } from '../../src-core/export/reel';
import { EMPTY_GRAPH, type Graph } from '../../src-core/graph/model';
import type { Machine } from '../../src-core/graph/runtime';
import type { Point, Rect } from '../../src-core/pixels/bitmap';

export interface StageFrame {
  duration: number;
  anchor: Point;
  events: FrameEvent[];
  /** The part of an image that shows it, and where that lies in the frame. Absent until it is drawn and loaded. */
  picture?: { image: CanvasImageSource; from: Rect; to: Rect };
}

/** What a stage plays, whether it comes from a workspace or from an atlas. */
export interface Performer {
  name: string;
  width: number;
  height: number;
  pixelArt: boolean;
  clips: Map<string, StageFrame[]>;
  /** Null for none, and for one with errors. */
  graph: Graph | null;
}

/** The states of the graph, or else the animations. */
export function unitsOf({ graph, clips }: Performer): string[] {
  return graph ? Object.keys(graph.states) : [...clips.keys()];
}

/** With `held`, that one unit plays round and round. */
export function machineOf(performer: Performer, held: string | null): Machine {
  const { graph, clips } = performer;
  const durations = new Map(
    [...clips].map(([name, frames]) => [name, frames.map(({ duration }) => duration)]),
  );
  if (graph && held === null) return { graph, durations };
  const unit = held ?? unitsOf(performer)[0];
  const { animation = unit, speed } = graph?.states[unit] ?? {};
  const states = { [unit]: { animation, speed, loop: true } };
  return { graph: { ...EMPTY_GRAPH, inputs: graph?.inputs ?? {}, states }, durations };
}

/** Draws the frame with its anchor at the origin. */
export function drawFrame(
  context: CanvasRenderingContext2D,
  { width, height, pixelArt }: Performer,
  frame: StageFrame,
): void {
  if (!frame.picture) return;
  const { image, from, to } = frame.picture;
  const [left, top] = [frame.anchor.x * width, frame.anchor.y * height].map(Math.round);
  context.imageSmoothingEnabled = !pixelArt;
  context.imageSmoothingQuality = 'high';
  context.drawImage(
    image,
    from.x,
    from.y,
    from.width,
    from.height,
    to.x - left,
    to.y - top,
    to.width,
    to.height,
  );
}
