import { describe, expect, it } from 'vitest';
import { ARRANGEMENTS, generateSheet } from '../../test-support/sheets/generate';
import { ellipse, rect, stroke } from '../../test-support/sheets/svg';
import { cutSketch, pawn, runTrial, sketch } from '../../test-support/sheets/trial';
import { separatePoses } from './separate';

const CELL = 220;

describe('poses', () => {
  describe.each(['magenta', 'alpha'] as const)('on %s', (backdrop) => {
    it.each(ARRANGEMENTS)('gives every part to its pose, in reading order: %s', async (arrangement) => {
      const { faults } = await runTrial({ seed: 11, backdrop, arrangement, rows: [4, 3], cell: CELL });
      expect(faults).toEqual([]);
    });
  });

  it('keeps sparks with the pose that they are near, across the line of an even grid', async () => {
    const sparks = [165, 185, 205].map((x) => ellipse(x, 120, 4, 4, '#ffb81f'));
    const cut = cutSketch(await sketch('#0f0', pawn(110), pawn(320), pawn(500), ...sparks), 3);
    expect([165, 185, 205].map((x) => cut.ownerAt(x, 120))).toEqual([1, 1, 1]);
  });

  it('counts the first spark of an explosion, however small', async () => {
    const blast = (x: number, radius: number) =>
      ellipse(x, 150, radius, radius, '#ff9a1a') + ellipse(x, 150, radius / 3, radius / 3, '#ffe9a0');
    const cut = cutSketch(
      await sketch('#f0f', blast(140, 8), blast(290, 85), blast(480, 90)),
      3,
      {},
      'effect',
    );
    expect([140, 290, 480].map((x) => cut.ownerAt(x, 150))).toEqual([1, 2, 3]);
  });

  it('says where it cut poses apart', async () => {
    const { cut, sheet } = await runTrial({
      seed: 12,
      backdrop: 'green',
      arrangement: 'fused',
      rows: [4],
      cell: CELL,
    });
    expect(cut.doubts).toHaveLength(1);
    expect(cut.doubts[0].message).toContain('cut apart');
    expect(cut.doubts[0].area!.x).toBeGreaterThan(sheet.centres[0].x);
    expect(cut.doubts[0].area!.x).toBeLessThan(sheet.centres[1].x);
  });

  it("says which pose touches the picture's edge", async () => {
    const { doubts, poses } = cutSketch(await sketch('#0f0', pawn(150), pawn(360), pawn(570)), 3);
    expect(doubts).toEqual([{ message: expect.stringContaining('Pose 3 touches'), area: poses[2].bounds }]);
  });

  it('has no doubts about a clean sheet', async () => {
    expect(cutSketch(await sketch('#0f0', pawn(100), pawn(300), pawn(500)), 3).doubts).toEqual([]);
  });
});

describe('counts', () => {
  it.each(ARRANGEMENTS)('finds the true number whatever was declared: %s', async (arrangement) => {
    const { picture, assetType } = await generateSheet({
      seed: 13,
      backdrop: 'green',
      arrangement,
      rows: [3, 3],
      cell: CELL,
    });
    const found = [1, 5, 7, 12].map(
      (expected) => separatePoses(picture, { expected, assetType }).poses.length,
    );
    expect(found).toEqual([6, 6, 6, 6]);
  });

  it('does not split an arch to make up the number', async () => {
    const arch =
      rect(440, 90, 40, 140, '#777') + rect(530, 90, 40, 140, '#777') + stroke('M460 95H550', '#777', 14);
    expect(cutSketch(await sketch('#0f0', pawn(100), pawn(300), arch), 4).poses).toHaveLength(3);
  });

  it('does not merge two unlike figures to make up the number', async () => {
    const picture = await sketch('#0f0', pawn(150), ellipse(450, 160, 45, 75, '#c03020'));
    expect(cutSketch(picture, 1).poses).toHaveLength(2);
  });

  it('finds none on an empty screen', async () => {
    expect(cutSketch(await sketch('#0f0'), 4).poses).toEqual([]);
  });
});

it('a large drop amid the spray of a splash is no pose of its own', async () => {
  const spray = [60, 90, 120, 150].map((y) => ellipse(280, y, 9, 12, '#39f'));
  const splash = [ellipse(300, 200, 55, 25, '#39f'), ellipse(333, 90, 16, 24, '#39f'), ...spray];
  const others = [ellipse(130, 200, 40, 25, '#852'), ellipse(470, 170, 30, 35, '#fc2')];
  const cut = cutSketch(await sketch('#f0f', ...splash, ...others), 3, {}, 'effect');
  expect([cut.poses.length, cut.ownerAt(333, 90)]).toEqual([3, 2]);
});
