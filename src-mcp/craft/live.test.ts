import { expect, test } from 'vitest';
import { connectAgent } from '../../test-support/fixtures';
import { rowsOf } from '../../test-support/inks';
import { CONFIRM, SpriteAgent } from '../../test-support/sprite-agent';

const studio = new SpriteAgent();
const { call, refused, start, rows, picture } = studio;
const dot = (x: number, color = '#f00') => ({ x, y: 0, color });
const begin = (stage: string, more = {}) =>
  call('begin_live_painting_stage', { stage, description: `The ${stage}`, ...more });

async function paintStage(stage: string, ...dots: object[]) {
  await begin(stage);
  for (const each of dots) await call('set_pixel', each);
  return call('complete_live_painting_stage');
}

test('a run goes through its stages in order, and keeps a snapshot of each', async () => {
  await start(['W...']);
  expect(await call('get_live_painting_status')).toMatchObject({ active: false });
  const { initialSnapshotId } = await call('start_live_painting', {
    title: 'Dots',
    stages: ['line', 'sketch'],
  });
  expect(await refused('start_live_painting', { title: 'Another' })).toBe('already_exists');
  expect(await refused('set_pixel', dot(1))).toBe('not_allowed');
  expect(await refused('begin_live_painting_stage', { stage: 'sketch', description: 'Too early' })).toBe(
    'invalid_arguments',
  );
  await begin('line');
  expect(await refused('complete_live_painting_stage')).toBe('invalid_arguments');
  await call('set_pixel', dot(1));
  expect(await refused('undo')).toBe('not_allowed');
  const { snapshotId, nextStage } = await call('complete_live_painting_stage');
  expect([nextStage, await refused('finish_live_painting')]).toEqual(['sketch', 'invalid_arguments']);
  await paintStage('sketch', dot(2, '#0f0'), dot(3, '#00f'));
  expect(await call('finish_live_painting')).toMatchObject({
    state: 'completed',
    completedStages: ['line', 'sketch'],
  });

  const { snapshots } = await call('list_live_painting_snapshots');
  expect(snapshots).toMatchObject([
    { id: initialSnapshotId },
    { id: snapshotId, description: 'The line' },
    { stage: 'sketch' },
  ]);
  const colours = (bitmap) =>
    rowsOf(bitmap).map((row) => row.replaceAll(/[^RGB]/g, '').replaceAll(/(.)\1+/g, '$1'));
  expect(colours(await picture('get_live_painting_snapshot', { snapshotId }))[0]).toBe('R');
  expect(
    colours(await picture('render_live_painting_replay', { columns: 1 })).filter(
      (row, y, all) => row && row !== all[y - 1],
    ),
  ).toEqual(['R', 'RGB']);
  expect((await call('set_pixel', dot(0))).changed).toBe(true);
});

test("a pause holds the painter's edits and nobody else's, and speed is advice", async () => {
  await start(['....']);
  await call('start_live_painting', { title: 'Dots', commentaryMode: true });
  expect(await refused('begin_live_painting_stage', { stage: 'sketch', description: 'Mute' })).toBe(
    'invalid_arguments',
  );
  await begin('sketch', { comment: 'Loosely' });
  await call('pause_live_painting');
  expect(await refused('set_pixel', dot(0))).toBe('paused');
  await (await connectAgent(studio.sandbox, {}, 'other')).call('set_pixel', dot(3));
  await call('continue_live_painting');
  await call('set_pixel', dot(0));
  expect(await call('set_live_painting_speed', { speed: 'slow' })).toMatchObject({
    recommendedDelayMs: 900,
    openStage: 'sketch',
  });
  expect(await call('cancel_live_painting', CONFIRM)).toMatchObject({ state: 'cancelled' });
  expect([await rows(), await refused('continue_live_painting')]).toEqual([['R..R'], 'not_allowed']);
});

test("undoing a stage reverts all of it and nothing else, or nothing when another's work is on it", async () => {
  await start(['W...']);
  const other = await connectAgent(studio.sandbox, {}, 'other');
  await call('start_live_painting', { title: 'Dots' });
  await paintStage('sketch', dot(0), dot(1));
  await paintStage('blocks', dot(1, '#0f0'), dot(2, '#0f0'));
  await other.call('set_pixel', dot(3, '#00f'));
  expect(await call('undo_live_painting_stage', CONFIRM)).toMatchObject({ nextStage: 'blocks' });
  expect([await rows(), (await call('list_live_painting_snapshots')).snapshots.length]).toEqual([
    ['RR.B'],
    2,
  ]);
  await other.call('set_pixel', dot(0, '#00f'));
  expect(await refused('undo_live_painting_stage', CONFIRM)).toBe('overlapping_work');
  expect(await rows()).toEqual(['BR.B']);
});
