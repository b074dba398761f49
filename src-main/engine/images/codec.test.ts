import { expect, test } from 'vitest';
import { filledBitmap } from '../../../src-core/pixels/draw';

test.runIf(process.platform === 'linux')(
  'nothing that the WebAssembly codec gives lies in its heap, where it would be freed',
  async () => {
    Object.assign(process.versions, { electron: '39' });
    const { decode, encodeGreyPng, encodePng, encodePreview, open } = await import('./codec');
    const { encodeWebp } = await import('./animated');
    const picture = filledBitmap(8, 8, [1, 2, 3]);
    expect((await open(picture).png().toBuffer()).buffer).toBeInstanceOf(SharedArrayBuffer);
    const png = await encodePng(picture);
    const outputs = [
      png,
      (await decode(png)).data,
      await encodePreview(picture),
      await encodeGreyPng(new Uint8Array(64), 8, 8),
      await encodeWebp({ ...picture, delays: [100], loops: true }),
    ];
    for (const { buffer } of outputs) expect(buffer).toBeInstanceOf(ArrayBuffer);
  },
);
