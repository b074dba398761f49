import { expect, test } from 'vitest';
import { animate, block } from '../../test-support/figures';
import { connectAgent } from '../../test-support/fixtures';
import { rowsReadBy } from '../../test-support/inks';
import { CONFIRM, SpriteAgent } from '../../test-support/sprite-agent';

const studio = new SpriteAgent();
const { call, refused, start, rows, seen, paint } = studio;
const SPECKED = block([12, 12], 4, 4, 6).with(1, '.B..........');
const rulesFound = async (args = {}) => (await call('lint_pixel_art', args)).findings.map(({ rule }) => rule);

test('a flat patch is no fault, and a speck and a gap in the outline are marked', async () => {
  await start(block([12, 12], 2, 2, 8));
  expect(await rulesFound()).toEqual([]);
  await start([
    '..........',
    '.KKKKKKK..',
    '.KRRRRRK..',
    '.KRRRRRK.B',
    '.KRRRRRK..',
    '.KRRRRRK..',
    '.KKK.KKK..',
    '..........',
  ]);
  const { data, images } = await studio.agent.send('lint_pixel_art');
  expect(data.findings).toMatchObject([
    { rule: 'orphan_pixel', x: 9, y: 3 },
    { rule: 'broken_outline', severity: 'warning' },
  ]);
  expect(images).toHaveLength(1);
  expect(await call('lint_pixel_art', { maxFindings: 1 })).toMatchObject({
    summary: { total: 2 },
    nextOffset: 1,
  });
});

test('a waiver silences only what it matches, follows its frame, and can be dropped', async () => {
  await animate(studio, [SPECKED, SPECKED]);
  await call('create_tag', { name: 'both', fromFrame: 1, toFrame: 2 });
  expect((await call('lint_pixel_art', { tagName: 'both' })).findings).toMatchObject([
    { frameNumber: 1 },
    { frameNumber: 2 },
  ]);
  const waiver = { rule: 'orphan_pixel', reason: 'A firefly', frameNumber: 1 };
  await call('add_lint_waiver', { ...waiver, x: 5, y: 5 });
  expect(await rulesFound({ frameNumber: 1 })).toEqual(['orphan_pixel']);
  const { id } = await call('add_lint_waiver', { ...waiver, x: 1, y: 1 });
  await call('move_frame', { fromFrame: 1, toFrame: 2 });
  expect(await call('lint_pixel_art', { frameNumber: 2 })).toMatchObject({ findings: [], suppressed: 1 });
  expect(await rulesFound({ frameNumber: 1 })).toEqual(['orphan_pixel']);
  expect((await call('list_lint_waivers')).waivers[1]).toMatchObject({
    id,
    reason: 'A firefly',
    frameNumber: 2,
  });
  await call('delete_lint_waiver', { waiverId: id, ...CONFIRM });
  expect(await rulesFound({ frameNumber: 2 })).toEqual(['orphan_pixel']);
  expect(await refused('delete_lint_waiver', { waiverId: id, ...CONFIRM })).toBe('not_found');
});

test('a checkpoint is compared, and restored on every layer as one undo step', async () => {
  await start(['RR.']);
  await call('create_layer', { name: 'top' });
  await paint(['..G']);
  const { id: checkpointId } = await call('create_review_checkpoint', { label: 'before the hat' });
  await studio.edits(
    ['delete_layer', { name: 'top', ...CONFIRM }],
    ['create_layer', { name: 'hat' }],
    ['set_pixel', { x: 0, y: 0, color: '#00f' }],
  );
  expect(await call('compare_review_checkpoint', { checkpointId })).toMatchObject({ changedPixels: 2 });
  expect(await call('restore_review_checkpoint', { checkpointId })).toMatchObject({ exact: true });
  expect([await seen(), await rows({ layerName: 'top' })]).toEqual([['RRG'], ['..G']]);
  await call('undo');
  expect(await seen()).toEqual(['BR.']);
  await call('resize_canvas', { width: 5, height: 1 });
  expect(await refused('compare_review_checkpoint', { checkpointId })).toBe('wrong_size');
  await call('delete_review_checkpoint', { checkpointId, ...CONFIRM });
  expect((await call('list_review_checkpoints')).checkpoints).toEqual([]);
  expect(await refused('compare_review_checkpoint', { checkpointId: '../about' })).toBe('not_found');
});

test('checkpoints and waivers outlive saving, closing and the connection', async () => {
  await start(SPECKED);
  const { id: checkpointId } = await call('create_review_checkpoint', { label: 'first' });
  await call('add_lint_waiver', { rule: 'orphan_pixel', reason: 'A firefly', frameNumber: 1 });
  await call('set_pixel', { x: 4, y: 4, color: '#0000' });
  await call('save_sprite_as', { filePath: 'kept.aseprite' });
  await call('close_sprite');
  const later = await connectAgent(studio.sandbox);
  await later.call('open_sprite', { filePath: 'kept.aseprite' });
  expect((await later.call('list_review_checkpoints')).checkpoints).toMatchObject([
    { label: 'first', frameNumber: 1 },
  ]);
  await later.call('restore_review_checkpoint', { checkpointId });
  expect([await rowsReadBy(later), (await later.call('lint_pixel_art')).suppressed]).toEqual([SPECKED, 1]);
});

test('the palette is analysed as the eye sees it', async () => {
  await start(['RRR.']);
  await call('set_pixel', { x: 3, y: 0, color: '#FE0101' });
  expect(await call('analyze_palette')).toMatchObject({
    colors: [
      { hex: '#FF0000FF', count: 3 },
      { hex: '#FE0101FF', count: 1 },
    ],
    nearDuplicates: [{ colorA: '#FF0000FF', colorB: '#FE0101FF' }],
    inferredHarmony: 'monochromatic',
  });
  for (const [row, harmony] of Object.entries({ RGB: 'triadic', KW: 'achromatic' })) {
    await start([row]);
    expect((await call('analyze_palette')).inferredHarmony).toBe(harmony);
  }
  const { match, alternatives } = await call('find_perceptual_palette_color', { color: '#e11' });
  expect([match.hex, alternatives.length, alternatives[0].distance > match.distance]).toEqual([
    '#FF0000FF',
    4,
    true,
  ]);
});

test('a ramp has even lightness and a shifted hue', async () => {
  const ramp = { baseColor: '#f00', steps: 3, shadowLightness: 0.25, highlightLightness: 0.75 };
  expect((await call('generate_palette_ramp', { ...ramp, hueShift: 0 })).colors).toEqual([
    '#800000FF',
    '#FF0000FF',
    '#FF8080FF',
  ]);
  expect((await call('generate_palette_ramp', { ...ramp, hueShift: 60 })).colors).toEqual([
    '#800080FF',
    '#FF0000FF',
    '#FFFF80FF',
  ]);
  expect(await refused('generate_palette_ramp', { ...ramp, shadowLightness: 0.9 })).toBe('invalid_arguments');
});

test('dither lines up with the canvas, shows itself, and goes in a batch', async () => {
  await start(['....', '....']);
  const dither = { colorA: '#000', colorB: '#fff', matrixSize: 2 };
  await studio.picture('apply_ordered_dither', {
    ...dither,
    region: { x: 1, y: -5, width: 999, height: 999 },
  });
  expect(await rows()).toEqual(['.KWK', '.WKW']);
  await studio.edits([
    'apply_ordered_dither',
    { ...dither, amount: 0.25, region: { x: 0, y: 0, width: 4, height: 2 } },
  ]);
  expect(await rows()).toEqual(['WKWK', 'KKKK']);
});
