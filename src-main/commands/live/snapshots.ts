// A live painting's pictures: the first, and one after each stage.
import { StudioError } from '../../../src-core/errors';
import type { Bitmap } from '../../../src-core/pixels/bitmap';
import { previewOf } from '../../../src-core/rendering/previews';
import { drawFilmstrip } from '../../../src-core/rendering/studies';
import type { Raster } from '../../../src-core/sprite/model';
import { bitmapFrom, rasterOf } from '../../../src-core/sprite/raster';
import type { LiveRun } from '../../../src-core/workflow/live-run';
import { SNAPSHOTS_FOLDER } from '../../engine/documents/notes';
import { entryWith, noteId, notesOf, pictureIn, type View } from '../craft/looking';
import { wholeOr } from '../sprites/arguments';
import { spriteQuery } from '../sprites/define';
import type { Session } from '../sprites/session';

/** Small sprites are enlarged to about this. */
const SHOWN_SIDE = 256;

const fileOfSnapshot = (id: string): string => `${SNAPSHOTS_FOLDER}/${id}`;

export function liveRunOf({ document }: Session): LiveRun {
  if (document.about.live) return document.about.live;
  throw new StudioError('not_found', 'This sprite has no live painting.', 'Use start_live_painting.');
}

function scaleFor({ width, height }: Bitmap): number {
  return Math.max(1, Math.floor(SHOWN_SIDE / Math.max(width, height)));
}

function show(picture: Bitmap, { desk }: Session): number {
  const preview = previewOf(picture, scaleFor(picture));
  desk.shown.push(preview.picture);
  return preview.scale;
}

export function takeSnapshot(id: string, view: View, session: Session): void {
  const picture = pictureIn(view, session);
  notesOf(session).pack(fileOfSnapshot(id), rasterOf(picture));
  show(picture, session);
}

export function dropSnapshots(ids: string[], session: Session): void {
  for (const id of ids) notesOf(session).remove(fileOfSnapshot(id));
}

function snapshotsOf(
  session: Session,
): { id: string; stage: string; description: string; comment?: string }[] {
  const { id, title, done } = liveRunOf(session);
  return [
    { id, stage: 'initial', description: title },
    ...done.map(({ snapshotId, stage, description, comment }) => ({
      id: snapshotId,
      stage,
      description,
      comment,
    })),
  ];
}

function snapshotPicture(id: string, session: Session): Bitmap {
  return bitmapFrom(notesOf(session).unpack<Raster>(fileOfSnapshot(id)));
}

const list = spriteQuery({
  name: 'list_live_painting_snapshots',
  description: "Lists the live painting's snapshots, without their pictures.",
  input: {},
  look: (_, session) => ({ snapshots: snapshotsOf(session) }),
});

const get = spriteQuery({
  name: 'get_live_painting_snapshot',
  description: 'Shows one snapshot of the live painting.',
  input: { snapshotId: noteId },
  look({ snapshotId }, session) {
    const snapshot = entryWith(snapshotId, snapshotsOf(session), 'snapshot');
    return { ...snapshot, scale: show(snapshotPicture(snapshotId, session), session) };
  },
});

const replay = spriteQuery({
  name: 'render_live_painting_replay',
  description:
    "Shows all the live painting's snapshots in order on one sheet. The first, numbered 0, is from before it began.",
  input: { columns: wholeOr(4, 1, 16), gap: wholeOr(1, 0, 32) },
  look(args, session) {
    const snapshots = snapshotsOf(session);
    const pictures = snapshots.map(({ id }) => snapshotPicture(id, session));
    const last = pictures.at(-1)!;
    const { picture, ...layout } = drawFilmstrip(
      last,
      [...pictures.keys()],
      (position) => pictures[position],
      { ...args, scale: scaleFor(last) },
    );
    session.desk.shown.push(picture);
    return { stages: snapshots.map(({ stage }) => stage), ...layout };
  },
});

export const snapshotTools = [list, get, replay];
