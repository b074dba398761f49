import { z } from 'zod';
import { frameIndexes, sliceKeyAt } from '../../../src-core/editing/frames';
import type { Slice, SliceKey, UserData } from '../../../src-core/sprite/model';
import { canvasOf, encloses } from '../../../src-core/sprite/raster';
import { colour, confirm, frameNumber, name, offset, point, rect } from './arguments';
import { spriteEdit, spriteQuery, toolset } from './define';
import { describeUserData } from './describe';
import { invalid, recordCalled, requireFree } from './lookup';
import { paged, pageOf } from './pages';
import type { Session } from './session';

const KEYS_BYTES = 2500;
const CENTER = "The nine-patch centre, from the slice's corner.";
const PIVOT = "From the slice's corner.";
const userFields = {
  color: colour.optional(),
  data: z.string().max(4096).optional().describe('Text of your own.'),
};

function checked(key: SliceKey): SliceKey {
  const own = canvasOf(key.bounds);
  const { center, pivot } = key;
  if (center && !encloses(own, center)) throw invalid('The centre does not lie inside the slice.', CENTER);
  if (pivot && !encloses(own, { ...pivot, width: 0, height: 0 }))
    throw invalid('The pivot does not lie inside the slice.', PIVOT);
  return key;
}

function withUserFields(userData: UserData, { color, data }: { color?: number; data?: string }): UserData {
  return {
    ...userData,
    ...(color !== undefined && { colour: color }),
    ...(data !== undefined && { text: data }),
  };
}

function described(slice: Slice, session: Session, number?: number, keyOffset = 0): object {
  const { sprite, activeFrame } = session;
  const index = number === undefined ? sprite.frames.indexOf(activeFrame!) : session.frameIndex(number);
  const {
    bounds = null,
    center = null,
    pivot = null,
  } = sliceKeyAt(sprite, slice, index) ?? slice.keys.at(0) ?? {};
  const indexOf = frameIndexes(sprite);
  const keys = slice.keys
    .map(({ frame, ...key }) => ({ frameNumber: indexOf(frame) + 1, ...key }))
    .sort((a, b) => a.frameNumber - b.frameNumber);
  const varies = keys.length > 1 || keys.at(0)?.frameNumber !== 1;
  const page = pageOf(keys, keyOffset, (key) => key, KEYS_BYTES);
  return {
    name: slice.name,
    bounds,
    center,
    pivot,
    ...describeUserData({ colour: 0, text: '', ...slice.userData }),
    keys: varies ? page.entries : undefined,
    nextKeyOffset: page.nextOffset ?? undefined,
  };
}

const listSlices = spriteQuery({
  name: 'list_slices',
  description: 'Lists the slices: named rectangles such as hitboxes, pivots and nine-patch panels.',
  input: { offset },
  look: (args, session) =>
    paged('slices', session.sprite.slices, args.offset, (slice) => described(slice, session)),
});

const getSlice = spriteQuery({
  name: 'get_slice',
  description: 'Describes a slice as it is in one frame, with its keys if it changes.',
  input: {
    name,
    frameNumber: frameNumber.optional().describe('Default: your active frame.'),
    keyOffset: offset.describe('The nextKeyOffset of a slice with many keys. Default 0.'),
  },
  look: (args, session) => ({
    slice: described(
      recordCalled(session.sprite.slices, 'slice', args.name),
      session,
      args.frameNumber,
      args.keyOffset,
    ),
  }),
});

const createSlice = spriteEdit({
  name: 'create_slice',
  description:
    'Adds a slice: a named rectangle such as a hitbox, hurtbox or collision box, with an optional pivot or origin point and a nine-patch (9-slice) centre.',
  input: {
    name,
    bounds: rect,
    center: rect.optional().describe(CENTER),
    pivot: point.optional().describe(PIVOT),
    ...userFields,
  },
  edit({ bounds, center = null, pivot = null, ...args }, session) {
    const { draft, sprite } = session;
    requireFree(sprite.slices, 'slice', args.name);
    const keys = [checked({ frame: sprite.frames[0].id, bounds, center, pivot })];
    const slice = draft.insert('slices', {
      id: draft.newId(),
      name: args.name,
      keys,
      userData: withUserFields({}, args),
    });
    return { slice: described(slice, session) };
  },
});

const updateSlice = spriteEdit({
  name: 'update_slice',
  description:
    'Changes the given fields of a slice, such as its pivot point. With frameNumber, its shape changes from that frame until its next key.',
  input: {
    name,
    newName: name.optional(),
    bounds: rect.optional(),
    center: rect.nullish().describe(CENTER),
    pivot: point.nullish().describe(PIVOT),
    clear: z
      .array(z.enum(['center', 'pivot']))
      .optional()
      .describe('Removes these, as null for them does.'),
    frameNumber: frameNumber.optional().describe('Default: every frame.'),
    ...userFields,
  },
  edit(args, session) {
    const { draft, sprite } = session;
    const slice = recordCalled(sprite.slices, 'slice', args.name);
    requireFree(sprite.slices, 'slice', args.newName, slice);
    const given = { bounds: args.bounds, center: args.center, pivot: args.pivot };
    for (const field of args.clear ?? []) given[field] = null;
    const shape = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    const keys =
      Object.keys(shape).length > 0 ? reshaped(slice, shape, session, args.frameNumber) : undefined;
    draft.update('slices', slice, {
      name: args.newName,
      keys,
      userData: withUserFields(slice.userData, args),
    });
    return { slice: described(slice, session, args.frameNumber) };
  },
});

function reshaped(
  slice: Slice,
  shape: Partial<SliceKey>,
  session: Session,
  number: number | undefined,
): SliceKey[] {
  // A key with empty bounds hides the slice, and goes on doing so.
  if (number === undefined && slice.keys.length > 0)
    return slice.keys.map((key) => (key.bounds.width > 0 ? checked({ ...key, ...shape }) : key));
  const frame = session.frame(number ?? 1).id;
  const earlier = sliceKeyAt(session.sprite, slice, session.frameIndex(number ?? 1)) ?? slice.keys.at(0);
  const bounds = shape.bounds ?? earlier?.bounds;
  if (!bounds) throw invalid(`${slice.name} has no bounds.`, 'Give them.');
  const key = checked({ center: null, pivot: null, ...earlier, ...shape, bounds, frame });
  const replaces = slice.keys.some((other) => other.frame === frame);
  return replaces ? slice.keys.map((other) => (other.frame === frame ? key : other)) : [...slice.keys, key];
}

const deleteSlice = spriteEdit({
  name: 'delete_slice',
  description: 'Removes a slice.',
  input: { name, confirm },
  edit: (args, { draft, sprite }) => draft.remove('slices', recordCalled(sprite.slices, 'slice', args.name)),
});

export const slices = toolset('slices', [listSlices, getSlice, createSlice, updateSlice, deleteSlice]);
