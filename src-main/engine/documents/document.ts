import fs from 'node:fs';
import { deflateSync } from 'node:zlib';
import { apply } from '../../../src-core/changes/apply';
import { type History, newHistory, record } from '../../../src-core/changes/history';
import {
  type JournalBase,
  type JournalCursor,
  type Snapshot,
  snapshotOf,
} from '../../../src-core/changes/journal';
import { type Change, invert, pixelCountOf } from '../../../src-core/changes/patch';
import { packRecord, recordsIn } from '../../../src-core/changes/records';
import { messageOf, StudioError } from '../../../src-core/errors';
import type { Sprite } from '../../../src-core/sprite/model';
import { nodeZlib } from '../images/zlib';
import { type About, type SpriteNews, writeAbout } from './about';
import type { Focus } from './focus';

/** What a call was answered, for when it is retried. A client has one call under way at a time. */
export interface Receipt {
  request: string;
  result: object;
  focus: Focus | null;
}

interface State extends Snapshot {
  /** By author. */
  receipts: Map<string, Receipt>;
}

interface Entry {
  change: Change;
  receipt: Receipt | null;
}

/** A journal is rewritten as a snapshot once it is this long, or would take this long to replay. */
const COMPACT_PAST = { bytes: 16 * 2 ** 20, entries: 20_000, pixels: 1_000_000_000 };

const PAGE_BYTES = 8 * 2 ** 20;

/** A part of the journal, for a reader that keeps its own copy of the sprite. */
export interface JournalPage {
  bytes: Uint8Array;
  /** Whether it starts with a base, so that all that was read before is void. */
  restarts: boolean;
  /** Where the next page starts. */
  cursor: JournalCursor;
  bytesLeft: number;
}

function pack(stored: object): Uint8Array {
  return packRecord(stored, (bytes) => deflateSync(bytes, { level: 1 }));
}

/** An open sprite. Each change is in its journal before anyone hears of it, so a killed host loses none. */
export class Document {
  private descriptor: number;
  private baseBytes = 0;
  /** The end of the journal before this one, so that its readers need not load the new base. */
  private superseded?: JournalCursor & { tail: Uint8Array };
  private sinceBase = { bytes: 0, entries: 0, pixels: 0 };

  private constructor(
    private readonly folder: string,
    readonly about: About,
    private readonly state: State,
    private readonly onChange: (news: SpriteNews) => void,
  ) {
    this.descriptor = fs.openSync(`${folder}/journal`, 'a+');
  }

  /** `aseprite` is the file that the sprite was just read from, if it was. */
  static create(
    folder: string,
    about: About,
    onChange: (news: SpriteNews) => void,
    sprite: Sprite,
    aseprite?: Uint8Array,
  ): Document {
    fs.mkdirSync(folder, { recursive: true });
    const document = new Document(
      folder,
      about,
      { sprite, history: newHistory(), receipts: new Map() },
      onChange,
    );
    document.startJournal(aseprite ? { aseprite } : document.state);
    writeAbout(folder, about);
    return document;
  }

  static restore(folder: string, about: About, onChange: (news: SpriteNews) => void): Document {
    let document: Document | undefined;
    try {
      for (const [stored, end] of recordsIn(fs.readFileSync(`${folder}/journal`), nodeZlib.inflate)) {
        if (document) {
          apply(document.sprite, (stored as Entry).change.patches);
          document.note(stored as Entry, end - document.journalBytes);
          continue;
        }
        const state = { receipts: new Map(), ...snapshotOf(stored as JournalBase, nodeZlib) };
        document = new Document(folder, about, state, onChange);
        document.baseBytes = end;
      }
      if (!document) throw new Error('it is empty');
      fs.truncateSync(`${folder}/journal`, document.journalBytes);
      return document;
    } catch (error) {
      document?.unload();
      const cause = `The journal of ${about.name} cannot be read: ${messageOf(error)}`;
      throw new StudioError('invalid_file', cause, 'Close it with discard: true, and open its file again.');
    }
  }

  get sprite(): Sprite {
    return this.state.sprite;
  }

  get history(): History {
    return this.state.history;
  }

  receiptFor(author: string, request: string): Receipt | undefined {
    const receipt = this.state.receipts.get(author);
    return receipt?.request === request ? receipt : undefined;
  }

  /** For a change that has been applied to the sprite. It is taken back if it cannot be journalled. */
  commit(change: Change, receipt: Receipt | null): void {
    const { unsavedBy } = this.about;
    let entry: Uint8Array;
    try {
      if (!unsavedBy.includes(change.author)) this.update({ unsavedBy: [...unsavedBy, change.author] });
      entry = pack({ change, receipt } satisfies Entry);
      fs.writeFileSync(this.descriptor, entry);
    } catch (error) {
      apply(this.sprite, invert(change.patches));
      fs.truncateSync(`${this.folder}/journal`, this.journalBytes);
      throw error;
    }
    this.note({ change, receipt }, entry.length);
    this.compactIfLong();
    this.onChange('edit');
  }

  update(fields: Partial<Omit<About, 'format' | 'id' | 'openedAt'>>): void {
    writeAbout(this.folder, { ...this.about, ...fields });
    Object.assign(this.about, fields);
    this.onChange('list');
  }

  /** From the start, for a reader with no cursor or one that is too far behind. */
  journalAfter(given: JournalCursor | null): JournalPage {
    const { baseRevision, journalBytes, superseded } = this;
    if (given && given.baseRevision === superseded?.baseRevision && given.offset >= superseded.offset) {
      const bytes = superseded.tail.subarray(given.offset - superseded.offset);
      const cursor = { baseRevision, offset: this.baseBytes };
      return { bytes, restarts: false, cursor, bytesLeft: this.sinceBase.bytes };
    }
    const start = given?.baseRevision === baseRevision && given.offset <= journalBytes ? given.offset : 0;
    const end = Math.min(journalBytes, start + PAGE_BYTES);
    return {
      bytes: this.readJournal(start, end),
      restarts: start === 0,
      cursor: { baseRevision, offset: end },
      bytesLeft: journalBytes - end,
    };
  }

  unload(): void {
    fs.closeSync(this.descriptor);
  }

  private get journalBytes(): number {
    return this.baseBytes + this.sinceBase.bytes;
  }

  private get baseRevision(): number {
    return this.history.revision - this.sinceBase.entries;
  }

  private readJournal(start: number, end: number): Uint8Array {
    const bytes = new Uint8Array(end - start);
    fs.readSync(this.descriptor, bytes, 0, bytes.length, start);
    return bytes;
  }

  private note({ change, receipt }: Entry, bytes: number): void {
    record(this.history, change);
    if (receipt) this.state.receipts.set(change.author, receipt);
    this.sinceBase.bytes += bytes;
    this.sinceBase.entries++;
    for (const patch of change.patches) this.sinceBase.pixels += pixelCountOf(patch);
  }

  private compactIfLong(): void {
    const { bytes, entries, pixels } = this.sinceBase;
    const isLarge = bytes > Math.max(COMPACT_PAST.bytes, this.baseBytes);
    if (!isLarge && entries <= COMPACT_PAST.entries && pixels <= COMPACT_PAST.pixels) return;
    try {
      const { baseRevision, journalBytes } = this;
      const offset = Math.max(this.baseBytes, journalBytes - PAGE_BYTES);
      const tail = this.readJournal(offset, journalBytes);
      this.startJournal(this.state);
      this.superseded = { baseRevision, offset, tail };
    } catch {
      // The change is safe in the long journal, so the call has succeeded. The next one tries again.
    }
  }

  private startJournal(base: JournalBase): void {
    const bytes = pack(base);
    const file = `${this.folder}/journal`;
    fs.writeFileSync(`${file}.tmp`, bytes, { flush: this.baseBytes > 0 });
    this.unload();
    try {
      fs.renameSync(`${file}.tmp`, file);
    } finally {
      this.descriptor = fs.openSync(file, 'a+');
    }
    this.baseBytes = bytes.length;
    this.sinceBase = { bytes: 0, entries: 0, pixels: 0 };
  }
}
