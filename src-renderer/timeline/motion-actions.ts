// Frames made from other frames.
import { FlipHorizontal2, Spline, Wind } from 'lucide-react';
import { handleOf } from '../../src-core/sprite/handles';
import { tagAround } from '../../src-core/sprite/playback';
import type { Action } from '../actions/action';
import { numberOf, sendEdits } from '../editor/edits';
import { activeFrameIndex, chosenCels, shownSprite } from '../editor/state';
import { choiceField, type FormField, numberField, showForm, textField } from '../ui/form';

const OPPOSITES: Record<string, string> = {
  left: 'right',
  right: 'left',
  e: 'w',
  w: 'e',
  ne: 'nw',
  nw: 'ne',
  se: 'sw',
  sw: 'se',
};

/** From the first chosen frame to the one that plays next, which at a tag's end is its first. */
function keyFields(): Record<'fromFrame' | 'toFrame', FormField<number>> {
  const sprite = shownSprite();
  const count = sprite.frames.length;
  const from = numberOf(chosenCels().frames[0]);
  const { from: start = 0, to: end = count - 1 } = tagAround(sprite, from - 1) ?? {};
  const to = from > end && start < end ? start + 1 : (from % count) + 1;
  return {
    fromFrame: numberField('From frame', from, 1, count),
    toFrame: numberField('To frame', to, 1, count),
  };
}

function activeDuration(): number {
  return shownSprite().frames[activeFrameIndex()].duration;
}

function askForTween(): void {
  showForm({
    title: 'Tween',
    about:
      'Adds frames in which every unlocked layer moves from one pose towards the other, in whole pixels.',
    submit: 'Add',
    fields: {
      ...keyFields(),
      inBetweenFrames: numberField('New frames', 1, 1, 64),
      easing: choiceField('Pace', 'ease_in_out', { ease_in_out: 'Ease in and out', linear: 'Even' }),
    },
    run: (fields) =>
      sendEdits('Tween', () => [
        ['create_pixel_art_tween', { ...fields, allLayers: true, durationMs: activeDuration() }],
      ]),
  });
}

function askForSmear(): void {
  showForm({
    title: 'Smear',
    about: 'Adds one quick frame with streaks behind whatever moves fast.',
    submit: 'Add',
    fields: {
      ...keyFields(),
      stretch: numberField('Streaks, in pixels', 6, 1, 256),
      durationMs: numberField('Milliseconds', 50, 1, 65_535),
    },
    run: (fields) => sendEdits('Smear', () => [['create_smear_frame', { ...fields, allLayers: true }]]),
  });
}

function oppositeName(name: string): string {
  const turned = name.replace(/[a-z]+$/i, (last) =>
    Object.hasOwn(OPPOSITES, last) ? OPPOSITES[last] : last,
  );
  return turned === name ? `${name}_mirrored` : turned;
}

function askForMirror(): void {
  const { tag } = tagAround(shownSprite(), activeFrameIndex())!;
  showForm({
    title: `Mirror ${tag.name}`,
    about:
      'A weapon changes hands in a mirror image, and lettering, scars and light change sides. Mirror only if that does not matter.',
    submit: 'Its sides are alike: mirror',
    fields: { targetTagName: textField('New tag', oppositeName(tag.name)) },
    run: ({ targetTagName }) =>
      sendEdits('Mirror tag', () => [
        [
          'mirror_directional_animation',
          { sourceTagName: handleOf(tag), targetTagName, confirm: true, declaredNonMirrorable: false },
        ],
      ]),
  });
}

const hasTwoFrames = (): boolean => shownSprite().frames.length > 1;

export const motionActions = {
  tween: { label: 'Tween…', icon: Spline, enabled: hasTwoFrames, run: askForTween },
  smear: { label: 'Smear…', icon: Wind, enabled: hasTwoFrames, run: askForSmear },
  mirror: {
    label: 'Mirror the tag…',
    icon: FlipHorizontal2,
    enabled: () => tagAround(shownSprite(), activeFrameIndex()) !== undefined,
    run: askForMirror,
  },
} satisfies Record<string, Action>;
