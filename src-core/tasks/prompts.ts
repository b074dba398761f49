import { traitsOf } from '../assets/actions';
import type { AssetType } from '../assets/asset-type';
import type { Animation, AssetRequest } from '../assets/request';
import { toHex } from '../pixels/colour';
import type { KeyColour } from './key-colour';
import { layoutFor } from './layout';
import { describePose, describePoses } from './poses';

export type PictureRole = 'reference' | 'original' | 'rejected' | 'first' | 'previous' | 'guide';

/** What every prompt is made from. */
export interface Brief {
  asset: string;
  request: AssetRequest;
  key: KeyColour;
  /** The pictures that go with the prompt, in order. */
  pictures: PictureRole[];
  /** People's notes from rejections. */
  notes: string[];
  /** Repair hints from QA. */
  hints: string[];
}

const ROLES: Record<PictureRole, string> = {
  reference: 'the reference. Match its design, proportions and colours exactly',
  original: 'the original picture of the subject, which settles who or what it is',
  rejected: 'an earlier attempt that was rejected',
  first: 'the first frame of this animation. Keep its size and position',
  previous: 'the frame just before this one. Continue its movement',
  guide: 'the layout guide. Follow its boxes, but do not draw its lines or numbers',
};

const CONSTANCY: Record<AssetType, string> = {
  character: 'It is the same character throughout: same face, outfit, colours, proportions and size.',
  object:
    'It is the same object throughout: its body keeps its size and place, and only the moving parts change.',
  effect: 'It is the same effect throughout: same palette and centre, and it stays inside its space.',
};

const REFERENCE_POSE: Record<AssetType, string> = {
  character: 'Show the whole body once, standing relaxed, with the limbs clear of the torso.',
  object: 'Show the whole object once, at rest.',
  effect: 'Show the whole effect once, at its most typical moment.',
};

const FACING = new Map([
  ['front', 'facing the viewer'],
  ['down', 'facing the viewer'],
  ['back', 'seen from behind'],
  ['up', 'seen from behind'],
  ['left', 'in side view, facing left'],
  ['right', 'in side view, facing right'],
  ['front_left', 'in three-quarter view, facing the viewer and to the left'],
  ['front_right', 'in three-quarter view, facing the viewer and to the right'],
  ['back_left', 'in three-quarter view from behind, facing to the left'],
  ['back_right', 'in three-quarter view from behind, facing to the right'],
]);

const MAX_HINTS = 6;

/** People's words are quoted, so that they read as a description and cannot break out of their line. */
const quote = (text: string): string => JSON.stringify(text);

function subject({ asset, request }: Brief): string[] {
  const lines = [`Subject: the game ${request.asset_type} ${quote(request.character ?? asset)}.`];
  if (request.description) lines.push(`Description: ${quote(request.description)}`);
  lines.push(`Style: ${quote(request.style)}`);
  if (request.pixel_art) {
    const size = Math.round(request.frame_size * 0.75);
    lines.push(`Pixel art about ${size} art pixels tall, on one even grid, with few colours and no blur.`);
  }
  return lines;
}

function pictures(brief: Brief): string[] {
  if (brief.pictures.length === 0) return [];
  const lines = brief.pictures.map((role, index) => `- Picture ${index + 1} is ${ROLES[role]}.`);
  return ['Attached, singly or as the numbered panels of one board:', ...lines];
}

function background({ key }: Brief): string[] {
  return [
    `Background: flat ${key.name} (${toHex(key.rgb).toUpperCase()}) from edge to edge, and none of that colour on the subject.`,
    'Even light. No shadow, ground, scenery, checkerboard, text or border.',
  ];
}

function corrections({ notes, hints }: Brief): string[] {
  const lines = [
    ...notes.map((note) => `- The reviewer rejected it and wrote: ${quote(note)}`),
    ...[...new Set(hints)].slice(0, MAX_HINTS).map((hint) => `- ${hint}`),
  ];
  return lines.length === 0 ? [] : ['Correct these faults of the last attempt:', ...lines];
}

function title({ action, direction }: Animation): string {
  const facing = FACING.get(direction.toLowerCase());
  if (facing) return `${quote(action)}, ${facing}`;
  return direction ? `${quote(action)} (${quote(direction)})` : quote(action);
}

function compose(opening: string, brief: Brief, ...body: string[][]): string {
  const paragraphs = [
    [opening, ...subject(brief)],
    pictures(brief),
    ...body,
    background(brief),
    corrections(brief),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function singlePicture({ request }: Brief): string {
  const size = request.frame_size;
  return `One square picture, to be used at ${size} × ${size} px, with the subject centred and a margin of about 10% all round.`;
}

export function referencePrompt(brief: Brief): string {
  const { asset_type, animations } = brief.request;
  const facing = FACING.get(animations[0].direction.toLowerCase());
  const pose = [REFERENCE_POSE[asset_type], ...(facing ? [`Draw it ${facing}.`] : []), singlePicture(brief)];
  return compose(
    'Draw the reference picture that all animations of this sprite will be drawn from.',
    brief,
    pose,
  );
}

export function framePrompt(brief: Brief, animation: Animation, index: number): string {
  const count = animation.frames.length;
  return compose(`Draw frame ${index + 1} of ${count} of the animation ${title(animation)}.`, brief, [
    `Pose: ${describePose(animation.action, count, index, animation.poses)}.`,
    CONSTANCY[brief.request.asset_type],
    singlePicture(brief),
  ]);
}

function poseList(animation: Animation, firstNumber: number): string[] {
  const ending = traitsOf(animation.action).loops
    ? 'It loops: the last pose leads into the first without repeating it.'
    : 'It plays once.';
  const lines = describePoses(animation.action, animation.frames.length, firstNumber, animation.poses).map(
    ({ first, last, text }) => {
      const numbers =
        first === last ? `${first + firstNumber}` : `${first + firstNumber} to ${last + firstNumber}`;
      return `${numbers}. ${text}`;
    },
  );
  return [`Animation ${title(animation)}. ${ending}`, ...lines];
}

export function rowPrompt(brief: Brief, animations: Animation[]): string {
  const { frames, columns, rows, canvas } = layoutFor(animations.map((animation) => animation.frames.length));
  const grid =
    animations.length > 1
      ? `${rows} rows, one for each animation`
      : `a grid ${columns} wide and ${rows} high`;
  const layout = [
    `One picture of ${canvas[0]} × ${canvas[1]} px. Arrange the poses in ${grid}, left to right, then top to bottom.`,
    'Draw each pose whole, inside its own box, with clear background between it and its neighbours.',
    CONSTANCY[brief.request.asset_type],
  ];
  if (brief.request.asset_type !== 'effect')
    layout.push('Poses on the ground stand on one line in each row; poses in the air are above it.');
  let firstNumber = 1;
  const lists = animations.map((animation) => {
    const list = poseList(animation, firstNumber);
    firstNumber += animation.frames.length;
    return list;
  });
  return compose(
    `Draw a sprite sheet of exactly ${frames} ${frames === 1 ? 'pose' : 'poses'}.`,
    brief,
    layout,
    ...lists,
  );
}
