import { describe, expect, it } from 'vitest';
import { factsOf } from '../../test-support/defects/animation';
import {
  addFringe,
  bodyOf,
  ellipse,
  erase,
  hueTurn,
  mirror,
  move,
  paintBehind,
  recolour,
  rectangle,
  rescale,
  type Shape,
} from '../../test-support/defects/damage';
import {
  failuresOf,
  framesFailing,
  judged,
  sample,
  withEveryFrame,
  withFrame,
} from '../../test-support/defects/scene';
import type { Bitmap, Point } from '../pixels/bitmap';
import type { Rgb } from '../pixels/colour';
import { resize } from '../pixels/resample';
import { figureOf } from './clip';

const walk = await sample('knight', 'walk');
const idle = await sample('knight', 'idle');
const EVERY_FRAME = walk.frames.map((_, index) => `f${index}`);
const NO_REFERENCE = { reference: { state: 'missing' } } as const;
const GREEN: Rgb = [10, 240, 20];

const { bounds, centre } = bodyOf(walk.frames[3]);
const torso = { x: centre.x + 6, y: centre.y + 18 };
const besideFeet = { x: bounds.x + bounds.width, y: bounds.y + bounds.height - 20 };
const belowFeet = { x: centre.x, y: bounds.y + bounds.height + 4 };
const floorLine = rectangle({ x: bounds.x - 4, y: belowFeet.y - 1, width: bounds.width + 8, height: 2 });
const atBrow = { x: centre.x + 8, y: bounds.y + 50 };

describe('a defect in one place', () => {
  it.each<[string, string, Point, (frame: Bitmap) => Bitmap]>([
    ['a missing torso', 'holes', torso, (frame) => erase(frame, ellipse(torso, 20))],
    ['a see-through torso', 'holes', torso, (frame) => erase(frame, ellipse(torso, 20), 0.3)],
    ['a body in two', 'holes', torso, (frame) => erase(frame, (_, y) => Math.abs(y - torso.y) < 10)],
    ['a cut-off head', 'clipped_pose', atBrow, (frame) => erase(frame, (_, y) => y < atBrow.y - 1)],
    [
      'a patch of screen',
      'leftover_background',
      besideFeet,
      (frame) => paintBehind(frame, ellipse(besideFeet, 12), () => GREEN),
    ],
    [
      'a patch of dull screen',
      'leftover_background',
      besideFeet,
      (frame) => paintBehind(frame, ellipse(besideFeet, 14), () => [60, 160, 70]),
    ],
    [
      'a ruled line',
      'leftover_background',
      belowFeet,
      (frame) => paintBehind(frame, floorLine, () => [0, 0, 0]),
    ],
  ])('%s fails %s there', (_, check, place, damage) => {
    const verdict = judged(withFrame(walk, 3, damage));
    expect(framesFailing(verdict, check)).toEqual(['f3']);
    const { area, hint } = verdict.findings.find((finding) => finding.check === check)!;
    expect(rectangle(area!)(place.x, place.y)).toBe(true);
    expect(area!.width * area!.height).toBeLessThan((bounds.width * bounds.height) / 3);
    expect(verdict.frames.f3.repair_hint).toContain(hint);
  });

  it('a torso missing from every frame fails, with or without a reference', () => {
    const hollow = withEveryFrame(idle, (frame) => erase(frame, ellipse(torso, 22)));
    expect(framesFailing(judged(hollow), 'holes')).toEqual(EVERY_FRAME);
    expect(framesFailing(judged(hollow, NO_REFERENCE), 'holes')).not.toEqual([]);
  });

  it('what the reference has too is design', () => {
    const styled = (frame: Bitmap) =>
      paintBehind(erase(frame, ellipse(bodyOf(frame).centre, 20)), ellipse(besideFeet, 12), () => GREEN);
    expect(
      failuresOf(judged({ ...withEveryFrame(idle, styled), reference: styled(idle.reference) })),
    ).toEqual([]);
  });
});

describe('a defect of a whole frame', () => {
  it.each<[string, string, RegExp, (frame: Bitmap) => Bitmap]>([
    [
      'a panel',
      'leftover_background',
      /no panel/,
      (frame) => paintBehind(frame, rectangle(bounds), () => [240, 240, 240]),
    ],
    [
      'a veil',
      'leftover_background',
      /one flat colour/,
      (frame) =>
        paintBehind(
          frame,
          () => true,
          () => GREEN,
          0.2,
        ),
    ],
    ['a green fringe', 'fringe', /no green glow/, (frame) => addFringe(frame, GREEN, 1, 0.6)],
    ['a white halo', 'fringe', /no white glow/, (frame) => addFringe(frame, [255, 255, 255], 1, 0.7)],
    ['a small shift', 'jitter', /same spot/, (frame) => move(frame, 8, 0)],
    ['a mirror image', 'facing', /facing right/, mirror],
    ['a smaller body', 'scale_drift', /same size as in f\d/, (frame) => rescale(frame, 0.78)],
    ['other colours', 'colour_drift', /less green/, (frame) => recolour(frame, hueTurn(120))],
    [
      'dim light',
      'colour_drift',
      /darker/,
      (frame) => recolour(frame, ([red, green, blue]) => [red / 2, green / 2, blue / 2]),
    ],
    ['a copy', 'duplicate_frame', /not a copy of f1/, () => walk.frames[1]],
  ])('%s fails %s, with or without a reference', (_, check, hint, damage) => {
    for (const settings of [{}, NO_REFERENCE]) {
      const verdict = judged(withFrame(walk, 3, damage), settings);
      expect(framesFailing(verdict, check)).toEqual(['f3']);
      expect(verdict.frames.f3.repair_hint).toMatch(hint);
    }
  });

  it('a large shift is drift, also in the first frame', () => {
    const shifted = (index: number) => judged(withFrame(walk, index, (frame) => move(frame, 24, 0)));
    expect(shifted(3).frames.f3.checks.inter_frame_drift.drift_px).toBeCloseTo(24, -1);
    expect(framesFailing(shifted(3), 'inter_frame_drift')).toContain('f3');
    expect(framesFailing(shifted(0), 'inter_frame_drift')).toContain('f0');
  });
});

describe('a defect that the pose or the art could hide', () => {
  const dimmed = (frame: Bitmap) => recolour(frame, ([red, green, blue]) => [red / 8, green / 8, blue / 8]);

  it('a white patch in a free pose lacks the ink line that a prop would have', () => {
    const white = (shape: Shape) => (frame: Bitmap) => paintBehind(frame, shape, () => [250, 250, 250]);
    const patch = white(ellipse(besideFeet, 20));
    const prop = (frame: Bitmap) => paintBehind(patch(frame), ellipse(besideFeet, 23), () => [20, 20, 30]);
    const failing = (change: (frame: Bitmap) => Bitmap) =>
      framesFailing(judged(withFrame(walk, 3, change), { action: 'stretch' }), 'leftover_background');
    expect(failing(patch)).toEqual(['f3']);
    expect(failing(prop)).toEqual([]);
  });

  it('a dark subject, whose ink line does not show, is clipped where it ends in a stump', () => {
    const dark = { ...withEveryFrame(walk, dimmed), reference: dimmed(walk.reference) };
    const beheaded = withFrame(dark, 3, (frame) => erase(frame, (_, y) => y < atBrow.y));
    expect(framesFailing(judged(dark), 'clipped_pose')).toEqual([]);
    expect(framesFailing(judged(beheaded), 'clipped_pose')).toEqual(['f3']);
  });

  it('a shift shows although a limb reaches the other way', () => {
    const lance = rectangle({ x: bounds.x - 36, y: centre.y, width: 60, height: 16 });
    const reaching = (shift: number) =>
      withFrame(walk, 3, (frame) =>
        move(
          paintBehind(frame, lance, () => [90, 60, 40]),
          shift,
          0,
        ),
      );
    expect(framesFailing(judged(reaching(0)), 'jitter')).toEqual([]);
    expect(framesFailing(judged(reaching(10)), 'jitter')).toEqual(['f3']);
  });

  it('a shift of one pixel shows in a small frame', () => {
    const small = (frame: Bitmap) => resize(frame, 32, 32);
    const sprite = { ...withEveryFrame(idle, small), reference: small(idle.reference), pixelArt: true };
    expect(framesFailing(judged(sprite), 'jitter')).toEqual([]);
    expect(framesFailing(judged(withFrame(sprite, 4, (frame) => move(frame, 1, 0))), 'jitter')).toEqual([
      'f4',
    ]);
  });

  it('either frame of a loop of two may be the one out of place', () => {
    const pair = { ...idle, frames: [move(idle.frames[0], 24, 0), idle.frames[2]] };
    expect(framesFailing(judged(pair), 'inter_frame_drift')).toEqual(['f0', 'f1']);
  });

  it('a larger body shows although the frame cuts its height short', () => {
    const ceiling = bounds.y - 12;
    const grown = withFrame(walk, 3, (frame) => erase(rescale(frame, 1.3), (_, y) => y < ceiling));
    expect(framesFailing(judged(grown), 'scale_drift')).toEqual(['f3']);
  });

  it('a subject too small for its frame is also told by how much', () => {
    const shrunk = withFrame(walk, 3, (frame) => rescale(frame, 0.45));
    expect(failuresOf(judged(shrunk))).toEqual(
      expect.arrayContaining(['f3 alpha_coverage', 'f3 scale_drift']),
    );
  });

  it('siblings that show no side do not outvote one that does', () => {
    const ball = paintBehind(
      erase(walk.reference, () => true),
      ellipse({ x: 128, y: 128 }, 60),
      () => [90, 60, 40],
    );
    const siblings = [idle.frames, [ball], [ball]].map((frames) => ({
      action: 'idle',
      direction: 'right',
      frames: frames.map(factsOf),
    }));
    expect(framesFailing(judged(withEveryFrame(walk, mirror), { siblings }), 'facing')).toEqual(EVERY_FRAME);
    expect(judged(walk, { siblings }).passed).toBe(true);
  });

  it('a mirror image measures as the opposite, at a size that the thumbnail does not divide', () => {
    const frame = resize(walk.frames[3], 96, 96);
    const [own, mirrored] = [frame, mirror(frame)].map((picture) => figureOf(factsOf(picture))!.handedness);
    expect([...mirrored]).toEqual([...own].map((surplus) => 0 - surplus));
  });
});

describe('a defect of a whole animation', () => {
  it.each<[string, (frame: Bitmap) => Bitmap]>([
    ['reference_size', (frame) => rescale(frame, 0.78)],
    ['reference_colour', (frame) => recolour(frame, hueTurn(120))],
  ])('fails %s on every frame', (check, damage) => {
    expect(framesFailing(judged(withEveryFrame(walk, damage)), check)).toEqual(EVERY_FRAME);
  });

  it('a loop that creeps away fails at its seam, unless it plays once', () => {
    const creeping = withEveryFrame(walk, (frame, index) => move(frame, 3 * index, 0));
    expect(failuresOf(judged(creeping))).toEqual(['f7 loop_seam']);
    expect(judged(creeping, { action: 'walk_once' }).passed).toBe(true);
  });

  it('one picture throughout is no motion, filed as a repeat', () => {
    const verdict = judged(withEveryFrame(walk, () => walk.frames[0]));
    expect(framesFailing(verdict, 'no_motion')).toEqual(EVERY_FRAME.slice(1));
    expect(verdict.frames.f1.checks.duplicate_frame.pass).toBe(false);
    expect(verdict.report.score).toBe(40);
  });

  it('facing is judged by the other sideways animations, or else by the reference', () => {
    const siblings = [{ action: 'idle', direction: 'right', frames: idle.frames.map(factsOf) }];
    const turned = withEveryFrame(walk, mirror);
    expect(framesFailing(judged(turned, { siblings }), 'facing')).toEqual(EVERY_FRAME);
    expect(judged(turned, { siblings, direction: 'left' }).passed).toBe(true);
    expect(framesFailing(judged(walk, { siblings, direction: 'left' }), 'facing')).toEqual(EVERY_FRAME);
    expect(framesFailing(judged(turned, { direction: '' }), 'facing')).toEqual(EVERY_FRAME);
  });
});
