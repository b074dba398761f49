// How a note names a frame. Ids follow a frame that moves, but last only while the sprite is open.
import { z } from 'zod';
import type { Session } from '../sprites/session';

export const frameRefSchema = z.object({ document: z.string(), id: z.number(), number: z.number() });

export type FrameRef = z.infer<typeof frameRefSchema>;

export function frameRefOf(number: number | undefined, session: Session): FrameRef {
  const frame = session.frame(number);
  return { document: session.document.about.id, id: frame.id, number: session.numberOf(frame) };
}

/** Null once the frame is gone. */
export function numberIn(ref: FrameRef, { document, sprite }: Session): number | null {
  if (ref.document !== document.about.id) return ref.number <= sprite.frames.length ? ref.number : null;
  return sprite.frames.findIndex(({ id }) => id === ref.id) + 1 || null;
}
