import { type ActionKind, traitsOf } from '../assets/actions';
import type { Animation } from '../assets/request';
import { FACINGS, PACE } from './controls';
import { ANY_STATE, type Condition, type Graph, type Input, type State, type Transition } from './model';

type Named = Pick<Animation, 'name' | 'action' | 'direction'>;

/** One action in all its directions. */
interface Move {
  action: string;
  kind: ActionKind;
  ways: Named[];
}

const SPEED = 'speed';
const FACING = 'facing';
const TRAVELLING: ActionKind[] = ['walk', 'run', 'fly', 'swim'];
/** After these the subject is gone, and nothing may bring it back. */
const FINAL: ActionKind[] = ['die', 'explode', 'vanish'];
const PRIORITY = { turn: 1, trigger: 2, final: 3 };

function movesOf(animations: Named[]): Move[] {
  return [...new Set(animations.map(({ action }) => action))].map((action) => ({
    action,
    kind: traitsOf(action).kind,
    ways: animations.filter((animation) => animation.action === action),
  }));
}

/** The moves that speed chooses between, slowest first: rest, and up to two ways to travel. */
function gaitsOf(moves: Move[]): Move[] {
  const first = (kind: ActionKind): Move | never[] => moves.find((move) => move.kind === kind) ?? [];
  const travelling = TRAVELLING.flatMap(first).slice(0, 2);
  const looping = moves.filter((move) => traitsOf(move.action).loops && !TRAVELLING.includes(move.kind));
  const rest = moves.find(({ kind }) => kind === 'idle') ?? (travelling.length > 0 ? undefined : looping[0]);
  return rest ? [rest, ...travelling] : travelling;
}

function speedBand(index: number, gaits: Move[]): Condition[] {
  const brisk = (PACE.walk + PACE.run) / 2;
  const above = (value: number): Condition => ({ input: SPEED, op: 'GreaterThan', value });
  const below = (value: number): Condition => ({ input: SPEED, op: 'LessThan', value });
  if (TRAVELLING.includes(gaits[0].kind)) return [index === 0 ? below(brisk) : above(brisk)];
  if (index === 0) return [{ input: SPEED, op: 'Equals', value: 0 }];
  if (index === 2) return [above(brisk)];
  return gaits.length > 2 ? [above(0), below(brisk)] : [above(0)];
}

function facingLike({ direction }: Named, { ways }: Move): Named {
  return ways.find((way) => way.direction === direction) ?? ways[0];
}

function gaitTransitions(gaits: Move[], facing: (way: Named) => Condition): Transition[] {
  return gaits.flatMap((gait) =>
    gait.ways.flatMap((way) => {
      const changes = gaits.flatMap((other, index) =>
        other === gait
          ? []
          : { from: way.name, to: facingLike(way, other).name, when: speedBand(index, gaits) },
      );
      const turns = gait.ways
        .filter((other) => other !== way)
        .map((other) => ({ from: way.name, to: other.name, priority: PRIORITY.turn, when: [facing(other)] }));
      return [...changes, ...turns];
    }),
  );
}

function triggerOf({ action }: Move): string {
  return [SPEED, FACING].includes(action) ? `${action}_trigger` : action;
}

function triggerTransitions(
  move: Move,
  sources: Named[] | null,
  facing: (way: Named) => Condition,
): Transition[] {
  const priority = FINAL.includes(move.kind) ? PRIORITY.final : PRIORITY.trigger;
  const fired: Condition = { input: triggerOf(move), op: 'Trigger' };
  // The usual way comes last, for every facing that has none of its own.
  const waysFrom = (from: string, usual: Named, others: Named[]): Transition[] => [
    ...others
      .filter((way) => way !== usual)
      .map((way) => ({ from, to: way.name, priority, when: [fired, facing(way)] })),
    { from, to: usual.name, priority, when: [fired] },
  ];
  if (!sources) return waysFrom(ANY_STATE, move.ways[0], move.ways);
  const unmatched = move.ways.filter((way) => sources.every(({ direction }) => direction !== way.direction));
  return sources.flatMap((source) => waysFrom(source.name, facingLike(source, move), unmatched));
}

/** A state for each animation: speed picks the gait, `facing` the direction, and a trigger plays each other action. */
export function suggestGraph(animations: Named[]): Graph {
  const moves = movesOf(animations);
  const gaits = gaitsOf(moves);
  const triggered = moves.filter((move) => !gaits.includes(move));
  const directions = [...new Set([...FACINGS, ...animations.map(({ direction }) => direction)])];
  const facing = ({ direction }: Named): Condition => ({
    input: FACING,
    op: 'Equals',
    value: directions.indexOf(direction),
  });

  const stateOf = (move: Move, way: Named): State => {
    if (gaits.includes(move)) return { animation: way.name, loop: true };
    const stays = gaits.length === 0 || FINAL.includes(move.kind) || move.kind === 'open';
    return { animation: way.name, loop: false, onEnd: stays ? undefined : facingLike(way, gaits[0]).name };
  };
  const living = moves.filter(({ kind }) => !FINAL.includes(kind));
  const isMortal = living.length < moves.length && living.length > 0;
  const sourcesOf = ({ kind }: Move): Named[] | null => {
    if (!isMortal || kind === 'spawn') return null;
    return (gaits.length > 0 && !FINAL.includes(kind) ? gaits : living).flatMap(({ ways }) => ways);
  };

  const [initial] = (moves.find(({ kind }) => kind === 'spawn') ?? gaits[0] ?? living[0] ?? moves[0]).ways;
  const inputs: [string, Input][] = triggered.map((move) => [triggerOf(move), { type: 'trigger' }]);
  if (moves.some(({ ways }) => ways.length > 1))
    inputs.unshift([FACING, { type: 'number', default: facing(initial).value }]);
  if (gaits.length > 1) inputs.unshift([SPEED, { type: 'number', default: 0 }]);
  return {
    inputs: Object.fromEntries(inputs),
    states: Object.fromEntries(
      moves.flatMap((move) => move.ways.map((way) => [way.name, stateOf(move, way)])),
    ),
    transitions: [
      ...gaitTransitions(gaits, facing),
      ...triggered.flatMap((move) => triggerTransitions(move, sourcesOf(move), facing)),
    ],
    initial: initial.name,
  };
}
