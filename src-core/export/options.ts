import { z } from 'zod';
import { FILTERS, MAX_SHEET_SIDE, TARGET_IDS } from './catalogue';
import { fileStemOf } from './names';

const whole = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);

export const fileStem = z
  .string()
  .refine(
    (name) => name === fileStemOf(name),
    'must be up to 100 letters, digits, dots, _ or -, and usable as a file name',
  );

export const packingSchema = z
  .strictObject({
    scale: whole(1, 32).describe('Enlarges without smoothing. Default 1.'),
    trim: z.boolean().describe('Leaves out clear margins. Default true.'),
    merge: z.boolean().describe('Stores identical frames once. Default true.'),
    padding: whole(0, 64).describe('Pixels between frames. Default 2, and 0 in a grid.'),
    extrude: whole(0, 16).describe('Repeats edge pixels outwards. Default 0.'),
    powerOfTwo: z.boolean().describe("Rounds a page's sides up. Default false."),
    maxSize: whole(16, MAX_SHEET_SIDE).describe('Past this side, more pages follow. Default 16384.'),
  })
  .partial();

const otherOptions = z
  .strictObject({
    name: z.union([z.literal(''), fileStem]).describe("Of the files. Default: the source's."),
    animations: z.array(z.string().min(1).max(256)).max(1000).describe('Only these. Default, or empty: all.'),
    columns: whole(0, 4096).describe('Of a grid. Default 0: as square as can be.'),
    filter: z.enum(FILTERS).describe('For Godot and Unity. Default auto: nearest for pixel art.'),
    pixelsPerUnit: z.number().positive().max(10_000).describe('For Unity. Default 100.'),
    joined: z.boolean().describe('All frames as one animation, not a file for each. Default false.'),
  })
  .partial();

export const optionsSchema = packingSchema.extend(otherOptions.shape);

/** What is remembered of an export. */
export const destinationSchema = z.object({
  target: z.enum(TARGET_IDS),
  /** From the workspace's root, so that it holds in another clone. */
  folder: z.string().optional(),
  /** Whether a save or an approval repeats it. */
  automatic: z.boolean(),
  options: optionsSchema,
});

export type Destination = z.infer<typeof destinationSchema>;

export const eventSchema = z.object({
  name: z.string().min(1).max(128),
  payload: z.string().max(1024).optional(),
});
