import { median } from '../numbers';
import type { Bitmap, Rect } from '../pixels/bitmap';
import { type Contact, contactOf, type Side } from './contact';
import { type Crossing, darkestUnder, isThick, type Sweep, sweepsOf } from './edges';
import { type Screen, SCREENS, tintOf } from './screens';
import { type Unlined, unlinedOf } from './unlined';
import { largestWound, type Wound } from './wound';

export type FringeColour = Screen | 'white';

const VISIBLE_ALPHA = 64;
/** Depths under the edge, as shares of the subject's size: through its ink line, and past any fringe. */
const INK_DEPTH = 0.012;
const INNER_DEPTH = 0.035;
const FRINGE_TINT = 40;
const CLEAN_TINT = 20;
const HALO_FROM = 110;
const HALO_CONTRAST = 60;
/** An edge this much brighter than the usual one has no ink line. */
const BARE_CONTRAST = 30;
/** An edge as bright as this belongs to a slash or a spark. */
const GLOW_FROM = 225;
/** Art counts as outlined in ink when this share of its edge is not bare. */
export const INKED_FROM = 0.85;

export interface Outline {
  /** The share of the edge that is tinted with each colour while the inside is not. */
  fringe: Record<FringeColour, number>;
  /** The share of the edge that is not bare. */
  inked: number;
  contacts: Record<Side, Contact>;
  wound: Wound | null;
  unlined: Unlined | null;
}

function screenAt(data: Uint8Array, at: number): Screen | null {
  const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < FRINGE_TINT) return null;
  return SCREENS.find((screen) => tintOf(screen, red, green, blue) >= FRINGE_TINT) ?? null;
}

function fringeOf(data: Uint8Array, crossings: Crossing[], depth: number): Outline['fringe'] {
  const fringe = { green: 0, magenta: 0, blue: 0, cyan: 0, red: 0, white: 0 };
  const thick = crossings.filter((crossing) => isThick(data, crossing, depth));
  for (const crossing of thick) {
    const { at: edge, inward } = crossing;
    const rim = data[edge - inward + 3] >= VISIBLE_ALPHA ? edge - inward : edge;
    const inner = edge + depth * inward;
    const screen = screenAt(data, rim);
    if (screen && tintOf(screen, data[inner], data[inner + 1], data[inner + 2]) < CLEAN_TINT) {
      fringe[screen] += 1 / thick.length;
    }
    const whiteness = Math.min(data[rim], data[rim + 1], data[rim + 2]);
    if (whiteness >= HALO_FROM && whiteness - darkestUnder(data, crossing, depth) >= HALO_CONTRAST) {
      fringe.white += 1 / thick.length;
    }
  }
  return fringe;
}

function crossingsOf(sweeps: Sweep[]): Crossing[] {
  const crossings: Crossing[] = [];
  for (const { lines } of sweeps)
    for (const line of lines) for (const crossing of line) crossings.push(crossing);
  return crossings;
}

function usualInk(data: Uint8Array, crossings: Crossing[], depth: number): number {
  const inks: number[] = [];
  for (const crossing of crossings) inks.push(darkestUnder(data, crossing, depth));
  return median(inks);
}

function brighterThan(data: Uint8Array, crossings: Crossing[], depth: number, ink: number): Crossing[] {
  const brighter: Crossing[] = [];
  for (const crossing of crossings) if (darkestUnder(data, crossing, depth) > ink) brighter.push(crossing);
  return brighter;
}

/** `size` is the square root of the subject's area in pixels. */
export function outlineOf(frame: Bitmap, bounds: Rect, size: number): Outline {
  const inkDepth = Math.round(size * INK_DEPTH);
  const innerDepth = Math.max(2, Math.round(size * INNER_DEPTH));
  const sweeps = sweepsOf(frame, bounds);
  const crossings = crossingsOf(sweeps);
  const bareFrom = usualInk(frame.data, crossings, inkDepth) + BARE_CONTRAST;
  const isBare = (crossing: Crossing): boolean => darkestUnder(frame.data, crossing, inkDepth) > bareFrom;
  const isRaw = (crossing: Crossing): boolean =>
    isThick(frame.data, crossing, innerDepth) &&
    isBare(crossing) &&
    darkestUnder(frame.data, crossing, inkDepth) < GLOW_FROM;
  const bare = brighterThan(frame.data, crossings, inkDepth, bareFrom);
  const contact = (side: Side): Contact => contactOf(frame, bounds, side, innerDepth, isBare);
  return {
    fringe: fringeOf(frame.data, crossings, innerDepth),
    inked: (crossings.length - bare.length) / Math.max(1, crossings.length),
    wound: largestWound(sweeps, frame.width, isRaw),
    unlined: unlinedOf(frame.data, bare, innerDepth, crossings.length),
    contacts: {
      top: contact('top'),
      bottom: contact('bottom'),
      left: contact('left'),
      right: contact('right'),
    },
  };
}
