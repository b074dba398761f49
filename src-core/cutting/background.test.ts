import { describe, expect, it } from 'vitest';
import { loadSharp } from '../../src-main/engine/images/sharp';
import { reassemble } from '../../test-support/sheets/judge';
import { BACKDROP_NAMES, CLUTTER_NAMES, mixedRecipe } from '../../test-support/sheets/recipes';
import { ellipse, glow, lettering, rect, render, stroke } from '../../test-support/sheets/svg';
import { cutSketch, pawn, runTrial, sketch } from '../../test-support/sheets/trial';

const SMALL = { rows: [2, 2], cell: 240 };
const PAWNS = [pawn(100), pawn(300), pawn(500)];
const EDGED = 'stroke="#1d1626" stroke-width="3"';

describe('backgrounds', () => {
  it.each(BACKDROP_NAMES)(
    'lifts poses off %s, with their eyes and gems but not the gaps under their arms',
    async (backdrop) => {
      const { faults, recoloured } = await runTrial({ ...SMALL, seed: 1, backdrop });
      expect(faults).toEqual([]);
      expect(recoloured).toBe(0);
    },
  );

  it.each(['green', 'magenta', 'white', 'dull green', 'checkerboard'] as const)(
    'copes with JPEG noise on %s',
    async (backdrop) => {
      expect((await runTrial({ ...SMALL, seed: 2, backdrop, jpeg: 80 })).faults).toEqual([]);
    },
  );

  it.each([50076, 50138, 50153, 50201, 50216])(
    'tells gaps from eyes amid the ringing of sheet %i',
    async (seed) => {
      const { faults } = await runTrial(mixedRecipe(seed));
      expect(faults.filter((fault) => /pocket|part/.test(fault))).toEqual([]);
    },
  );

  it.each([
    ['a steel blade whose lower outline looks like a floor', 50011],
    ['a steel blade that compression has greyed', 51224],
    ['a gap that lies within one smeared square', 50392],
    ['thin lines that take the tone of each square', 52363],
  ])('is not misled on a checkerboard by %s', async (_, seed) => {
    expect((await runTrial(mixedRecipe(seed))).faults).toEqual([]);
  });

  describe.each(['green', 'white'] as const)('on %s', (backdrop) => {
    it.each(CLUTTER_NAMES)('leaves out %s', async (clutter) => {
      expect((await runTrial({ ...SMALL, seed: 3, backdrop, clutter: [clutter] })).faults).toEqual([]);
    });
  });

  it('reports the colour that was painted', async () => {
    expect(cutSketch(await sketch('#55a855', ...PAWNS), 3).key).toEqual([0x55, 0xa8, 0x55]);
    expect(cutSketch(await sketch('none', ...PAWNS), 3).key).toBeNull();
  });

  it('is not misled by a few clear pixels in a painted background', async () => {
    const picture = await sketch('#d8d0c0', ...PAWNS);
    picture.data.fill(0, 0, 40);
    expect(cutSketch(picture, 3).poses).toHaveLength(3);
  });

  it('mends a pose where a line was drawn over it', async () => {
    const cut = cutSketch(await sketch('#fff', ...PAWNS, rect(0, 180, 600, 3, '#c00')), 3);
    expect(cut.pixelAt(300, 181)).toEqual([0x2f, 0x5f, 0xc0, 255]);
    expect(cut.ownerAt(200, 181)).toBe(0);
  });

  it('clears a soft stain that lies against a pose', async () => {
    const stain = `<g opacity="0.09">${glow('stain', 300, 170, 130, '#000')}</g>`;
    const cut = cutSketch(await sketch('#d8d0c0', stain, ...PAWNS), 3);
    expect(cut.pixelAt(350, 175)[3]).toBeLessThan(40);
    expect(cut.pixelAt(330, 175)).toEqual([0x2f, 0x5f, 0xc0, 255]);
  });

  it('keeps a green gem on green, and a pink figure on red', async () => {
    const gem = cutSketch(await sketch('#0f0', ...PAWNS, ellipse(300, 170, 12, 14, '#20b838', EDGED)), 3);
    expect(gem.pixelAt(300, 170)).toEqual([0x20, 0xb8, 0x38, 255]);
    const pink = cutSketch(await sketch('#f00', pawn(150, '#f08c8c'), pawn(450, '#f08c8c')), 2);
    expect(pink.pixelAt(150, 175)).toEqual([0xf0, 0x8c, 0x8c, 255]);
  });

  it('opens a pocket that a pale slash closes in', async () => {
    const slash = stroke('M325 75Q440 130 335 205', '#78d0a0', 8);
    const cut = cutSketch(await sketch('#3fae5a', slash, ...PAWNS), 3);
    expect([cut.ownerAt(355, 130), cut.ownerAt(385, 135)]).toEqual([0, 2]);
  });

  it('opens a slit in which the screen is blurred with the outlines', async () => {
    const cut = cutSketch(await sketch('#f0f', ...PAWNS, stroke('M300 150V200', '#e414e0', 3)), 3);
    expect(cut.pixelAt(300, 175)[3]).toBeLessThan(64);
  });

  it('opens a small gap between white edges, but keeps a small bright gem', async () => {
    const gap = ellipse(300, 175, 9, 9, '#fff') + glow('gap', 300, 175, 8, '#f040ec');
    const gem = ellipse(100, 175, 5, 5, '#ff50ff', EDGED);
    const cut = cutSketch(await sketch('#f0f', ...PAWNS, gap, gem), 3);
    expect(cut.pixelAt(300, 175)[3]).toBeLessThan(100);
    expect(cut.pixelAt(100, 175)).toEqual([255, 0x50, 255, 255]);
  });

  it('clears a corner sparkle that touches a pose, but keeps a solid star there', async () => {
    const star = (fill: string) =>
      `<path d="M0 -1Q0.3 -0.3 1 0Q0.3 0.3 0 1Q-0.3 0.3 -1 0Q-0.3 -0.3 0 -1" fill="${fill}" transform="translate(544 244) scale(24)"/>`;
    const poses = [pawn(100), pawn(300), `<g transform="translate(0 50)">${pawn(484)}</g>`];
    const stamped = cutSketch(await sketch('#c040a0', ...poses, star('#ffffff80')), 3);
    expect([stamped.ownerAt(544, 244), stamped.ownerAt(563, 244), stamped.ownerAt(510, 244)]).toEqual([
      0, 0, 3,
    ]);
    expect(cutSketch(await sketch('#c040a0', ...poses, star('#fff')), 3).ownerAt(544, 244)).toBe(3);
  });

  it('keeps the glint in the eye of a white figure on white', async () => {
    const ghost = (x: number) =>
      ellipse(x, 150, 70, 110, '#f4fcfc', EDGED) +
      ellipse(x, 110, 14, 18, '#223') +
      ellipse(x - 4, 104, 4, 4, '#fff');
    expect(cutSketch(await sketch('#fff', ghost(150), ghost(450)), 2).pixelAt(146, 104)).toEqual([
      255, 255, 255, 255,
    ]);
  });

  it('keeps an oblong glint low in a dark face on white', async () => {
    const beetle = (x: number) => ellipse(x, 150, 70, 120, '#402820') + rect(x + 36, 145, 5, 8, '#fff');
    expect(cutSketch(await sketch('#fff', beetle(150), beetle(450)), 2).ownerAt(188, 149)).toBe(1);
  });

  it('keeps a white blade whose pixel outline leaks', async () => {
    const side = (x: number) =>
      Array.from({ length: 20 }, (_, step) => rect(x + 4 * step, 100 + 9 * step, 3, 8, '#111')).join('');
    const ends = rect(300, 97, 23, 3, '#111') + rect(376, 279, 23, 3, '#111');
    const picture = await render(
      600,
      600,
      rect(0, 0, 600, 600, '#fff') + side(300) + side(320) + ends + pawn(258),
    );
    expect(cutSketch(picture, 1).pixelAt(352, 194)).toEqual([255, 255, 255, 255]);
  });

  it('leaves out a black shadow under a jump, but not a black hat in the air', async () => {
    const ovals = [ellipse(300, 260, 35, 6, '#000'), ellipse(500, 52, 35, 6, '#000')];
    const cut = cutSketch(await sketch('#fff', ...PAWNS, ...ovals), 3);
    expect([cut.ownerAt(300, 260), cut.ownerAt(500, 52)]).toEqual([0, 3]);
  });

  it('leaves no crumbs of boxes with rounded corners', async () => {
    const boxes = [100, 300, 500].map(
      (x) =>
        `<rect x="${x - 85}" y="30" width="170" height="230" rx="14" fill="none" stroke="#fff" stroke-width="2"/>`,
    );
    const { poses } = cutSketch(await sketch('none', ...PAWNS, ...boxes), 3);
    expect(poses.map(({ bounds }) => bounds.width)).toEqual([88, 88, 88]);
  });

  it('joins a head and a body that a black background has parted', async () => {
    const parted = [100, 300, 500].map(
      (x) => rect(x - 45, 60, 90, 80, '#e8a') + rect(x - 45, 145, 90, 80, '#e8a'),
    );
    expect(cutSketch(await sketch('#000', ...parted), 3).poses.map(({ bounds }) => bounds.height)).toEqual([
      165, 165, 165,
    ]);
  });

  it('opens a small gap on black where outlines show, but keeps a black button', async () => {
    const gap = `<path d="M275 180l9 -5v12z" fill="#000" stroke="#1d1626" stroke-width="8" paint-order="stroke"/>`;
    const cut = cutSketch(await sketch('#000', ...PAWNS, gap, rect(478, 178, 5, 8, '#000')), 3);
    expect([cut.ownerAt(281, 180), cut.ownerAt(480, 182)]).toEqual([0, 3]);
  });

  it('leaves out the dash in a title', async () => {
    const word = (text: string, x: number) => lettering(text, { x, y: 14 }, 16, '#111');
    const title = word('WALK', 222) + rect(291, 21, 9, 3, '#111') + word('FRAME', 318);
    expect(cutSketch(await sketch('#0f0', ...PAWNS, title), 3).ownerAt(295, 22)).toBe(0);
  });

  it('opens a gap between legs that narrows into a blurred slit', async () => {
    const legs = (x: number) =>
      rect(x - 40, 40, 80, 200, '#402820') +
      rect(x - 2, 190, 4, 12, '#fff') +
      rect(x - 2, 202, 4, 10, '#c8c4c4');
    expect(cutSketch(await sketch('#fff', legs(150), legs(450)), 2).pixelAt(150, 195)[3]).toBe(0);
  });

  it('keeps a spark that flies past a title', async () => {
    const title = lettering('WALK', { x: 260, y: 14 }, 16, '#111') + ellipse(300, 35, 2, 2, '#f90');
    const cut = cutSketch(await sketch('#0f0', ...PAWNS, title), 3);
    expect(cut.ownerAt(300, 35)).toBe(2);
    expect(cut.poses[1].bounds.y).toBeGreaterThan(31);
  });

  it('opens a large gap whose soft outline has the hue of the screen', async () => {
    const blur = '<filter id="soft"><feGaussianBlur stdDeviation="3.5"/></filter>';
    const ring = ellipse(300, 150, 90, 90, 'none', 'stroke="#111" stroke-width="40" filter="url(#soft)"');
    expect(cutSketch(await sketch('#f00', blur, ring), 1).ownerAt(300, 150)).toBe(0);
  });

  it.each(['#aab6c8', '#f4f4f4'])('keeps a row of level blades in %s that join the poses', async (steel) => {
    const blades = [100, 300, 500].map(
      (x) => `<rect x="${x - 100}" y="170" width="200" height="8" fill="${steel}" ${EDGED}/>`,
    );
    const cut = cutSketch(await sketch('#55a855', ...blades, ...PAWNS), 3);
    expect([cut.ownerAt(20, 174), cut.ownerAt(580, 174)]).toEqual([1, 3]);
  });

  it('clears a smeared gap and a shadow that the squares show through, but keeps even grey paint', async () => {
    const squares = `<pattern id="squares" width="12" height="12" patternUnits="userSpaceOnUse"><path d="M0 0h6v6h6v6h-6v-6h-6z" fill="#8e8e8e"/></pattern>`;
    const board = squares + rect(0, 0, 600, 300, 'url(#squares)');
    const shadow = ellipse(100, 228, 60, 12, '#000', 'opacity="0.35"');
    const smear = ellipse(320, 160, 80, 80, '#a9a9a9', 'opacity="0.6"');
    const arm = stroke('M325 130L385 165L330 210', '#1d1626', 12);
    const plate = ellipse(500, 185, 14, 9, '#a9a9a9', EDGED);
    const cut = cutSketch(await sketch('#c4c4c4', board, shadow, smear, arm, ...PAWNS, plate), 3);
    expect(cut.ownerAt(500, 185)).toBe(3);
    expect(cut.ownerAt(355, 168)).toBe(0);
    expect(cut.poses[0].bounds.width).toBeLessThan(92);
  });

  it('warns that a black background may have taken outlines', async () => {
    const { doubts } = cutSketch(await sketch('#000', ...PAWNS), 3);
    expect(doubts.map(({ message }) => message)).toEqual([expect.stringContaining('black outlines')]);
  });
});

describe('edges', () => {
  it.each(['green', 'magenta', 'white', 'teal'] as const)(
    'recovers soft alpha without a fringe on %s',
    async (backdrop) => {
      const { alphaError, fringe } = await runTrial({ ...SMALL, seed: 4, backdrop });
      expect(alphaError).toBeLessThan(0.08);
      expect(fringe).toBeLessThan(12);
    },
  );

  it('leaves no pale fleck against an outline, but keeps a grey blade that has none', async () => {
    const fleck = rect(343, 172, 4, 4, '#c4c0c0');
    const blade = rect(143, 160, 40, 12, '#c4c0c0');
    const cut = cutSketch(await sketch('#fff', fleck, blade, ...PAWNS), 3);
    const [red, , , alpha] = cut.pixelAt(346, 174);
    expect((red * alpha) / 255).toBeLessThan(20);
    expect(cut.pixelAt(170, 166)).toEqual([0xc4, 0xc0, 0xc0, 255]);
  });

  it('hides no colour in clear pixels', async () => {
    const { cut } = await runTrial({
      ...SMALL,
      seed: 5,
      backdrop: 'magenta',
      arrangement: 'glows',
      jpeg: 85,
    });
    const clear = cut.poses.flatMap(({ pixels }) =>
      [...new Uint32Array(pixels.data.buffer)].filter((pixel) => pixel >>> 24 === 0),
    );
    expect(new Set(clear)).toEqual(new Set([0]));
  });

  it('leaves no magenta rim on a blurred JPEG', async () => {
    const { width, height, data } = await sketch('#f0f', ...PAWNS);
    const sharp = loadSharp();
    const jpeg = await sharp(data, { raw: { width, height, channels: 4 } })
      .blur(0.8)
      .jpeg({ quality: 75 })
      .toBuffer();
    const picture = { width, height, data: await sharp(jpeg).ensureAlpha().raw().toBuffer() };
    const result = reassemble(cutSketch(picture, 3), width, height).data;
    let strongest = 0;
    for (let at = 0; at < result.length; at += 4) {
      const [red, green, blue, alpha] = result.subarray(at, at + 4);
      strongest = Math.max(strongest, ((Math.min(red, blue) - green) * alpha) / 255);
    }
    expect(strongest).toBeLessThan(40);
  });

  it.each(['#0f0', '#f0f', '#000'])(
    'keeps a glow translucent on %s, and unmixes the screen from it',
    async (screen) => {
      const cut = cutSketch(await sketch(screen, ...PAWNS, glow('glow', 385, 110, 48, '#ffd040')), 3);
      const [core, middle, rim] = [385, 412, 423].map((x) => cut.pixelAt(x, 110));
      expect(core[3]).toBeGreaterThan(240);
      expect(middle[3]).toBeGreaterThan(100);
      expect(middle[3]).toBeLessThan(200);
      expect(rim[3]).toBeLessThan(middle[3] - 40);
      expect(middle[0]).toBeGreaterThan(middle[2] + 60);
      expect(middle[1]).toBeGreaterThan(middle[2]);
    },
  );

  it('reads an effect on black as light, so that its dim parts are not black smears', async () => {
    const sparks = [150, 450].map(
      (x) => ellipse(x, 150, 60, 60, '#301860') + ellipse(x, 150, 55, 30, '#80f'),
    );
    const [, , blue, alpha] = cutSketch(await sketch('#000', ...sparks), 2, {}, 'effect').pixelAt(150, 105);
    expect(alpha).toBeLessThan(128);
    expect((blue * alpha) / 255).toBeCloseTo(0x60, -1);
  });
});
