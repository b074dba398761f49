import type { AssetType } from '../../assets/asset-type';
import { quantile, ratio, shareOf, typicalSize } from '../../numbers';
import { areaOf, bottomOf, encloses, extentOf, rightOf } from '../boxes';
import { distance, meanColour, type Packed } from '../packed';
import type { Doubt } from '../pose';
import { connect, fillRuns, findRuns, invertRuns, type Region, type Runs, samplesOf } from '../regions';
import { isDark, isNeutral, isVivid, type Screen } from './screen';
import { isThirdTone, showsSquares } from './squares';
import { behind, CLEAR, contrastAt, FAINT, KEPT, markAt, RINGING, screenOf, type Stencil } from './stencil';
import { distanceFromShades, type Hue, hueOf, isWashedOut, tintOf } from './tint';
import {
  ENCLOSED,
  exitsOf,
  isInked,
  leadsThroughShadow,
  LEAST_INKED,
  measureSilhouette,
  outlineReach,
  pastRinging,
  showsOutline,
  type Silhouette,
  wallAt,
} from './walls';

const MOST_FIGURES = 512;
/** As shares of the figure's area. */
const PINHOLE = 0.0004;
const LEAST_LIMB = 0.004;
const DARK_DETAIL = 0.006;
const EYE = 0.03;
const WORTH_A_LOOK = 0.04;
/** How far a gem reaches beyond its brightest spot, at the least, as a share of the spot's size. */
const GEM_DEPTH = 0.2;
/** How thick an outline may be, as a share of the figure's size. */
const OUTLINE_WIDTH = 0.04;
/** Of the four ways out of a gap, one may run along the slit that it narrows into. Noise makes walls of its own. */
const LEAST_OUTLINED = { clean: 0.7, noisy: 0.8 };
const LEAST_SHADED = 0.2;
/** In pixels: deeper than the blur of an outline. */
const SHADING_DEPTH = 4;
/** The top share of a figure that is its head: a usual one, and a chibi's. */
const HEAD = 0.32;
const LARGE_HEAD = 0.45;
const LOWEST_EYE = 0.62;
/** How closely a gap has the background's colour, as a share of the tolerance. Compression blurs hue most. */
const MATCH = { neutral: 0.5, coloured: 0.85 };
/** A colour this close, as a share of the tolerance, is the screen's own. */
const EXACT = 0.25;
/** Noise up to this many levels has no ringing in it. */
const CLEAN = 4;

/** Small, compact and well inside a figure, and either up in its head or with some other sign of an eye. */
function isEye(
  { area, bounds, centre }: Region,
  figure: Region,
  walls: number[][],
  outline: number,
): boolean {
  const breadth = Math.min(bounds.width, bounds.height);
  const depths = walls.map(({ length }) => length);
  const level = (centre.y - figure.bounds.y) / figure.bounds.height;
  const squareness = ratio(bounds.width, bounds.height);
  const isEmbedded = quantile(depths, 0.25) >= breadth / 4;
  if (area > EYE * figure.area || !isEmbedded || squareness < 0.38 || level > LOWEST_EYE) return false;

  const isPlump = area > 0.68 * areaOf(bounds);
  const isRound = isPlump && squareness > 0.8;
  const isGlint = isPlump && quantile(depths, 0.1) >= 3 * extentOf(bounds);
  const isDeep = quantile(depths, 0.1) >= 0.25 * Math.min(figure.bounds.width, figure.bounds.height);
  const darkRuns = walls.map((wall) => wall.findIndex((contrast, index) => index > 1 && contrast < outline));
  const plainOutline = quantile(
    darkRuns.filter((run) => run > 0),
    0.25,
  );
  const isPupil = (run: number): boolean =>
    run >= Math.max(2 * plainOutline, breadth / 2) && run <= 1.5 * breadth;
  const hasPupil = Math.min(...darkRuns) > 0 && shareOf(darkRuns, isPupil) > 0.15;
  return level < HEAD || isRound || isGlint || isDeep || (hasPupil && level < LARGE_HEAD);
}

/** Whether a wall begins with a stretch of pale paint, where a gap's would begin with a line. */
function isShading(wall: number[], outline: number): boolean {
  return wall.length > SHADING_DEPTH && Math.max(...wall.slice(0, SHADING_DEPTH)) < outline / 2;
}

function isGemColourAt(stencil: Stencil, at: number, key: Packed, hue: Hue): boolean {
  const colour = stencil.pixels[at];
  return markAt(stencil, at) !== CLEAR && tintOf(colour, hue) > 0.35 && !isWashedOut(colour, key);
}

/** The brightest spot of something that is the key's hue all round. */
function isHeartOfGem(stencil: Stencil, pocket: Region, key: Packed): boolean {
  const hue = hueOf(key);
  // In a large, soft picture the blur of an outline has the key's hue for several pixels too.
  const depth = Math.max(4, Math.round(GEM_DEPTH * Math.sqrt(pocket.area)));
  const exits = exitsOf(pocket, stencil);
  let tinted = 0;
  for (const [at, step] of exits) {
    const isTinted =
      isGemColourAt(stencil, at + 2 * step, key, hue) &&
      isGemColourAt(stencil, at + (depth - 1) * step, key, hue) &&
      isGemColourAt(stencil, at + depth * step, key, hue);
    if (isTinted) tinted++;
  }
  return tinted > 0.7 * exits.length;
}

/** Tells gaps between limbs from paint that happens to have the background's colour. */
class PocketJudge {
  private readonly silhouettes = new Map<Region, Silhouette>();
  private readonly typicalArea: number;

  /** `regions` run from the largest down. */
  constructor(
    private readonly stencil: Stencil,
    private readonly regions: Region[],
    private readonly assetType: AssetType,
  ) {
    this.typicalArea = typicalSize(regions.map(({ area }) => area));
  }

  /** Large enough that removing it by mistake would show. */
  isConspicuous(pocket: Region): boolean {
    return pocket.area > WORTH_A_LOOK * this.typicalArea;
  }

  isGap(pocket: Region, screen: Screen): boolean {
    if (isVivid(screen.key))
      return this.assetType === 'effect' || !isHeartOfGem(this.stencil, pocket, screen.key);
    if (pocket.area < 3) return false;
    const figure = this.regions.findLast(({ bounds }) => encloses(bounds, pocket.bounds));
    if (!figure || (this.assetType === 'effect' && isDark(screen.key))) return true;
    if (this.isIsland(figure)) return false;
    if (isDark(screen.key) && pocket.area < DARK_DETAIL * figure.area && !this.isInkedGap(pocket, figure))
      return false;

    const core = this.coreOf(pocket, screen);
    // A sliver is all blur, and so never quite matches.
    if (core.length < 4)
      return !this.hasHueOfPaint(pocket, screen) && this.hasWallsOfGap(pocket, figure, screen);
    if (!this.matchesScreen(pocket, core, figure, screen)) return false;
    // No painter hits a coloured screen exactly, so such a pocket is a gap even behind a slash with no outline.
    const isExact = (at: number): boolean => contrastAt(this.stencil, at) <= EXACT * screen.tolerance;
    if (!isNeutral(screen.key) && pocket.area > LEAST_LIMB * figure.area && shareOf(core, isExact) > 0.6)
      return true;
    const squares = screen.checker && showsSquares(this.stencil, pocket, core, screen.checker);
    return squares ?? this.hasWallsOfGap(pocket, figure, screen);
  }

  /** Lying within paint that was kept, as a pupil does in a white face. Pockets are judged from the outside in. */
  private isIsland({ runs }: Region): boolean {
    return markAt(this.stencil, runs[0] * this.stencil.width + runs[1] - 1) === KEPT;
  }

  /** Outlined as the figure visibly is, where a pupil or a crease would border on paint. */
  private isInkedGap(pocket: Region, figure: Region): boolean {
    const { stencil } = this;
    if (pocket.area < PINHOLE * figure.area) return false;
    return (
      shareOf(exitsOf(pocket, stencil), (exit) => isInked(stencil, exit)) >= LEAST_INKED &&
      showsOutline(stencil, figure)
    );
  }

  private hasWallsOfGap(pocket: Region, figure: Region, screen: Screen): boolean {
    const { stencil } = this;
    const size = Math.min(figure.bounds.width, figure.bounds.height);
    // A pocket that is tiny beside the faint marks around it lies in pale paint, not in ringing.
    const ringing = Math.min(RINGING, Math.sqrt(pocket.area) / 2);
    const walls = exitsOf(pocket, stencil)
      .filter((exit) => !leadsThroughShadow(stencil, exit, size / 3))
      .map((exit) => wallAt(stencil, pastRinging(stencil, exit, ringing), size / 3));
    const isHollow = shareOf(walls, ({ length }) => length <= Math.max(3, OUTLINE_WIDTH * size)) > 0.5;
    const silhouette = this.silhouetteOf(figure);
    const outline = 0.65 * silhouette.outline;
    // Between whiskers or within a letter, as against a white glove or blade with only an outline round it.
    if (isHollow && pocket.area < LEAST_LIMB * this.typicalArea)
      return !isNeutral(screen.key) || shareOf(walls, (wall) => isShading(wall, outline)) < LEAST_SHADED;
    if (pocket.area < PINHOLE * figure.area) return false;

    // A gap is part of the silhouette, so it is edged as the silhouette is. Paint fades into its shading.
    // Ringing from all sides meets in a gap, and so sets its walls further off.
    // On white, shading is much like ringing, so less of it is allowed.
    const slack = isNeutral(screen.key) && !isDark(screen.key) ? ringing / 2 : ringing;
    const isNoisy = silhouette.noise > CLEAN;
    const reach = outlineReach(figure) + (isNoisy ? slack : 0);
    const outlined = shareOf(walls, (wall) => Math.max(...wall.slice(0, reach)) >= outline);
    if (outlined < LEAST_OUTLINED[isNoisy ? 'noisy' : 'clean']) return false;
    return (
      !isNeutral(screen.key) ||
      !(isHollow || this.holdsFeatures(pocket, outline) || isEye(pocket, figure, walls, outline))
    );
  }

  /** Blur darkens the background in a sliver, but does not give it a hue along its whole length. */
  private hasHueOfPaint(sliver: Region, screen: Screen): boolean {
    const { width, pixels } = this.stencil;
    if (sliver.area <= RINGING ** 2 || !isNeutral(screen.key) || isDark(screen.key)) return false;
    const seen = meanColour(samplesOf(sliver, width, 64).map((at) => pixels[at]));
    return distanceFromShades(seen, screen.key) > MATCH.neutral * screen.tolerance;
  }

  /** Samples of a pocket that are clear of its blurred edge. */
  private coreOf(pocket: Region, screen: Screen): number[] {
    const { stencil } = this;
    const steps = [1, -1, stencil.width, -stencil.width];
    return samplesOf(pocket, stencil.width, 64).filter(
      (at) =>
        contrastAt(stencil, at) <= screen.tolerance &&
        steps.every((step) => markAt(stencil, at + step) === ENCLOSED),
    );
  }

  /** A gap is as true to the background as the open background beside the figure is. Paint is only near it. */
  private matchesScreen(pocket: Region, core: number[], figure: Region, screen: Screen): boolean {
    const { stencil } = this;
    const { noise } = this.silhouetteOf(figure);
    if (screen.checker && isThirdTone(stencil, pocket, core, screen.checker, noise)) return false;
    const seen = meanColour(core.map((at) => stencil.pixels[at]));
    const slack = (isNeutral(screen.key) ? MATCH.neutral : MATCH.coloured) * screen.tolerance;
    return distance(seen, meanColour(core.map((at) => behind(stencil, at)))) < Math.max(slack, noise);
  }

  private silhouetteOf(figure: Region): Silhouette {
    const silhouette = this.silhouettes.get(figure) ?? measureSilhouette(this.stencil, figure);
    this.silhouettes.set(figure, silhouette);
    return silhouette;
  }

  /** A pupil in an eye, or eyes in a white face. The ringing in a gap is far weaker than the outline. */
  private holdsFeatures(pocket: Region, outline: number): boolean {
    const { stencil } = this;
    const isDrawn = (region: Region): boolean =>
      samplesOf(region, stencil.width, 32).some((at) => contrastAt(stencil, at) > outline / 2);
    return this.regions.some(
      (region) =>
        region.area > pocket.area / 100 && encloses(pocket.bounds, region.bounds) && isDrawn(region),
    );
  }
}

function* pocketsIn(clear: Runs, { width, height }: Stencil): Generator<Region> {
  for (const region of connect(clear, 'sides')) {
    const { bounds } = region;
    if (bounds.x > 0 && bounds.y > 0 && rightOf(bounds) < width && bottomOf(bounds) < height) yield region;
  }
}

/** Marks as kept the enclosed regions of background colour that belong to a figure. */
export function keepPaintedPockets(stencil: Stencil, regions: Region[], assetType: AssetType): Doubt[] {
  const { width, height, marks } = stencil;
  const clear = invertRuns(findRuns(marks, width), width, height);
  // So that a wall is measured to the open background, not to the next highlight.
  for (const { runs } of pocketsIn(clear, stencil)) fillRuns(marks, width, runs, ENCLOSED);

  const largest = regions.toSorted((a, b) => b.area - a.area).slice(0, MOST_FIGURES);
  const judge = new PocketJudge(stencil, largest, assetType);
  const doubts: Doubt[] = [];
  const gaps: Runs[] = [];
  for (const pocket of pocketsIn(clear, stencil)) {
    const screen = screenOf(stencil, pocket.runs[0] * width + pocket.runs[1]);
    if (!judge.isGap(pocket, screen)) {
      // Left faint, a speck goes with any ringing that it turns out to lie in.
      fillRuns(marks, width, pocket.runs, pocket.area > RINGING ** 2 ? KEPT : FAINT);
      continue;
    }
    gaps.push(pocket.runs);
    const isLight = assetType === 'effect' && isDark(screen.key);
    if (isNeutral(screen.key) && !screen.checker && !isLight && judge.isConspicuous(pocket)) {
      const message =
        "An enclosed area has the background's colour and was removed. If it is part of the figure, keep it.";
      doubts.push({ message, area: pocket.bounds });
    }
  }
  for (const runs of gaps) fillRuns(marks, width, runs, CLEAR);
  return doubts;
}
