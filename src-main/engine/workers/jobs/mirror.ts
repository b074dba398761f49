import type { Bitmap } from '../../../../src-core/pixels/bitmap';
import { drawContactSheet, scaleToFit } from '../../../../src-core/pixels/preview';
import type { Checkpoint } from '../../../../src-core/progress';
import { encodePng, encodePreview, open, pixelsOf } from '../../images/codec';
import { decodeKeyed } from './examine';

/** The contact sheet's are no larger. */
const CELL_SIDE = 256;

export async function mirrorFrames(
  files: Uint8Array[],
  checkpoint: Checkpoint,
): Promise<{ mirrored: Uint8Array[]; contactSheet: Uint8Array }> {
  const [mirrored, small]: [Uint8Array[], Bitmap[]] = [[], []];
  for (const [done, bytes] of files.entries()) {
    checkpoint(done / files.length);
    const picture = await pixelsOf(open(await decodeKeyed(bytes)).flop());
    mirrored.push(await encodePng(picture));
    small.push(scaleToFit(picture, CELL_SIDE));
  }
  return { mirrored, contactSheet: await encodePreview(drawContactSheet(small, 0)) };
}
