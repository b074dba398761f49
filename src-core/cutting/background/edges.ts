import { mix, type Packed, shareAlong, shift, squaredDistance } from '../packed';
import { sideStep } from '../regions';
import { type Matte, paint } from './matte';
import { isVivid } from './screen';
import { behind, CLEAR, FAINT, GLOW, markAt, type Stencil, STRONG, VISITED } from './stencil';
import { HARMLESS_TINT, type Hue, hueOf, tintOf } from './tint';

const EDGE_DEPTH = 4;
/** How far inwards to look for the colour that an edge pixel is a blend of. */
const REACH = 3;
/** How far a blend may lie off the line between its two colours: a constant and a share of their distance. */
const BLEND_SLACK = { levels: 10, share: 0.16 };
const NEARLY_OPAQUE = 0.94;

interface Canvas {
  stencil: Stencil;
  matte: Matte;
  /** Null unless the screen is vivid. */
  hue: Hue | null;
}

function claim(stencil: Stencil, at: number): boolean {
  const { marks } = stencil;
  if (marks[at] !== FAINT && marks[at] !== STRONG) return false;
  marks[at] |= VISITED;
  return true;
}

function solidity({ marks }: Stencil, at: number): number {
  return at < 0 || at >= marks.length || marks[at] === CLEAR || marks[at] === GLOW ? 0 : 1;
}

/** The offset of the neighbour, of eight, that lies most directly away from the background. */
function inwardStep(stencil: Stencil, at: number): number {
  const { width } = stencil;
  const falling = solidity(stencil, at + width + 1) - solidity(stencil, at - width - 1);
  const rising = solidity(stencil, at - width + 1) - solidity(stencil, at + width - 1);
  const across = 2 * (solidity(stencil, at + 1) - solidity(stencil, at - 1)) + falling + rising;
  const down = 2 * (solidity(stencil, at + width) - solidity(stencil, at - width)) + falling - rising;
  const stepX = 2 * Math.abs(across) > Math.abs(down) ? Math.sign(across) : 0;
  const stepY = 2 * Math.abs(down) > Math.abs(across) ? Math.sign(down) : 0;
  return stepY * width + stepX;
}

/** Says whether the pixel held any background, in which case the next layer may too. */
function unmix({ stencil, matte, hue }: Canvas, at: number, step: number, depth: number): boolean {
  const { pixels } = stencil;
  const outside = at - (depth + 1) * step;
  const background = behind(stencil, at, pixels[outside >= 0 && outside < pixels.length ? outside : at]);
  const seen = pixels[at];
  let colour = seen;
  let alpha = 1;

  let strongest = squaredDistance(seen, background);
  const isInGlow = markAt(stencil, outside) === GLOW;
  for (
    let reach = 0, inner = at + step;
    !isInGlow && reach < REACH && solidity(stencil, inner);
    reach++, inner += step
  ) {
    const squaredContrast = squaredDistance(pixels[inner], background);
    if (squaredContrast * NEARLY_OPAQUE ** 2 <= strongest) {
      // Ringing beside an edge rises and falls before the edge itself begins.
      if ((stencil.marks[inner] & ~VISITED) === FAINT) continue;
      break;
    }
    // Below 0 where sharpening has overshot the background.
    const share = shareAlong(seen, background, pixels[inner]);
    const blend = mix(background, pixels[inner], share);
    const slack = BLEND_SLACK.levels + BLEND_SLACK.share * Math.sqrt(squaredContrast);
    if (squaredDistance(seen, blend) > slack * slack) break;
    strongest = squaredContrast;
    alpha = Math.max(0, share);
    colour = shift(pixels[inner], blend, seen, share);
  }

  const spill = hue ? spillIn(stencil, hue, colour, at, step) : 0;
  if (spill > 0) {
    colour = mix(background, colour, 1 / (1 - spill));
    alpha *= 1 - spill;
  }
  if (alpha < 1) paint(matte, at, colour, alpha);
  return alpha < NEARLY_OPAQUE;
}

/** The key's share of a colour, judged by the tint that it has beyond the figure's own further in. */
function spillIn(stencil: Stencil, hue: Hue, colour: Packed, at: number, step: number): number {
  const seen = tintOf(colour, hue);
  if (seen <= HARMLESS_TINT) return 0;
  const near = at + 3 * step;
  const far = at + 5 * step;
  const hasInterior = step !== 0 && solidity(stencil, near) && solidity(stencil, far);
  const { pixels } = stencil;
  const own = hasInterior
    ? Math.max(0, Math.min(tintOf(pixels[near], hue), tintOf(pixels[far], hue), 0.9))
    : 0;
  return seen <= own + HARMLESS_TINT ? 0 : Math.min(0.99, (seen - own) / (1 - own));
}

/** Unmixes the background from the outermost pixels of the figures, a layer at a time. Returns those that it tried. */
export function softenEdges(stencil: Stencil, matte: Matte, rim: number[]): number[] {
  const { marks, width, key } = stencil;
  const canvas = { stencil, matte, hue: isVivid(key) ? hueOf(key) : null };
  const tried: number[] = [];
  let layer: number[] = [];
  let inwards: number[] = [];
  for (const at of rim) if (claim(stencil, at)) layer.push(at);
  for (const at of layer) inwards.push(inwardStep(stencil, at));
  for (let depth = 0; depth < EDGE_DEPTH; depth++) {
    const next: number[] = [];
    const nextInwards: number[] = [];
    for (let index = 0; index < layer.length; index++) {
      const at = layer[index];
      tried.push(at);
      if (!unmix(canvas, at, inwards[index], depth)) continue;
      for (let side = 0; side < 4; side++) {
        const neighbour = at + sideStep(side, width);
        if (neighbour < 0 || neighbour >= marks.length || !claim(stencil, neighbour)) continue;
        next.push(neighbour);
        nextInwards.push(inwards[index]);
      }
    }
    [layer, inwards] = [next, nextInwards];
  }
  return tried;
}
