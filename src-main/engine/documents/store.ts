import fs from 'node:fs';
import { StudioError } from '../../../src-core/errors';
import { FORMAT_VERSION } from '../../../src-core/formats/json-file';
import { freeName } from '../../../src-core/free-name';
import { storedPixelsOf } from '../../../src-core/sprite/limits';
import type { Sprite } from '../../../src-core/sprite/model';
import type { Workspace } from '../workspace/workspace';
import { type About, openSprites, type SpriteNews, SPRITES_FOLDER } from './about';
import { Document } from './document';
import { lastingOriginOf, Notes, SNAPSHOTS_FOLDER } from './notes';

const MAX_OPEN = 1000;
/** Past either, the sprites that were used longest ago leave memory. Their journals bring them back. */
const IN_MEMORY = { sprites: 32, bytes: 2 ** 30 };

export interface NewDocument extends Pick<About, 'id' | 'name' | 'source'> {
  sprite: Sprite;
  /** The file that the sprite was read from. */
  aseprite?: Uint8Array;
}

/** The open sprites of a workspace. They stay open, whoever hosts it, until they are closed. */
export class DocumentStore {
  /** The latest last. */
  open: About[];
  /** By id, the one that was used last at the end. */
  private readonly loaded = new Map<string, Document>();

  private news: SpriteNews | null = null;

  constructor(readonly workspace: Workspace) {
    this.open = openSprites(workspace);
  }

  load(about: About): Document {
    const known = this.loaded.get(about.id);
    const document = known ?? Document.restore(this.folderOf(about), about, this.note);
    this.loaded.delete(about.id);
    this.loaded.set(about.id, document);
    if (!known) this.makeRoom();
    return document;
  }

  add({ sprite, aseprite, ...fields }: NewDocument): Document {
    if (this.open.length >= MAX_OPEN) {
      throw new StudioError('too_large', `${MAX_OPEN} sprites are open.`, 'Close some with close_sprite.');
    }
    const about: About = {
      format: FORMAT_VERSION,
      ...fields,
      name: this.freeName(fields.name),
      openedAt: Date.now(),
      unsavedBy: [],
      regionTasks: [],
      live: null,
      awaitedApproval: null,
    };
    const document = Document.create(
      this.workspace.statePath(`sprites/${about.id}`),
      about,
      this.note,
      sprite,
      aseprite,
    );
    this.open.push(about);
    this.note('list');
    this.loaded.set(about.id, document);
    this.makeRoom();
    return document;
  }

  close(about: About): void {
    this.unload(about.id);
    fs.rmSync(`${this.folderOf(about)}/about.json`, { force: true });
    this.open = this.open.filter((other) => other !== about);
    this.note('list');
    new Notes(this.workspace, about).remove(lastingOriginOf(about) === null ? undefined : SNAPSHOTS_FOLDER);
    fs.rmSync(this.folderOf(about), { recursive: true, force: true });
  }

  /** With a number after it, if another sprite has it. */
  freeName(wanted: string, own?: About): string {
    return freeName(
      wanted,
      this.open.filter((about) => about !== own).map(({ name }) => name),
    );
  }

  /** What has changed since this was last asked. */
  takeNews(): SpriteNews | null {
    const { news } = this;
    this.news = null;
    return news;
  }

  private readonly note = (news: SpriteNews): void => {
    if (this.news !== 'list') this.news = news;
  };

  private folderOf({ id }: About): string {
    return this.workspace.resolve(`${SPRITES_FOLDER}/${id}`);
  }

  private unload(id: string): void {
    this.loaded.get(id)?.unload();
    this.loaded.delete(id);
  }

  private makeRoom(): void {
    let bytes = 0;
    [...this.loaded.values()].reverse().forEach(({ about, sprite, history }, index) => {
      bytes += 4 * storedPixelsOf(sprite) + history.bytes;
      if (index >= IN_MEMORY.sprites || (index > 0 && bytes > IN_MEMORY.bytes)) this.unload(about.id);
    });
  }
}
