import { z } from 'zod';
import { eventSchema } from '../export/options';
import { mapStates } from '../graph/edit';
import { entryOf, type Graph } from '../graph/model';
import { graphSchema } from '../graph/schema';
import { traitsOf } from './actions';
import type { Animation } from './request';

const tunedFields = {
  anchor: z.object({ x: z.number(), y: z.number() }).optional(),
  duration: z.number().positive().optional(),
};

const animationConfigSchema = z.looseObject({ loop: z.boolean().optional(), onEnd: z.string().optional() });

/** The keys of `atlas.json` that a pack carries over. */
const carriedSchema = graphSchema.partial().extend({
  defaultFrameDuration: z.unknown().optional(),
  animationConfig: z.record(z.string(), animationConfigSchema).optional(),
  poses: z.unknown().optional(),
});

/** What someone set by hand, and a repack therefore keeps. */
export const tuningSchema = z.object({
  frames: z.array(z.object({ frame: z.string(), ...tunedFields, events: z.array(eventSchema).optional() })),
  graph: carriedSchema,
});

export const existingAtlasSchema = carriedSchema.extend({
  frames: z.record(z.string(), z.object(tunedFields)),
});

export type Tuning = z.infer<typeof tuningSchema>;
export type TunedFrame = Tuning['frames'][number];
export type Carried = Tuning['graph'];

export const NO_TUNING: Tuning = { frames: [], graph: {} };

/** Whole milliseconds, rounded half to even as the contract's atlases are. */
export function atlasDuration(exact: number): number {
  return exact % 1 === 0.5 ? 2 * Math.round(exact / 2) : Math.round(exact);
}

export function lastsOneFrameAt(fps: number, duration: number): boolean {
  return Math.abs(duration - 1000 / fps) < 1e-6 || duration === atlasDuration(1000 / fps);
}

/** A duration that merely follows from `fps` is not kept, so that a later change of `fps` takes effect. */
export function tunedDuration(fps: number, duration: number | undefined): number | undefined {
  return duration === undefined || lastsOneFrameAt(fps, duration)
    ? undefined
    : Math.max(1, Math.round(duration));
}

export function isTuned({ anchor, duration, events }: TunedFrame): boolean {
  return Boolean(anchor ?? duration ?? events?.length);
}

export function tuningFromAtlas(atlas: z.infer<typeof existingAtlasSchema>, animations: Animation[]): Tuning {
  const { frames: packed, ...graph } = atlas;
  const frames = animations.flatMap(({ frames: names, fps }) =>
    names
      .filter((frame) => Object.hasOwn(packed, frame))
      .map((frame) => ({ frame, ...packed[frame], duration: tunedDuration(fps, packed[frame].duration) })),
  );
  return { frames, graph };
}

export function withGraph(carried: Carried, graph: Graph | null): Carried {
  const { inputs, states, transitions, initial } = (graph ?? {}) as Carried;
  return { ...carried, inputs, states, transitions, initial };
}

/** The first state that plays it decides; then its configuration; then its name. */
export function loopsIn(
  { states = {}, animationConfig = {} }: Carried,
  { name, action }: Animation,
): boolean {
  const state = Object.values(states).find(({ animation }) => animation === name);
  if (state) return state.loop ?? false;
  const { loop, onEnd } = entryOf(animationConfig, name) ?? {};
  return loop ?? (onEnd === undefined ? traitsOf(action).loops : onEnd === 'loop');
}

/** In the states that play it too, since they would overrule it. */
export function withLoop(carried: Carried, animation: string, loop: boolean): Carried {
  const { states, animationConfig = {} } = carried;
  const config = { ...entryOf(animationConfig, animation), loop, onEnd: undefined };
  const changed =
    states &&
    mapStates(states, (state) =>
      state.animation === animation ? { ...state, loop, onEnd: loop ? undefined : state.onEnd } : state,
    );
  return {
    ...carried,
    states: changed as Carried['states'],
    animationConfig: { ...animationConfig, [animation]: config },
  };
}

export function renameAnimations(carried: Carried, names: Map<string, string>): Carried {
  const renamed = (name: string): string => names.get(name) ?? name;
  const { states, animationConfig } = carried;
  const configs = Object.entries(animationConfig ?? {}).map(([name, config]) => [
    renamed(name),
    { ...config, onEnd: config.onEnd && renamed(config.onEnd) },
  ]);
  return {
    ...carried,
    states: (states &&
      mapStates(states, (state) => ({ ...state, animation: renamed(state.animation) }))) as Carried['states'],
    animationConfig: animationConfig && Object.fromEntries(configs),
  };
}
