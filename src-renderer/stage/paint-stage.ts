import { drawFrame } from './performer';
import type { Puppet } from './puppet';

/** In fractions of the stage's height. */
const FLOOR = { horizon: 0.7, back: 0.8, front: 0.94 };
const PERFORMER_HEIGHT = 0.82;
const LARGEST_SMOOTH_ZOOM = 2;
const TILE = 72;
const COLOURS = { sky: ['#232a45', '#46537f'], floor: '#2c3350', seam: '#39416a', event: '#ffd98a' };

function paintScenery(context: CanvasRenderingContext2D, width: number, height: number): void {
  const horizon = Math.round(height * FLOOR.horizon);
  const sky = context.createLinearGradient(0, 0, 0, horizon);
  COLOURS.sky.forEach((colour, stop) => sky.addColorStop(stop, colour));
  context.fillStyle = sky;
  context.fillRect(0, 0, width, horizon);
  context.fillStyle = COLOURS.floor;
  context.fillRect(0, horizon, width, height - horizon);
  // Seams in the floor show whether feet slide.
  context.strokeStyle = COLOURS.seam;
  context.beginPath();
  for (let x = (width / 2) % TILE; x < width; x += TILE) {
    context.moveTo(x, horizon);
    context.lineTo(width / 2 + (x - width / 2) * 1.5, height);
  }
  context.stroke();
}

export function paintStage(canvas: HTMLCanvasElement, puppet: Puppet): void {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
    Math.round(side * devicePixelRatio),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d')!;
  paintScenery(context, width, height);

  const { performer, position, frame } = puppet;
  const fit = (height * PERFORMER_HEIGHT) / performer.height;
  const zoom =
    performer.pixelArt && fit >= 1 ? Math.floor(fit) : Math.min(fit, LARGEST_SMOOTH_ZOOM * devicePixelRatio);
  // One that is anchored at its middle, as an effect is, floats whole above the floor.
  const lift = Math.max(0, (FLOOR.back - frame.anchor.y) * performer.height * zoom);
  const ground = height * (FLOOR.back + position.y * (FLOOR.front - FLOOR.back));
  const [x, y] = [position.x * width, ground - (frame.anchor.y > 0.6 ? 0 : lift)].map(Math.round);
  context.setTransform(puppet.isMirrored ? -zoom : zoom, 0, 0, zoom, x, y);
  drawFrame(context, performer, frame);

  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, x, Math.round(ground));
  Object.assign(context, {
    font: '600 12px Inter, sans-serif',
    fillStyle: COLOURS.event,
    textAlign: 'center',
  });
  if (!frame.picture) context.fillText('Not drawn yet', 0, -24);
  for (const [row, { name, age }] of puppet.events.entries()) {
    context.globalAlpha = 1 - age ** 3;
    context.fillText(name, 0, 15 + 13 * row - 6 * age);
  }
  context.globalAlpha = 1;
  context.resetTransform();
}
