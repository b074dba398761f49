import { z } from 'zod';
import { type Review, samePixels } from '../../../src-core/assets/review';
import { StudioError } from '../../../src-core/errors';
import { Asset, frameFile } from '../../engine/assets/asset';
import { inspect, pixelsOf } from '../../engine/assets/inspection';
import { defineCommand } from '../../engine/dispatch/command';
import { assetArgument, longId } from '../arguments';
import { exportsAfterwards } from '../exports/asset';

const MAX_NOTE_CHARACTERS = 1000;
const words = z.string().trim().min(1, 'must say why').max(MAX_NOTE_CHARACTERS);
const seenPixels = z.array(z.string().nullable());

function changedSinceSeen(subject: string): StudioError {
  return new StudioError(
    'changed_meanwhile',
    `${subject} changed while you were looking. Nothing was recorded.`,
    'Look again.',
  );
}

/** A decision is recorded only about the very pixels that the person was shown. */
async function confirmSeen(
  asset: Asset,
  subject: string,
  files: string[],
  seen: (string | null)[],
): Promise<string[]> {
  const pixels = await pixelsOf(asset, files);
  if (!samePixels(pixels, seen)) throw changedSinceSeen(subject);
  const present = pixels.filter((hash) => hash !== null);
  if (files.length > 0 && present.length === files.length) return present;
  throw new StudioError(
    'frames_missing',
    `${subject} has missing or unreadable pictures.`,
    'Draw them first.',
  );
}

export const review = defineCommand({
  name: 'review',
  title: 'Approve or reject',
  toolset: 'person',
  effect: 'writes',
  description: "Records a person's approval of the reference and animations, or with a note their rejection.",
  input: z.strictObject({
    asset: assetArgument,
    reference: seenPixels.optional(),
    animations: z.array(z.strictObject({ name: longId, pixels: seenPixels })).default([]),
    rejection: words.optional(),
  }),
  async run(args, context) {
    const asset = await Asset.open(context, args.asset);
    const verdict = args.rejection ? 'rejected' : 'approved';
    const decide = (pixels: string[]): Review => ({
      verdict,
      pixels,
      via: context.caller.via!,
      at: new Date().toISOString(),
      note: args.rejection,
    });
    if (args.reference) {
      const files = asset.referenceFile ? [asset.referenceFile] : [];
      asset.saveLedger({
        reference: decide(await confirmSeen(asset, 'The reference', files, args.reference)),
      });
    }
    for (const { name, pixels } of args.animations) {
      const seen = await confirmSeen(asset, name, asset.animation(name).frames.map(frameFile), pixels);
      const others = asset.ledger.reviews.filter(({ animation }) => animation !== name);
      asset.saveLedger({ reviews: [...others, { animation: name, ...decide(seen) }] });
    }
    return {
      asset: asset.name,
      verdict,
      reference: args.reference !== undefined,
      animations: args.animations.map(({ name }) => name),
      exported: exportsAfterwards(asset),
    };
  },
});

export const waive = defineCommand({
  name: 'waive',
  title: 'Waive findings',
  toolset: 'person',
  effect: 'writes',
  description:
    'Accepts QA findings for as long as their frames keep these pixels. Without a reason, withdraws the waivers.',
  input: z.strictObject({
    asset: assetArgument,
    findings: z.array(z.strictObject({ frame: longId, check: z.string(), pixelHash: z.string() })).min(1),
    reason: words.optional(),
  }),
  async run({ asset: name, findings, reason }, context) {
    const asset = await Asset.open(context, name);
    const named = (entry: { frame: string; check: string }): boolean =>
      findings.some(({ frame, check }) => frame === entry.frame && check === entry.check);
    const waivers = asset.ledger.waivers.filter((waiver) => !named(waiver));
    if (reason) {
      const inspected = await inspect(asset, [
        ...new Set(findings.map(({ frame }) => asset.frame(frame).animation)),
      ]);
      const open = inspected.flatMap(({ verdict }) => verdict.findings).filter(({ waivable }) => waivable);
      for (const finding of findings) {
        await confirmSeen(asset, finding.frame, [frameFile(finding.frame)], [finding.pixelHash]);
        if (!open.some(({ frame, check }) => frame === finding.frame && check === finding.check))
          throw changedSinceSeen(finding.frame);
        waivers.push({ ...finding, reason, via: context.caller.via!, at: new Date().toISOString() });
      }
    }
    asset.saveLedger({ waivers });
    return { asset: name, waived: reason ? findings.length : 0, exported: exportsAfterwards(asset) };
  },
});
