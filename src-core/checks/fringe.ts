import { leastBy, median, percent, rounded } from '../numbers';
import { type Clip, hasBody, type Result } from './clip';
import type { FringeColour } from './outline';
import { SCREENS, TELLTALE_SCREENS } from './screens';

const MAX_SHARE = 0.25;
const MAX_TELLTALE_SHARE = 0.15;

function isTelltale(colour: FringeColour): boolean {
  return TELLTALE_SCREENS.some((screen) => screen === colour);
}

function limitOf(colour: FringeColour): number {
  return isTelltale(colour) ? MAX_TELLTALE_SHARE : MAX_SHARE;
}

/** Glows and flames have coloured rims of their own. */
function suspects(clip: Clip): readonly FringeColour[] {
  return hasBody(clip) ? [...SCREENS, 'white'] : TELLTALE_SCREENS;
}

/** How much of the edge has this colour by design. */
function intendedShare({ reference, shots }: Clip, colour: FringeColour): number {
  if (reference) return reference.outline.fringe[colour];
  return isTelltale(colour) ? 0 : median(shots.map(({ outline }) => outline.fringe[colour]));
}

export function checkFringe(clip: Clip): Result[] {
  const colours = suspects(clip).map((colour) => ({ colour, intended: intendedShare(clip, colour) }));
  return clip.shots.map(({ name, outline, bounds }): Result => {
    const excesses = colours.map(({ colour, intended }) => ({
      colour,
      share: Math.max(0, outline.fringe[colour] - intended),
    }));
    const { colour, share } = leastBy(excesses, (excess) => -excess.share / limitOf(excess.colour));
    const result = { frame: name, check: 'fringe', fields: { ratio: rounded(share) } } as const;
    if (share <= limitOf(colour)) return { ...result, detail: 'The edge is clean.', fault: null };
    const hint = `Give the subject a crisp edge, with no ${colour} glow, blur or reflected light from the background.`;
    const detail = `A ${colour} fringe runs along ${percent(outline.fringe[colour])} of the edge.`;
    return { ...result, detail, fault: { hint, area: bounds } };
  });
}
