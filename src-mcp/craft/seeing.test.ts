import fs from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { TEMPORAL_RULES } from '../../src-core/motion/temporal-rules';
import { animate, block, SWAY } from '../../test-support/figures';
import { rowsOf } from '../../test-support/inks';
import { SpriteAgent } from '../../test-support/sprite-agent';

const studio = new SpriteAgent();
const { call, refused, picture, start } = studio;
const at = (x: number, y = 6, side = 4) => block([16, 16], x, y, side);
const redPixelsIn = (bitmap) => rowsOf(bitmap).join('').replaceAll(/[^R]/g, '').length;
const colourAt = ({ data, width }, x: number, y: number) => [
  ...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3),
];

test('an animation is described in playing order, with its cels and its seam, tagged or not', async () => {
  await animate(studio, SWAY);
  expect(await call('inspect_animation')).toMatchObject({
    tags: [],
    layers: [{ name: 'Layer 1', celFrames: [1, 2, 3, 4] }],
    loopBoundary: { fromFrame: 4, toFrame: 1, changedPixels: 8 },
  });
  await call('create_tag', { name: 'to and fro', fromFrame: 1, toFrame: 3, direction: 'pingpong' });
  expect((await call('inspect_animation', { tag: 'to and fro' })).playback).toMatchObject({
    frameNumbers: [1, 2, 3, 2],
    totalDurationMs: 400,
  });
});

test('a preview is a contact sheet and a GIF that plays the same frames', async () => {
  await animate(studio, SWAY);
  await call('set_frame_duration', { frameNumber: 2, durationMs: 250 });
  const preview = await call('render_animation_preview', { direction: 'reverse' });
  const gif = sharp(fs.readFileSync(preview.gifPath), { animated: true });
  expect(await gif.metadata()).toMatchObject({ pages: 4, width: 32, delay: [100, 100, 250, 100] });
  expect(redPixelsIn(await picture('render_animation_preview', { filmstripScale: 3 }))).toBe(4 * 16 * 9);
  await call('create_layer', { name: 'unrelated' });
  expect((await call('render_animation_preview', { direction: 'reverse' })).previewId).toBe(
    preview.previewId,
  );
  expect((await call('render_animation_preview')).previewId).not.toBe(preview.previewId);
});

test('a filmstrip holds the range in the columns asked for', async () => {
  await animate(studio, SWAY);
  const args = { fromFrame: 2, columns: 2, scale: 1 };
  expect(await call('get_filmstrip', args)).toMatchObject({ frameCount: 3, columns: 2, rows: 2, toFrame: 4 });
  expect(redPixelsIn(await picture('get_filmstrip', args))).toBe(3 * 16);
  expect(await refused('get_filmstrip', { toFrame: 9 })).toBe('not_found');
});

test('the onion skin has earlier frames red and later ones green, and does not wrap', async () => {
  await animate(studio, [['B..'], ['.B.'], ['..B']]);
  const skin = await picture('get_onion_skin', { frameNumber: 2, scale: 1 });
  const [[red, lessGreen], own, [lessRed, green]] = [0, 1, 2].map((x) => colourAt(skin, x, 0));
  expect([red > lessGreen + 40, own, green > lessRed + 40]).toEqual([true, [0, 0, 255], true]);
  expect(await call('get_onion_skin', { frameNumber: 1, before: 3 })).toMatchObject({
    beforeFrames: [],
    afterFrames: [2],
  });
});

test('frames are compared by a threshold, and the difference is magenta', async () => {
  await animate(studio, [
    ['RR', 'RR'],
    ['RG', 'RR'],
  ]);
  await call('set_pixel', { x: 0, y: 1, color: '#F00000' });
  const frames = { frameA: 1, frameB: 2, scale: 1 };
  expect(await call('compare_frames', frames)).toMatchObject({ changedPixels: 2, changeRatio: 0.5 });
  expect(await call('compare_frames', { ...frames, threshold: 15 })).toMatchObject({
    changedPixels: 1,
    bounds: { x: 1, y: 0, width: 1, height: 1 },
  });
  expect(colourAt(await picture('compare_frames', frames), 1, 0)).toEqual([255, 0, 255]);
});

test('a clean loop has no findings, and no picture', async () => {
  await animate(studio, SWAY);
  const { data, images } = await studio.agent.send('analyze_animation_temporal');
  expect([data.findings, images]).toEqual([[], []]);
  expect(data.metrics.frames[1]).toEqual({
    frameNumber: 2,
    area: 16,
    center: { x: 8, y: 8 },
    changedPixels: 8,
    centerShift: 1,
  });
});

const ONCE = { checkLoopContinuity: false };
const track = [1, 2].map((frameNumber) => ({ frameNumber, x: 3 * frameNumber, y: 9 }));
const FAULTS: Record<
  keyof typeof TEMPORAL_RULES,
  { frames: string[][]; args?: object; edits?: [string, object][]; where: number[] }
> = {
  unexpected_duplicate_frame: { frames: [at(5), at(6), at(6), at(7)], args: ONCE, where: [2, 3] },
  adjacent_pixel_diff_spike: { frames: [at(0, 0, 16), at(0, 0, 2)], args: ONCE, where: [1, 2] },
  bounds_change_spike: { frames: [at(6), block([16, 16], 1, 7, 14, 1)], args: ONCE, where: [1, 2] },
  visual_center_jump: { frames: [at(0), at(1), at(9)], args: ONCE, where: [2, 3] },
  occupied_area_spike: { frames: [at(6), at(4, 4, 8)], args: ONCE, where: [1, 2] },
  isolated_pixel_flicker: {
    frames: SWAY,
    edits: [['set_pixel', { x: 1, y: 1, color: '#f00', frameNumber: 3 }]],
    where: [3],
  },
  palette_variation: {
    frames: SWAY,
    edits: [
      [
        'set_pixels',
        {
          frameNumber: 2,
          pixels: [1, 2, 3, 4, 5].map((n) => ({ x: 6 + (n % 4), y: 6 + (n >> 2), color: `#00${n}` })),
        },
      ],
    ],
    where: [2],
  },
  rigid_region_instability: {
    frames: SWAY.slice(0, 2),
    args: { ...ONCE, rigidRegions: [{ id: 'head', x: 5, y: 6, width: 4, height: 2 }] },
    where: [1, 2],
  },
  contact_point_displacement: {
    frames: SWAY,
    args: { contactPoints: [{ id: 'foot', positions: track, maxDisplacement: 2 }] },
    where: [1, 2],
  },
  loop_continuity_mismatch: { frames: [3, 4, 5, 6, 7, 8].map((x) => at(x)), where: [6, 1] },
  duration_inconsistency: {
    frames: SWAY,
    edits: [['set_frame_duration', { frameNumber: 3, durationMs: 900 }]],
    where: [3],
  },
  anomalous_cel_position_jump: { frames: [at(0), at(12)], args: ONCE, where: [1, 2] },
};

test.each(Object.entries(FAULTS))(
  '%s is found, with its frames and a marked picture',
  async (ruleId, { frames, args, edits, where }) => {
    await animate(studio, frames);
    if (edits) await studio.edits(...edits);
    const { data, images } = await studio.agent.send('analyze_animation_temporal', args);
    const { severity, method } = TEMPORAL_RULES[ruleId];
    expect(data.findings.filter((finding) => finding.ruleId === ruleId)).toMatchObject([
      { affectedFrames: where, severity, method },
    ]);
    expect(images).toHaveLength(1);
  },
);

test('a track that leaves the animation is refused', async () => {
  await start(['R']);
  expect(
    await refused('analyze_animation_temporal', { contactPoints: [{ id: 'foot', positions: track }] }),
  ).toBe('invalid_arguments');
});

test('a step of a pixel between large ones is noted as a stutter', async () => {
  await animate(studio, [at(2), at(4), at(4).with(6, '....BRRR........'), at(6)]);
  const { findings } = await call('analyze_animation_temporal', ONCE);
  expect(findings).toMatchObject([
    { ruleId: 'unexpected_duplicate_frame', severity: 'info', affectedFrames: [2, 3] },
  ]);
  expect(rowsOf(await picture('get_canvas', { frameNumber: 1 }))).toEqual(at(2));
});
