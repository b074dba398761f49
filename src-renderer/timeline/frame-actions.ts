import { ArrowLeft, ArrowLeftRight, ArrowRight, CopyPlus, Link, Plus, Timer, Trash2 } from 'lucide-react';
import { celAt } from '../../src-core/editing/cels';
import { lockOn } from '../../src-core/editing/layers';
import { rounded } from '../../src-core/numbers';
import type { Frame } from '../../src-core/sprite/model';
import type { Action } from '../actions/action';
import { edit, numberOf, sendEdits, type Step } from '../editor/edits';
import { activeFrameIndex, chosenCels, editor, shownSprite } from '../editor/state';
import { choiceField, numberField, showForm } from '../ui/form';
import { transferStep } from './cel-actions';
import { motionActions } from './motion-actions';
import { tagActions } from './tag-actions';

const LONGEST_DURATION = 65_535;

function activeNumber(): number {
  return activeFrameIndex() + 1;
}

function emptyFrameStep(): Step {
  const duration = shownSprite().frames[activeFrameIndex()].duration;
  return ['create_frame', { afterFrame: activeNumber(), duration, extendTags: true }];
}

function addLinkedFrame(): void {
  edit('New linked frame', () => {
    const sprite = shownSprite();
    const frame = sprite.frames[activeFrameIndex()];
    const drawn = sprite.layers.filter((layer) => celAt(sprite, { layer, frame }) && !lockOn(sprite, layer));
    return [
      emptyFrameStep(),
      ...drawn.map((layer) => transferStep('link_cel', layer, activeNumber(), layer, activeNumber() + 1)),
    ];
  });
}

/** Copies of a range stand together after it. */
function duplicateFrames(): void {
  edit('New frame', () => {
    const numbers = chosenCels().frames.map(numberOf);
    return numbers.flatMap((frameNumber, index): Step[] => [
      ['duplicate_frame', { frameNumber }],
      ['move_frame', { fromFrame: frameNumber + 1, toFrame: numbers.at(-1)! + index + 1 }],
    ]);
  });
}

/** To right before a frame that is not among them, or to the end. */
export function moveFrames(frames: Frame[], before: Frame | undefined): void {
  edit('Move frames', () => {
    const order = [...shownSprite().frames];
    return frames.map((frame) => {
      const from = order.indexOf(frame);
      order.splice(from, 1);
      const to = before ? order.indexOf(before) : order.length;
      order.splice(to, 0, frame);
      return ['move_frame', { fromFrame: from + 1, toFrame: to + 1 }];
    });
  });
}

function stepFrames(step: -1 | 1): void {
  const { frames } = chosenCels();
  const all = shownSprite().frames;
  const before = step < 0 ? all[all.indexOf(frames[0]) - 1] : all[all.indexOf(frames.at(-1)!) + 2];
  if (before || step > 0) moveFrames(frames, before);
}

function reverseFrames(): void {
  edit('Reverse frames', () => {
    const numbers = chosenCels().frames.map(numberOf);
    return numbers.slice(1).map((fromFrame) => ['move_frame', { fromFrame, toFrame: numbers[0] }]);
  });
}

function deleteFrames(): void {
  edit('Delete frames', () =>
    chosenCels()
      .frames.toReversed()
      .map((frame) => ['delete_frame', { frameNumber: numberOf(frame), confirm: true }]),
  );
}

export function askForDuration(): void {
  const { frames } = chosenCels();
  showForm({
    title:
      frames.length === 1
        ? `Frame ${numberOf(frames[0])}`
        : `Frames ${numberOf(frames[0])} to ${numberOf(frames.at(-1)!)}`,
    submit: 'Set',
    fields: {
      amount: numberField('Duration', rounded(frames[0].duration, 2), 0.1, LONGEST_DURATION, 'any'),
      unit: choiceField('In', 'ms', { ms: 'Milliseconds', fps: 'Frames a second' }),
    },
    run({ amount, unit }) {
      const durationMs = unit === 'fps' ? 1000 / amount : amount;
      return sendEdits('Duration', () => [
        [
          'set_frame_durations',
          { durations: frames.map((frame) => ({ frameNumber: numberOf(frame), durationMs })) },
        ],
      ]);
    },
  });
}

export const frameActions = {
  add: { label: 'New frame', icon: CopyPlus, keys: ['Alt+N'], run: duplicateFrames },
  addEmpty: {
    label: 'New empty frame',
    icon: Plus,
    keys: ['Alt+B'],
    run: () => edit('New empty frame', () => [emptyFrameStep()]),
  },
  addLinked: { label: 'New linked frame', icon: Link, keys: ['Alt+M'], run: addLinkedFrame },
  duration: { label: 'Frame duration…', icon: Timer, keys: ['P'], run: askForDuration },
  earlier: { label: 'Move frames earlier', icon: ArrowLeft, keys: ['Ctrl+Left'], run: () => stepFrames(-1) },
  later: { label: 'Move frames later', icon: ArrowRight, keys: ['Ctrl+Right'], run: () => stepFrames(1) },
  reverse: {
    label: 'Reverse frames',
    icon: ArrowLeftRight,
    keys: ['Alt+I'],
    enabled: () => (editor().range?.frames.length ?? 0) > 1,
    run: reverseFrames,
  },
  ...motionActions,
  remove: {
    label: 'Delete frames',
    icon: Trash2,
    keys: ['Alt+C'],
    enabled: () => shownSprite().frames.length > 1,
    run: deleteFrames,
  },
} satisfies Record<string, Action>;

const { add, addEmpty, addLinked, duration, earlier, later, reverse, remove } = frameActions;
export const FRAME_MENU = [
  [add, addEmpty, addLinked],
  [duration, tagActions.add, tagActions.change],
  [earlier, later, reverse],
  Object.values(motionActions),
  [remove],
];
