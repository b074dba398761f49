// Files of other formats as frames.
import fs from 'node:fs';
import path from 'node:path';
import { cellsOf, type Grid, spriteOfPictures, type TimedPicture } from '../../../src-core/editing/pictures';
import { StudioError } from '../../../src-core/errors';
import { isAseprite } from '../../../src-core/formats/aseprite/header';
import { readAseprite } from '../../../src-core/formats/aseprite/read';
import { formatOf } from '../../../src-core/formats/picture-format';
import type { Bitmap } from '../../../src-core/pixels/bitmap';
import type { Checkpoint } from '../../../src-core/progress';
import { DEFAULT_DURATION } from '../../../src-core/sprite/create';
import { checkLimit } from '../../../src-core/sprite/limits';
import type { Sprite } from '../../../src-core/sprite/model';
import { decodeFrames } from '../images/frames';
import { nodeZlib } from '../images/zlib';
import type { PathGuard } from '../workspace/allowed-paths';
import { readRegularFile } from '../workspace/regular-file';

export const MAX_SPRITE_FILE_BYTES = 2 ** 30;

/** Makes a failure name its file, which may be one of many. */
export function naming(file: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof StudioError) || error.code === 'cancelled') throw error;
    throw new StudioError(error.code, `${file}: ${error.message}`, error.hint, error.details);
  };
}

async function readFrames(
  file: string,
  firstOnly: boolean,
): Promise<{ bytes: Uint8Array; frames: TimedPicture[] }> {
  const bytes = await readRegularFile(file, MAX_SPRITE_FILE_BYTES);
  return { bytes, frames: await decodeFrames(bytes, { firstOnly }).catch(naming(path.basename(file))) };
}

/** `aseprite` is the bytes, when they are such a file. */
export async function readSprite(
  name: string,
  bytes: Uint8Array,
  checkpoint: Checkpoint,
): Promise<{ sprite: Sprite; aseprite?: Uint8Array }> {
  // Where the bytes are no picture either, the name says which reader should name the cause.
  if (isAseprite(bytes) || (/\.ase(prite)?$/i.test(name) && !formatOf(bytes)))
    return { sprite: readAseprite(bytes, nodeZlib, checkpoint), aseprite: bytes };
  return { sprite: spriteOfPictures(await decodeFrames(bytes)) };
}

/** Of an animation, the first frame. */
export async function readPicture(file: string): Promise<{ bytes: Uint8Array; picture: Bitmap }> {
  const { bytes, frames } = await readFrames(file, true);
  return { bytes, picture: frames[0].picture };
}

/** A sheet's cells in reading order. */
export async function readSheet(file: string, grid: Grid): Promise<TimedPicture[]> {
  const { frames } = await readFrames(file, false);
  if (frames.length > 1) {
    const cause = `${path.basename(file)} is an animation of ${frames.length} frames, not a sheet.`;
    throw new StudioError('invalid_arguments', cause, 'Open it without frameWidth.');
  }
  return cellsOf(frames[0].picture, grid).map((picture) => ({ picture, duration: DEFAULT_DURATION }));
}

interface Member {
  name: string;
  number: number;
}

/** The names that are `first` with another number in the place of `digits`, in any letter case. */
function membersBy(first: string, digits: RegExpExecArray, names: string[]): Member[] {
  const before = first.slice(0, digits.index).toLowerCase();
  const after = first.slice(digits.index + digits[0].length).toLowerCase();
  return names.flatMap((name) => {
    const lower = name.toLowerCase();
    const middle = lower.slice(before.length, lower.length - after.length);
    const isMember = lower.startsWith(before) && lower.endsWith(after) && /^\d+$/.test(middle);
    return isMember ? { name, number: Number(middle) } : [];
  });
}

/** The number that counts is the last in which files differ: in walk_01@2x.png it is the first. */
function sequenceFrom(first: string, names: string[]): Member[] {
  const numbers = [...path.parse(first).name.matchAll(/\d+/g)].reverse();
  if (numbers.length === 0)
    throw new StudioError(
      'invalid_arguments',
      `${first} has no number in its name.`,
      'Name the first of the sequence.',
    );
  const counter = numbers.find((digits) => membersBy(first, digits, names).length > 1) ?? numbers[0];
  const members = membersBy(first, counter, names)
    .filter(({ number }) => number >= Number(counter[0]))
    .sort((a, b) => a.number - b.number);
  const twin = members.findIndex(({ number }, index) => number === members[index + 1]?.number);
  if (twin < 0) return members;
  const cause = `${members[twin].name} and ${members[twin + 1].name} have the same number.`;
  throw new StudioError('invalid_file', cause, 'Rename or move one.');
}

/** The file, and those beside it whose names differ from its own only by a higher number. */
export async function readSequence(
  first: string,
  guard: PathGuard,
  checkpoint: Checkpoint,
): Promise<TimedPicture[]> {
  const folder = path.dirname(first);
  const members = sequenceFrom(path.basename(first), fs.readdirSync(folder));
  checkLimit('frames', members.length);

  const sequence: TimedPicture[] = [];
  let pixels = 0;
  for (const [index, { name }] of members.entries()) {
    checkpoint(index / members.length);
    const { frames } = await readFrames(guard.picture(path.join(folder, name)), false);
    for (const frame of frames) {
      pixels += frame.picture.width * frame.picture.height;
      checkLimit('storedPixels', pixels);
      sequence.push(frame);
    }
  }
  return sequence;
}
