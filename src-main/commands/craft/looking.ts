// What the tools that study frames share.
import { z } from 'zod';
import { isolated } from '../../../src-core/editing/layers';
import { StudioError } from '../../../src-core/errors';
import { type Clip, loops, orderOf } from '../../../src-core/export/reel';
import { differenceOf } from '../../../src-core/motion/measures';
import { idOf, type Remark } from '../../../src-core/motion/remark';
import { numbersFrom, rounded } from '../../../src-core/numbers';
import { type Bitmap, rectOf } from '../../../src-core/pixels/bitmap';
import { previewOf } from '../../../src-core/rendering/previews';
import { renderFrame } from '../../../src-core/rendering/render';
import { drawDifference } from '../../../src-core/rendering/studies';
import type { Raster, Sprite } from '../../../src-core/sprite/model';
import { Notes } from '../../engine/documents/notes';
import { hashOf } from '../../engine/hash';
import { activeFrame, frameNumber, index, layerName, wholeOr } from '../sprites/arguments';
import type { Session } from '../sprites/session';

export interface View {
  frameNumber?: number;
  layerName?: string;
}

export const viewArguments = {
  frameNumber: activeFrame,
  layerName: layerName.optional().describe('Default: all visible layers together.'),
};

export const threshold = wholeOr(0, 0, 255, 'A pixel differs when a channel does by more.');
export const track = z
  .array(z.strictObject({ frameNumber, x: index, y: index }))
  .min(2)
  .max(10_000);

export function realOr(fallback: number, min: number, max: number, meaning = ''): z.ZodDefault<z.ZodNumber> {
  return z
    .number()
    .min(min)
    .max(max)
    .default(fallback)
    .describe(`${meaning} ${min} to ${max}, default ${fallback}.`.trim());
}

export function notesOf({ desk, document }: Session): Notes {
  return new Notes(desk.workspace, document.about);
}

export function seenThrough({ layerName: name }: View, session: Session): Sprite {
  return name === undefined ? session.sprite : isolated(session.sprite, session.layer({ layerName: name }));
}

export function pictureIn(view: View, session: Session): Bitmap {
  return renderFrame(seenThrough(view, session), session.frameIndex(view.frameNumber));
}

export function compared(
  earlier: Raster,
  later: Raster,
  args: { threshold: number; scale: number },
  { desk }: Session,
): object {
  const difference = differenceOf(earlier, later, args.threshold);
  const { picture, scale } = previewOf(drawDifference(later, difference), args.scale);
  desk.shown.push(picture);
  return {
    changedPixels: difference.count,
    changeRatio: rounded(difference.ratio),
    bounds: difference.bounds,
    scale,
  };
}

export function describeRemark(remark: Remark): object {
  const { rule, severity, frames, area, detail, hint, metrics } = remark;
  return {
    id: idOf(remark),
    ruleId: rule,
    severity,
    affectedFrames: frames.map((frame) => frame + 1),
    bounds: area ? rectOf(area) : undefined,
    observedMetrics: metrics,
    description: detail,
    suggestion: hint,
  };
}

export function summaryOfRemarks(remarks: Remark[]): object {
  const warnings = remarks.filter(({ severity }) => severity === 'warning').length;
  const byRule = new Map<string, number>();
  for (const { rule } of remarks) byRule.set(rule, (byRule.get(rule) ?? 0) + 1);
  return {
    total: remarks.length,
    warnings,
    info: remarks.length - warnings,
    byRule: Object.fromEntries(byRule),
  };
}

/** For each of the clip's frames, a hash of what it shows and for how long. */
export function looksOf(clip: Clip, { sprite, desk }: Session): string[] {
  return numbersFrom(clip.from, clip.to).map((frame, done, { length }) => {
    desk.checkpoint(done / length);
    return hashOf(renderFrame(sprite, frame).data, `${sprite.width}/${sprite.frames[frame].duration}`);
  });
}

/** The same for as long as the clip plays the same, whatever happens to the rest of the sprite. */
export function stampOf(clip: Clip, session: Session, looks = looksOf(clip, session)): string {
  return hashOf(
    orderOf(clip)
      .map((frame) => looks[frame - clip.from])
      .join(),
    String(loops(clip)),
  );
}

export const noteId = z.string().min(1).max(100);

export function entryWith<Entry extends { id: string }>(id: string, entries: Entry[], kind: string): Entry {
  const found = entries.find((entry) => entry.id === id);
  if (found) return found;
  throw new StudioError('not_found', `This sprite has no ${kind} ${id}.`, 'Give the id as it was answered.');
}
