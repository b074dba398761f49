// Analyses and previews over MCP, of an animation of 64 frames and of one ten times as long.
import { spriteOfPictures } from '../src-core/editing/pictures';
import { writeAseprite } from '../src-core/formats/aseprite/write';
import { type Bitmap, createBitmap } from '../src-core/pixels/bitmap';
import { fillRect } from '../src-core/pixels/draw';
import { nodeZlib } from '../src-main/engine/images/zlib';
import { nodeLaunch, TestAgent } from '../test-support/agent';
import { Sandbox } from '../test-support/sandbox';
import { type Figure, medians, wallOf } from './measure';

const SIDE = 128;
const [SHORT, LONG] = [64, 640];
const TARGET_MS = 150;
/** Of ten times the short one's time. */
const LINEAR_WITHIN = 1.25;
const WALK = { action: 'walk', directions: 4, fps: 10 };

/** A figure of many small patches that fills two thirds of the canvas, and is different in each frame. */
function poseAt(frame: number): Bitmap {
  const picture = createBitmap(SIDE, SIDE);
  for (let y = 8; y < SIDE - 8; y += 3) {
    const sway = Math.round(10 * Math.sin(frame / 3 + y / 40));
    for (let x = 16; x < SIDE - 16; x += 4) {
      const shade = (x * 7 + y * y + (y > 100 ? frame : 0)) % 24;
      fillRect(picture, { x: x + sway, y, width: 4, height: 3 }, [
        shade * 10,
        240 - shade * 9,
        (shade * 53) % 256,
      ]);
    }
  }
  return picture;
}

function jobsFor(frames: number): [string, object][] {
  return [
    ['render_animation_preview', {}],
    ['get_filmstrip', {}],
    ['analyze_animation_temporal', {}],
    ['analyze_directional_animation', { ...WALK, frames: Math.min(frames / WALK.directions, 48) }],
    ['validate_animation_completion', {}],
    ['inspect_animation', {}],
    ['get_onion_skin', {}],
    ['lint_pixel_art', {}],
  ];
}

async function timesFor(frames: number, sandbox: Sandbox, agent: TestAgent): Promise<number[]> {
  const sprite = spriteOfPictures(
    Array.from({ length: frames }, (_, frame) => ({ picture: poseAt(frame), duration: 100 })),
  );
  await agent.call('open_sprite', {
    filePath: sandbox.write(`${frames}.aseprite`, writeAseprite(sprite, nodeZlib)),
  });
  const each = frames / WALK.directions;
  for (const [index, side] of ['n', 'e', 's', 'w'].entries())
    await agent.call('create_tag', {
      name: `walk_${side}`,
      fromFrame: index * each + 1,
      toFrame: (index + 1) * each,
    });
  await agent.call('create_animation_workflow', { name: 'All', authorId: 'bench', targetSelection: {} });
  return medians(5, ...jobsFor(frames).map((job) => () => wallOf(() => agent.call(...job))));
}

export async function craft(): Promise<Figure[]> {
  const sandbox = new Sandbox();
  const agent = await TestAgent.start(nodeLaunch(sandbox.root));
  const short = await timesFor(SHORT, sandbox, agent);
  const long = await timesFor(LONG, sandbox, agent);
  const tween = { fromFrame: 1, toFrame: 4, inBetweenFrames: 2 };
  const [tweened] = await medians(3, () => wallOf(() => agent.call('create_pixel_art_tween', tween)));
  await agent.close();
  sandbox.remove();
  return [
    ...jobsFor(SHORT).flatMap(([name], index): Figure[] => [
      { what: `${name}, ${SHORT} frames of ${SIDE} px`, measured: short[index], target: TARGET_MS },
      {
        what: `  and ${LONG} frames, against ten times that`,
        measured: long[index],
        floor: (short[index] * LONG) / SHORT,
        target: LINEAR_WITHIN,
      },
    ]),
    { what: `Two in-betweens of ${SIDE} px`, measured: tweened },
  ];
}
