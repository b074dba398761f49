import type { Review, Via } from './review-schema';

export type { Review, Via };

export interface ReviewState {
  /** `changed` was approved once, with other pixels. */
  status: 'unreviewed' | 'approved' | 'changed' | 'rejected';
  /** The note of the last rejection. It outlives a redraw, until something is approved. */
  note: string | null;
  via: Via | null;
  at: string | null;
}

export function samePixels(a: (string | null)[], b: (string | null)[]): boolean {
  return a.length === b.length && a.every((hash, index) => hash === b[index]);
}

/** `pixels` has null for a picture that is missing or unreadable. */
export function reviewStateOf(review: Review | undefined, pixels: (string | null)[]): ReviewState {
  if (!review) return { status: 'unreviewed', note: null, via: null, at: null };
  const note = review.verdict === 'rejected' ? (review.note ?? null) : null;
  if (samePixels(review.pixels, pixels))
    return { status: review.verdict, note, via: review.via, at: review.at };
  return { status: review.verdict === 'approved' ? 'changed' : 'unreviewed', note, via: null, at: null };
}

/** What a review says of some of the pictures that it was of, in their order. Null if it was not of them. */
export function verdictOnPart({ verdict, pixels: seen }: Review, pixels: string[]): Review['verdict'] | null {
  const startsAt = (hash: string, at: number): boolean =>
    hash === pixels[0] && samePixels(seen.slice(at, at + pixels.length), pixels);
  return seen.some(startsAt) ? verdict : null;
}
