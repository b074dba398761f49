// Exports played by the real libraries, with what they draw compared with our frames.
import fs from 'node:fs';
import { expect } from '@playwright/test';
import { blit, createBitmap } from '../src-core/pixels/bitmap';
import { decode } from '../src-main/engine/images/codec';
import { installPath } from '../src-main/engine/install';
import { createWorkspace } from '../src-main/engine/workspace/create';
import { cliJson } from '../test-support/cli';
import { exportWalker, ODD_NAME, WALKER, walkerFrames } from '../test-support/walker';
import { test } from './browser';

const FRAMES = walkerFrames();

async function pageWith({ sandbox, serve, browse }, library) {
  sandbox.write('site/library.js', library ? fs.readFileSync(installPath('node_modules', library)) : '');
  sandbox.write('site/index.html', '<!doctype html><script src="library.js"></script><body></body>');
  return browse(`${await serve('site')}/index.html`);
}

/** Of a canvas of this side with the frame's pivot in the middle. A canvas keeps colours multiplied by alpha. */
function errorOf(base64, frame, pivot, side) {
  const expected = createBitmap(side, side);
  blit(expected, frame, { x: side / 2 - pivot.x, y: side / 2 - pivot.y });
  const drawn = Buffer.from(base64, 'base64');
  const shown = (data, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
  return expected.data.reduce(
    (worst, _, at) => Math.max(worst, Math.abs(shown(expected.data, at) - shown(drawn, at))),
    0,
  );
}

/** `played` has what was on the canvas every 25 ms, from 10 ms on. */
function expectWalkerIn(played) {
  for (const { name, order, loops } of WALKER.clips) {
    const round = order.flatMap((index) => Array(WALKER.durations[index] / 25).fill(index));
    const indexes = played[name].map(
      (_, tick) => round[loops ? tick % round.length : Math.min(tick, round.length - 1)],
    );
    const errors = indexes.map((index, tick) =>
      errorOf(played[name][tick], FRAMES[index], WALKER.pivots[index], 64),
    );
    expect(errors.map((error) => error <= 1)).toEqual(Array(30).fill(true));
  }
}

async function playInPixi({ file, side, times }) {
  const { Application, Assets, AnimatedSprite } = window.PIXI;
  const app = new Application();
  await app.init({ width: side, height: side, backgroundAlpha: 0, preference: 'canvas', autoStart: false });
  const first = await Assets.load(file);
  const played = {};
  for (const sheet of [first, ...first.linkedSheets]) {
    for (const [name, frames] of Object.entries(sheet.data.animations)) {
      const timed = frames.map((frame) => ({
        texture: sheet.textures[frame],
        time: sheet.data.frames[frame].duration,
      }));
      const { loop } = first.data.animationConfig[name];
      const sprite = app.stage.addChild(
        new AnimatedSprite({ textures: timed, autoUpdate: false, updateAnchor: true, loop }),
      );
      sprite.position.set(side / 2);
      sprite.play();
      played[name] = (times ?? timed.map(({ time }, index) => (index === 0 ? 1 : time))).map(
        (milliseconds) => {
          sprite.update({ deltaTime: milliseconds * 0.06 });
          app.render();
          return new Uint8Array(app.canvas.getContext('2d').getImageData(0, 0, side, side).data).toBase64();
        },
      );
      sprite.destroy();
    }
  }
  return played;
}

const TICKS = [10, ...Array(29).fill(25)];

test('PixiJS plays an atlas of two pages, on its pivots and in time', async ({ sandbox, serve, browse }) => {
  expect((await exportWalker(sandbox, 'pixi', 'site', '--max-size', '28')).pages).toHaveLength(2);
  const page = await pageWith({ sandbox, serve, browse }, 'pixi.js/dist/pixi.min.js');
  expectWalkerIn(await page.evaluate(playInPixi, { file: 'walker.atlas.json', side: 64, times: TICKS }));
});

test("PixiJS draws a packed asset's own frames", async ({ sandbox, serve, browse }) => {
  createWorkspace(sandbox.root, { samples: true });
  await cliJson(
    sandbox,
    'call',
    'aisprite_studio_tune',
    '--args',
    '{"asset": "chest", "anchor": {"x": 0.5, "y": 0.875}}',
  );
  await cliJson(sandbox, 'approve', 'chest', '--yes');
  await cliJson(sandbox, 'pack', 'chest', '--extrude', '1');
  fs.cpSync(sandbox.path('assets/chest/output'), sandbox.path('site'), { recursive: true });
  const page = await pageWith({ sandbox, serve, browse }, 'pixi.js/dist/pixi.min.js');
  const played = await page.evaluate(playInPixi, { file: 'atlas.json', side: 512 });
  const errors = [];
  for (const [name, frames] of Object.entries(sandbox.readJson('site/atlas.json').animations)) {
    for (const [index, frame] of frames.entries())
      errors.push(
        errorOf(
          played[name][index],
          await decode(sandbox.read(`assets/chest/frames/${frame}.png`)),
          { x: 128, y: 224 },
          512,
        ),
      );
  }
  expect(errors.map((error) => error <= 1.5)).toEqual(Array(14).fill(true));
});

async function playInPhaser({ names, times }) {
  const { Game, CANVAS } = window.Phaser;
  const scene = await new Promise((resolve) => {
    const steps = {
      preload() {
        this.load.multiatlas('walker', 'walker.json');
        this.load.animation('walker-anims', 'walker.anims.json');
      },
      create() {
        resolve(this);
      },
    };
    return new Game({
      type: CANVAS,
      width: 64,
      height: 64,
      transparent: true,
      pixelArt: true,
      audio: { noAudio: true },
      scene: steps,
    });
  });
  const { game } = scene;
  game.loop.stop();
  const played = {};
  const events = [];
  for (const name of names) {
    const sprite = scene.add.sprite(32, 32).play(`walker-${name}`);
    sprite.on('animationupdate', () => events.push(...(sprite.frame.customData.events ?? [])));
    played[name] = times.map((milliseconds) => {
      game.step(0, milliseconds);
      return new Uint8Array(game.canvas.getContext('2d').getImageData(0, 0, 64, 64).data).toBase64();
    });
    sprite.destroy();
  }
  return { played, events };
}

test('Phaser plays a multi-atlas with its animations and events', async ({ sandbox, serve, browse }) => {
  expect((await exportWalker(sandbox, 'phaser', 'site', '--max-size', '16')).pages.length).toBeGreaterThan(2);
  const page = await pageWith({ sandbox, serve, browse }, 'phaser/dist/phaser.min.js');
  const { played, events } = await page.evaluate(playInPhaser, {
    names: WALKER.clips.map(({ name }) => name),
    times: TICKS,
  });
  expectWalkerIn(played);
  expect(events[0]).toEqual({ name: 'step', payload: ODD_NAME });
});

async function decodeInBrowser({ file, type }) {
  const decoder = new ImageDecoder({ data: await (await fetch(file)).arrayBuffer(), type });
  await decoder.tracks.ready;
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const frames = [];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const context = new OffscreenCanvas(64, 64).getContext('2d');
    context.drawImage(image, 32, 32);
    frames.push({
      duration: image.duration / 1000,
      pixels: new Uint8Array(context.getImageData(0, 0, 64, 64).data).toBase64(),
    });
  }
  return { frames, loops: repetitionCount === Infinity };
}

test("Chromium's own decoders play the WebP, APNG and GIF", async ({ sandbox, serve, browse }) => {
  const page = await pageWith({ sandbox, serve, browse });
  for (const [target, type] of Object.entries({ webp: 'image/webp', apng: 'image/png', gif: 'image/gif' })) {
    const { files } = await exportWalker(sandbox, target, 'site');
    for (const [number, { order, loops }] of WALKER.clips.entries()) {
      const played = await page.evaluate(decodeInBrowser, { file: files[number], type });
      expect(played.loops).toBe(loops);
      expect(played.frames).toHaveLength(order.length);
      for (const [position, index] of order.entries()) {
        const { duration, pixels } = played.frames[position];
        const isRounded = target === 'gif';
        expect(Math.abs(duration - WALKER.durations[index])).toBeLessThanOrEqual(isRounded ? 5 : 0);
        expect(errorOf(pixels, FRAMES[index], { x: 0, y: 0 }, 64)).toBeLessThanOrEqual(
          isRounded && index === 2 ? 55 : 1,
        );
      }
    }
  }
});
