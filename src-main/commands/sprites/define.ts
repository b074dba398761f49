// The three kinds of sprite tool. Each gets its common arguments and result fields here.
import { z } from 'zod';
import { editOf, summaryOf } from '../../../src-core/changes/history';
import type { Change } from '../../../src-core/changes/patch';
import type { Bitmap } from '../../../src-core/pixels/bitmap';
import { drawPreview } from '../../../src-core/rendering/previews';
import { canvasOf } from '../../../src-core/sprite/raster';
import { checkLiveEdit } from '../../../src-core/workflow/live-run';
import type { Command, Effect } from '../../engine/dispatch/command';
import type { Desk } from '../../engine/documents/desk';
import type { SpriteTask } from '../../engine/documents/task';
import { flag, sprite } from './arguments';
import { Session } from './session';

type Shape = z.ZodRawShape;
type Parsed<Input extends Shape> = z.output<z.ZodObject<Input>>;

interface Declaration<Name extends string, Input extends Shape> extends Pick<
  Command,
  'description' | 'prominent' | 'idempotent'
> {
  name: Name;
  input: Input;
  paths?: Command['paths'];
}

/** What a transaction can be made of. */
export interface Editing<Args = never, Prepared = unknown> {
  /** Whatever must be awaited, such as reading a picture. The edit itself is one uninterrupted step. */
  prepare?(args: Args, desk: Desk): Promise<Prepared>;
  edit(args: Args, session: Session, prepared: Prepared): object | void;
}

/** A command before its toolset is given. `signature` is only a type, by which the editor knows how to call it. */
export type SpriteTool<Name extends string = string, Args = unknown, Result = unknown> = Omit<
  Command<Name>,
  'toolset'
> &
  SpriteTask & { editing?: Editing; signature?: { args: Args; result: Result } };
export type SpriteCommand = SpriteTool & Command;
export type Given<Input extends Shape> = z.input<z.ZodObject<Input>>;

export interface EditResult {
  changed: boolean;
  revision: number;
}

export function toolset<Tools extends SpriteTool[]>(
  name: Command['toolset'],
  tools: Tools,
): (Tools[number] & Pick<Command, 'toolset'>)[] {
  return tools.map((tool) => ({ ...tool, toolset: name }));
}

/** For tools that open, list, save or close sprites. */
export function spriteTool<const Name extends string, Input extends Shape, Result extends object>({
  input,
  ...declared
}: Declaration<Name, Input> & {
  effect: Effect;
  perform: SpriteTask<Parsed<Input>, Result>['perform'];
}): SpriteTool<Name, Given<Input>, Result> {
  const words = declared.name.replaceAll('_', ' ');
  return {
    ...declared,
    title: words[0].toUpperCase() + words.slice(1),
    input: z.strictObject(input),
    usesFocus: true,
    run: (args, context) => context.onSprites(declared, args as Parsed<Input>),
  };
}

/** For tools that look at one sprite and leave it as it is. */
export function spriteQuery<const Name extends string, Input extends Shape, Result extends object>({
  look,
  effect = 'reads',
  ...declared
}: Declaration<Name, Input> & {
  effect?: Effect;
  look: (args: Parsed<Input>, session: Session) => Result | Promise<Result>;
}): SpriteTool<Name, Given<Input>, Result> {
  const tool = spriteTool<Name, Shape, object>({
    ...declared,
    effect,
    input: { ...declared.input, sprite },
    async perform(args, desk) {
      const document = desk.store.load(desk.find(args.sprite as string | undefined));
      const { revision } = document.history;
      return { success: true, ...(await look(args as Parsed<Input>, new Session(desk, document))), revision };
    },
  });
  return { ...tool, signature: undefined };
}

interface CommonArguments {
  sprite?: string;
  returnPreview?: boolean;
  previewScale?: number;
  frameNumber?: number;
}

export const returnPreview = flag('Adds a picture of the frame.');

/** Of the frame that the call named, or else the caller's active one. */
export function framePreview({ frameNumber, previewScale }: CommonArguments, session: Session): Bitmap {
  const { frames } = session.sprite;
  const index =
    frameNumber === undefined
      ? Math.max(0, frames.indexOf(session.activeFrame!))
      : Math.min(frameNumber, frames.length) - 1;
  return drawPreview(session.sprite, index, { scale: previewScale }).picture;
}

/** Journals what `make` has applied, once however often the request comes, and gives the call's result. */
export function commitOnce(
  session: Session,
  make: () => { change: Change | null; fields?: object | void },
): EditResult {
  const { desk, document } = session;
  const earlier = document.receiptFor(desk.caller.name, desk.request);
  if (earlier) {
    desk.focus = earlier.focus ?? desk.focus;
    return earlier.result as EditResult;
  }
  session.checkCounting();
  const { change, fields } = session.keepingPlace(make);
  const result = {
    success: true,
    changed: change !== null,
    bounds: change && (summaryOf(change).bounds ?? canvasOf(session.sprite)),
    ...fields,
    revision: change?.revision ?? document.history.revision,
  };
  // The editor keeps its own place, and its selections are too large to journal with every stroke.
  const focus = desk.caller.via === 'editor' ? null : desk.caller.focus && desk.focus;
  if (change) document.commit(change, { request: desk.request, result, focus });
  return result;
}

/** For tools that change one sprite, as one undo step, or only the caller's place in it. */
export function spriteEdit<const Name extends string, Input extends Shape, Prepared = undefined>({
  prepare,
  edit,
  preview = framePreview,
  effect = 'edits',
  label,
  ...declared
}: Declaration<Name, Input> &
  Editing<Parsed<Input>, Prepared> & {
    effect?: Effect;
    preview?: (args: Parsed<Input>, session: Session) => Bitmap;
    /** For the history. Default: the tool's name. */
    label?: (args: Parsed<Input>) => string | undefined;
  }): SpriteTool<Name, Given<Input>, EditResult> {
  const perform = async (args: Parsed<Input> & CommonArguments, desk: Desk): Promise<object> => {
    const prepared = (await prepare?.(args, desk)) as Prepared;
    const session = new Session(desk, desk.store.load(desk.findToChange(args.sprite)));
    const { draft, document } = session;
    const result = commitOnce(session, () => {
      const fields = draft.attempt(() => {
        const answered = edit(args, session, prepared);
        if (draft.patches.length > 0) checkLiveEdit(document.about.live, desk.caller.name, 'edit');
        return answered;
      });
      const isChanged = draft.patches.length > 0;
      return {
        fields,
        change: isChanged
          ? editOf(document.history, desk.caller.name, label?.(args) ?? declared.name, draft.patches)
          : null,
      };
    });
    if (args.returnPreview) desk.shown.push(preview(args, session));
    return result;
  };
  const input = { ...declared.input, sprite, returnPreview: declared.input.returnPreview ?? returnPreview };
  const tool = spriteTool<Name, Shape, object>({ ...declared, effect, input, perform });
  return { ...tool, editing: { prepare, edit }, signature: undefined };
}
