import { checkLimit } from '../../sprite/limits';
import { ByteReader } from './byte-reader';
import { ByteWriter } from './byte-writer';
import type { Chunk } from './extras';
import { damaged } from './format';
import { HEADER_BYTES } from './header';

const MAGIC = 0xf1fa;
const FRAME_HEADER_BYTES = 16;
const CHUNK_HEADER_BYTES = 6;
const MOST_IN_OLD_COUNT = 0xffff;

/** A frame as it stands in a file. */
export interface StoredFrame {
  duration: number;
  chunks: Chunk[];
}

/** The chunks' data are views of `file`. */
export function splitFrames(file: Uint8Array, frameCount: number): StoredFrame[] {
  const frames: StoredFrame[] = [];
  let offset = HEADER_BYTES;
  let chunkCount = 0;
  while (frames.length < frameCount) {
    const place = `frame ${frames.length + 1}`;
    const cutShort = `it is cut short in ${place} of ${frameCount}, after ${file.length} bytes`;
    if (offset + FRAME_HEADER_BYTES > file.length) throw damaged(cutShort);
    const start = new ByteReader(file.subarray(offset), place);
    const size = start.u32();
    if (start.u16() !== MAGIC) throw damaged(`${place} does not begin as a frame does`);
    if (size > file.length - offset) throw damaged(cutShort);
    const frame = splitChunks(new ByteReader(file.subarray(offset, offset + size), place), chunkCount);
    frames.push(frame);
    chunkCount += frame.chunks.length;
    offset += size;
  }
  return frames;
}

function splitChunks(reader: ByteReader, chunksBefore: number): StoredFrame {
  reader.skip(6);
  const oldCount = reader.u16();
  const duration = reader.u16();
  reader.skip(2);
  const newCount = reader.u32();
  const count = oldCount === 0 || oldCount === MOST_IN_OLD_COUNT ? newCount || oldCount : oldCount;
  if (count * CHUNK_HEADER_BYTES > reader.remaining)
    throw damaged(`${reader.place} has no room for its ${count} chunks`);
  checkLimit('chunks', chunksBefore + count);
  const chunks: Chunk[] = [];
  while (chunks.length < count) {
    const block = reader.sizedBlock(CHUNK_HEADER_BYTES);
    chunks.push({ type: block[4] | (block[5] << 8), data: block.subarray(CHUNK_HEADER_BYTES) });
  }
  return { duration, chunks };
}

export function joinChunks({ duration, chunks }: StoredFrame, frameIndex: number): Uint8Array {
  const size = chunks.reduce((sum, { data }) => sum + CHUNK_HEADER_BYTES + data.length, FRAME_HEADER_BYTES);
  const writer = new ByteWriter(`frame ${frameIndex + 1}`);
  writer.u32(size, 'size in bytes').u16(MAGIC).u16(Math.min(chunks.length, MOST_IN_OLD_COUNT));
  writer.u16(duration, 'duration in milliseconds').zeros(2).u32(chunks.length);
  for (const { type, data } of chunks) {
    writer.u32(CHUNK_HEADER_BYTES + data.length);
    writer.u16(type).bytes(data);
  }
  return writer.written();
}
