import { createStore } from 'zustand';
import { controlsOf, facingOf, PACE } from '../../src-core/graph/controls';
import { entryOf, type InputValue } from '../../src-core/graph/model';
import {
  advance,
  frameIndexAt,
  type Machine,
  type Playhead,
  start,
  withInput,
} from '../../src-core/graph/runtime';
import { clamp, modulo } from '../../src-core/numbers';
import type { Point } from '../../src-core/pixels/bitmap';
import { machineOf, type Performer, type StageFrame, unitsOf } from './performer';

export interface PuppetStatus {
  /** The state, or without a graph the animation. */
  unit: string;
  frameIndex: number;
  frameCount: number;
  values: Playhead['values'];
  /** The unit that the person has chosen to loop. */
  held: string | null;
}

/** By `KeyboardEvent.code`, so that the keys lie together on any layout. */
const HEADINGS: Record<string, Point | undefined> = {
  KeyA: { x: -1, y: 0 },
  KeyD: { x: 1, y: 0 },
  KeyW: { x: 0, y: -1 },
  KeyS: { x: 0, y: 1 },
};
/** Stage widths in a millisecond. */
const WALKING_SPEED = 0.00022;
/** The floor's depth is this many times shorter than the stage is wide. */
const DEPTH_RATIO = 6;
const EVENT_SHOWN_MS = 700;

/** A performer that keys and a graph move about. It knows nothing of drawing. */
export class Puppet {
  readonly status = createStore<PuppetStatus>(() => ({
    unit: '',
    frameIndex: 0,
    frameCount: 0,
    values: new Map(),
    held: null,
  }));
  /** In fractions of the floor. */
  readonly position = { x: 0.5, y: 0.5 };
  /** Those of the frames just passed. */
  events: { name: string; age: number }[] = [];
  private readonly keys = new Set<string>();
  private lastHeading = 0;
  private machine: Machine;
  private playhead: Playhead;

  constructor(public performer: Performer) {
    this.machine = machineOf(performer, null);
    this.playhead = start(this.machine.graph);
    this.publish();
  }

  get frame(): StageFrame {
    return this.performer.clips.get(this.animation)![frameIndexAt(this.machine, this.playhead)];
  }

  /** A performer without a facing of its own is turned round to go the other way. */
  get isMirrored(): boolean {
    const drawnHeading = this.animation.endsWith('left') ? -1 : 1;
    return !controlsOf(this.machine.graph).facing && this.lastHeading === -drawnHeading;
  }

  /** Plays on where it was, as far as the new graph allows. */
  recast(performer: Performer, held = this.status.getState().held): void {
    const stillHeld = held !== null && unitsOf(performer).includes(held) ? held : null;
    const before = this.machine.graph;
    this.performer = performer;
    this.machine = machineOf(performer, stillHeld);
    const { graph } = this.machine;
    const fresh = start(graph);
    const kept = [...this.playhead.values].filter(
      ([name]) => entryOf(graph.inputs, name)?.type === before.inputs[name].type,
    );
    const values = new Map([...fresh.values, ...kept]);
    this.playhead = { ...(entryOf(graph.states, this.playhead.state) ? this.playhead : fresh), values };
    this.status.setState({ held: stillHeld });
    this.publish();
  }

  restart(): void {
    this.playhead = start(this.machine.graph);
    Object.assign(this.position, { x: 0.5, y: 0.5 });
    this.publish();
  }

  set(input: string | undefined, value: InputValue | undefined): void {
    if (input === undefined || value === undefined) return;
    this.playhead = withInput(this.playhead, input, value);
    this.publish();
  }

  /** Gives whether the key is one of the stage's. */
  press(code: string, isDown: boolean): boolean {
    const { speed, facing, triggers } = controlsOf(this.machine.graph);
    const trigger = triggers[code === 'Space' ? 0 : Number(/^Digit([1-9])$/.exec(code)?.[1]) - 1];
    if (trigger !== undefined && isDown) this.set(trigger, true);
    if (!HEADINGS[code] && !code.startsWith('Shift')) return trigger !== undefined;
    const wasMoving = this.pace > 0;
    if (isDown) this.keys.add(code);
    else this.keys.delete(code);
    if (wasMoving || this.pace > 0) this.set(speed, this.pace);
    this.set(facing, facingOf(this.heading));
    this.lastHeading = this.heading.x || this.lastHeading;
    return wasMoving || this.pace > 0;
  }

  releaseKeys(): void {
    for (const code of this.keys) this.press(code, false);
  }

  tick(milliseconds: number): void {
    const before = this.frame;
    const { playhead, taken } = advance(this.machine, this.playhead, milliseconds);
    this.playhead = playhead;
    const begun = taken || this.frame !== before ? this.frame.events : [];
    this.events = [...this.events, ...begun.map(({ name }) => ({ name, age: 0 }))]
      .map(({ name, age }) => ({ name, age: age + milliseconds / EVENT_SHOWN_MS }))
      .filter(({ age }) => age < 1);
    const distance = milliseconds * WALKING_SPEED * this.pace;
    this.position.x = modulo(this.position.x + this.heading.x * distance, 1);
    this.position.y = clamp(this.position.y + this.heading.y * distance * DEPTH_RATIO, 0, 1);
    this.publish();
  }

  private get animation(): string {
    return this.machine.graph.states[this.playhead.state].animation;
  }

  private get heading(): Point {
    const along = (axis: keyof Point): number =>
      [...this.keys].reduce((total, code) => total + (HEADINGS[code]?.[axis] ?? 0), 0);
    return { x: along('x'), y: along('y') };
  }

  private get pace(): number {
    if (this.heading.x === 0 && this.heading.y === 0) return 0;
    return this.keys.has('ShiftLeft') || this.keys.has('ShiftRight') ? PACE.run : PACE.walk;
  }

  private publish(): void {
    const { state: unit, values } = this.playhead;
    const frameCount = this.machine.durations.get(this.animation)!.length;
    this.status.setState({ unit, values, frameIndex: frameIndexAt(this.machine, this.playhead), frameCount });
  }
}
