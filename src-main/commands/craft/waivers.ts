import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import { LINT_RULES } from '../../../src-core/lint/rules';
import type { Remark } from '../../../src-core/motion/remark';
import { contains } from '../../../src-core/sprite/raster';
import { defineNote } from '../../engine/documents/notes';
import { confirm, frameNumber, index, layerName, offset } from '../sprites/arguments';
import { spriteQuery } from '../sprites/define';
import { paged } from '../sprites/pages';
import type { Session } from '../sprites/session';
import { frameRefOf, frameRefSchema, numberIn } from './frame-ref';
import { entryWith, noteId, notesOf, type View } from './looking';

const MAX_WAIVERS = 10_000;

const waiverSchema = z.object({
  id: z.string(),
  rule: z.string(),
  reason: z.string(),
  by: z.string(),
  frame: frameRefSchema.optional(),
  layerName: z.string().optional(),
  x: z.number().optional(),
  y: z.number().optional(),
});

const WAIVERS = defineNote('waivers', z.array(waiverSchema), []);

function described({ frame, ...waiver }: z.infer<typeof waiverSchema>, session: Session): object {
  return { ...waiver, frameNumber: frame && numberIn(frame, session) };
}

export function waiverTest(view: View, session: Session): (remark: Remark) => boolean {
  const waivers = notesOf(session)
    .read(WAIVERS)
    .filter((waiver) => (waiver.layerName ?? view.layerName) === view.layerName)
    .map((waiver) => ({ ...waiver, number: waiver.frame && numberIn(waiver.frame, session) }));
  return ({ rule, frames: [frame], area }) =>
    waivers.some(
      ({ x, y, number, ...waiver }) =>
        waiver.rule === rule &&
        (number === undefined || number === frame + 1) &&
        (!area || contains(area, { x: x ?? area.x, y: y ?? area.y })),
    );
}

const addLintWaiver = spriteQuery({
  name: 'add_lint_waiver',
  description:
    'Silences lint findings that are meant, with a reason. A field that is left out matches anything. It is kept with the sprite.',
  effect: 'edits',
  input: {
    rule: z.enum(LINT_RULES),
    reason: z.string().min(3).max(500),
    frameNumber: frameNumber.optional(),
    layerName: layerName.optional(),
    x: index.optional(),
    y: index.optional(),
  },
  look({ rule, reason, x, y, ...view }, session) {
    const { request: id, caller } = session.desk;
    const notes = notesOf(session);
    const others = notes.read(WAIVERS).filter((waiver) => waiver.id !== id);
    if (others.length >= MAX_WAIVERS)
      throw new StudioError('too_large', `There are ${MAX_WAIVERS} waivers.`, 'Delete some.');
    if (view.layerName !== undefined) session.layer(view);
    const frame = view.frameNumber === undefined ? undefined : frameRefOf(view.frameNumber, session);
    const waiver = { id, rule, reason, by: caller.name, frame, layerName: view.layerName, x, y };
    notes.write(WAIVERS, [...others, waiver]);
    return { id, waiver: described(waiver, session) };
  },
});

const listLintWaivers = spriteQuery({
  name: 'list_lint_waivers',
  description: "Lists the sprite's lint waivers.",
  input: { offset },
  look: (args, session) =>
    paged('waivers', notesOf(session).read(WAIVERS), args.offset, (waiver) => described(waiver, session)),
});

const deleteLintWaiver = spriteQuery({
  name: 'delete_lint_waiver',
  description: 'Drops a lint waiver, so that its findings show again.',
  effect: 'destroys',
  input: { waiverId: noteId, confirm },
  look({ waiverId }, session) {
    const notes = notesOf(session);
    const all = notes.read(WAIVERS);
    notes.write(WAIVERS, all.toSpliced(all.indexOf(entryWith(waiverId, all, 'waiver')), 1));
    return { deleted: waiverId };
  },
});

export const waiverTools = [addLintWaiver, listLintWaivers, deleteLintWaiver];

export function waiversOf(session: Session): { id: string; rule: string; reason: string }[] {
  return notesOf(session).read(WAIVERS);
}
