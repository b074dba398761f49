import { toFailure } from '../../src-core/errors';
import type { Repeated } from '../../src-main/commands/editor-protocol';
import type { ArgsOf } from '../../src-main/commands/index';
import { announceExports } from '../exporting/announce';
import { callAt, focusOn } from '../host/transport';
import { attempt, notify, withProgress } from '../state/notices';
import { showChoice } from '../ui/form';
import { counted } from '../ui/words';
import { assetCaughtUp } from './disk';
import { askWhereToSave } from './file-dialogs';
import { openAsset, rememberFile } from './opening';
import { type OpenSprite, refreshTabs, stemOf, useTabs } from './tabs';

interface Saved {
  filePath?: string;
  flattened?: boolean;
  notSaved?: string[];
  asset?: string;
  framesWritten?: number;
  exported?: Repeated[];
}

/** The editor's way to land what the person has begun, so that a save holds all that is on screen. */
let landEdits = (): Promise<unknown> => Promise.resolve();

export function beforeSaving(land: () => Promise<unknown>): void {
  landEdits = land;
}

async function saveBy<Name extends 'save_sprite' | 'save_sprite_as'>(
  sprite: OpenSprite,
  name: Name,
  args: ArgsOf<Name>,
): Promise<void> {
  await landEdits();
  const { result } = await withProgress(`Saving ${sprite.name}…`, (options) =>
    callAt(focusOn(sprite.id), name, args, options),
  );
  const { filePath, flattened, notSaved = [], asset, framesWritten, exported } = result as Saved;
  announceExports(exported);
  await refreshTabs();
  if (filePath) rememberFile(filePath);
  if (flattened) {
    const action = { label: 'Save as…', run: () => attempt(() => saveSpriteAs(sprite)) };
    notify({
      tone: 'warning',
      text: 'Only the flat picture was saved.',
      detail: `A PNG cannot hold ${notSaved.join(', ')}.`,
      action,
    });
  }
  if (asset && framesWritten) {
    const detail = 'Their animations need approval again. The earlier frames are kept as a take.';
    notify({ tone: 'good', text: `Saved ${counted(framesWritten, 'frame')} of ${asset}.`, detail });
  }
}

export function saveSpriteAs(sprite: OpenSprite, afterwards?: () => Promise<void>): Promise<void> {
  const saveAs = `${stemOf(sprite)}.aseprite`;
  return askWhereToSave(
    { title: 'Save as', extensions: ['aseprite', 'ase', 'png'], saveAs },
    async (filePath, overwrite) => {
      await saveBy(sprite, 'save_sprite_as', { filePath, overwrite });
      await afterwards?.();
    },
  );
}

export async function saveSprite(
  sprite: OpenSprite,
  afterwards?: () => Promise<void>,
  overwrite = false,
): Promise<void> {
  if (!sprite.savesInPlace) return saveSpriteAs(sprite, afterwards);
  try {
    await saveBy(sprite, 'save_sprite', { overwrite });
  } catch (error) {
    const { code } = toFailure(error);
    // A PNG that has been given more frames.
    if (code === 'invalid_arguments' && sprite.file) return saveSpriteAs(sprite, afterwards);
    if (code !== 'changed_on_disk') throw error;
    return showChoice(
      `${sprite.name} has changed on disk`,
      'Another program has changed it since you opened it. If you replace it, a copy of theirs is kept.',
      [
        { label: 'Save as…', run: () => saveSpriteAs(sprite, afterwards) },
        { label: 'Replace theirs', run: () => saveSprite(sprite, afterwards, true) },
      ],
    );
  }
  await afterwards?.();
}

async function close(sprite: OpenSprite, discard: boolean): Promise<void> {
  await assetCaughtUp();
  await callAt(focusOn(sprite.id), 'close_sprite', { discard });
  await refreshTabs();
}

export async function closeSprite({ id }: OpenSprite): Promise<void> {
  await landEdits();
  await refreshTabs();
  const { sprites, author } = useTabs.getState();
  const sprite = sprites.find((each) => each.id === id);
  if (!sprite) return;
  if (sprite.unsavedBy.length === 0) return close(sprite, false);
  const authors = sprite.unsavedBy.map((name) => (name === author ? 'you' : name));
  showChoice(
    `Save ${sprite.name}?`,
    `It has unsaved work by ${new Intl.ListFormat('en').format(authors)}. Closing it closes it for agents too.`,
    [
      { label: "Don't save", run: () => close(sprite, true) },
      { label: 'Save', run: () => saveSprite(sprite, () => closeSprite(sprite)) },
    ],
  );
}

/** Throws the unsaved work away. */
export async function revertToDisk(sprite: OpenSprite): Promise<void> {
  await landEdits();
  // Nothing is thrown away for a file that cannot be read.
  if (sprite.file) await callAt(focusOn(sprite.id), 'reload_sprite', {});
  else await close(sprite, true).then(() => openAsset(sprite.asset!));
  await refreshTabs();
}
