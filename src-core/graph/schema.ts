import { z } from 'zod';
import { INPUT_TYPES, OPERATORS } from './model';

export const GRAPH_LIMITS = { inputs: 200, states: 500, transitions: 5000, conditions: 32 };

export const graphName = z
  .string()
  .min(1)
  .max(200)
  .refine((name) => name !== '__proto__', 'is not a usable name');

const value = z.union([z.number(), z.boolean()]);

export const inputFields = { type: z.enum(INPUT_TYPES), default: value.optional() };

export const stateFields = {
  animation: graphName,
  loop: z.boolean().optional(),
  speed: z.number().positive().optional(),
  onEnd: graphName.optional(),
};

export const transitionSchema = z.strictObject({
  from: graphName,
  to: graphName,
  priority: z.number().int().optional(),
  when: z
    .array(z.strictObject({ input: graphName, op: z.enum(OPERATORS), value: value.optional() }))
    .max(GRAPH_LIMITS.conditions)
    .optional(),
});

function byName<Entry extends z.ZodType>(entry: Entry, most: number): z.ZodRecord<typeof graphName, Entry> {
  return z
    .record(graphName, entry)
    .refine((all) => Object.keys(all).length <= most, `must be at most ${most}`);
}

const RETIRED = 'must name an animation ({initial, definitions} is a retired format)';

/** Only the shape. Whether the names fit together is for `problemsOf`, so that a graph can be stored half made. */
export const graphSchema = z.object({
  inputs: byName(z.looseObject(inputFields), GRAPH_LIMITS.inputs),
  states: byName(z.looseObject(stateFields, { error: RETIRED }), GRAPH_LIMITS.states),
  transitions: z.array(transitionSchema.loose()).max(GRAPH_LIMITS.transitions),
  initial: graphName.optional(),
});
