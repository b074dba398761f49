import { type Document, isMap, isSeq, stringify, type YAMLMap } from 'yaml';
import { StudioError } from '../errors';
import { animationName, type AnimationRequest, type AssetRequest } from './request';
import { parseRequest } from './request-file';

type Settings = Partial<
  Pick<
    AssetRequest,
    'character' | 'description' | 'style' | 'frame_size' | 'asset_type' | 'pixel_art' | 'poses'
  >
>;
type NewAnimation = Partial<AnimationRequest> & { action: string };

export interface RequestEdit {
  set?: Settings;
  add?: NewAnimation[];
  change?: (Partial<AnimationRequest> & { animation: string })[];
  remove?: string[];
  /** The animations' names after the edit, in the order that they should stand in. */
  order?: string[];
}

export interface RequestText {
  text: string;
  request: AssetRequest;
}

const ONE_LINE_A_VALUE = { lineWidth: 0 };

/** An edit is judged by the rules of the file, but it is the caller's arguments that are at fault. */
function checked(text: string): RequestText {
  try {
    return { text, request: parseRequest(text).request };
  } catch (error) {
    if (!(error instanceof StudioError)) throw error;
    const cause = error.message.replace(/^.*?: /, '');
    throw new StudioError(
      'invalid_arguments',
      `The request would be invalid: ${cause}.`,
      'Nothing was changed.',
    );
  }
}

function entryOf({ action, direction, frames, fps }: NewAnimation): NewAnimation {
  return { action, direction: direction || undefined, frames, fps };
}

export function createRequest(settings: Settings, animations: NewAnimation[]): RequestText {
  return checked(stringify({ ...settings, animations: animations.map(entryOf) }, ONE_LINE_A_VALUE));
}

function assign(target: Document | YAMLMap, values: object): void {
  for (const [key, value] of Object.entries(values)) {
    if (value !== undefined) target.set(key, value);
  }
}

/** Applies an edit and keeps the file's comments, unknown keys and line ends. */
export function editRequest(text: string, edit: RequestEdit): RequestText {
  const { request, document } = parseRequest(text);
  const list = document.get('animations');
  if (!isSeq(list) || !list.items.every((item) => isMap(item))) {
    const cause =
      'The animations of request.yml are written with YAML aliases, which cannot be edited safely.';
    throw new StudioError('invalid_request', cause, 'Edit request.yml in a text editor.');
  }
  const names = request.animations.map(animationName);
  const nodes = [...list.items];
  const nodeOf = (name: string): YAMLMap => {
    if (names.includes(name)) return nodes[names.indexOf(name)];
    throw new StudioError('not_found', `There is no animation ${name}.`, `Declared: ${names.join(', ')}.`);
  };

  assign(document, edit.set ?? {});
  for (const { animation, ...values } of edit.change ?? []) assign(nodeOf(animation), values);
  const removed = (edit.remove ?? []).map(nodeOf);
  list.items = nodes.filter((node) => !removed.includes(node));
  for (const animation of edit.add ?? []) list.add(document.createNode(entryOf(animation)));

  if (edit.order) {
    const placeOf = (node: unknown): number =>
      edit.order!.indexOf(animationName((node as YAMLMap).toJSON() as NewAnimation));
    list.items.sort((a, b) => placeOf(a) - placeOf(b));
  }

  const edited = document.toString(ONE_LINE_A_VALUE);
  return checked(text.includes('\r\n') ? edited.replaceAll(/\r?\n/g, '\r\n') : edited);
}
