import { z } from 'zod';
import { FORMAT_VERSION, formatVersion } from '../formats/json-file';
import { destinationSchema, packingSchema } from '../export/options';
import { renameAnimations, tuningSchema } from './tuning';
import { reviewSchema, viaSchema } from './review-schema';

/** `studio.json`: what people decided about an asset. Lists, not maps, since any name is a legal animation. */
export const ledgerSchema = z.object({
  format: formatVersion,
  reference: reviewSchema.optional(),
  reviews: z.array(reviewSchema.extend({ animation: z.string() })),
  waivers: z.array(
    z.object({
      frame: z.string(),
      check: z.string(),
      pixelHash: z.string(),
      reason: z.string(),
      via: viaSchema,
      at: z.string(),
    }),
  ),
  /** Absent until the first pack or tuning fills it. */
  tuning: tuningSchema.optional(),
  /** How `output/atlas.json` is packed. */
  packing: packingSchema.optional(),
  /** One for each target that it has been exported to, the latest first. */
  exports: z.array(destinationSchema).optional(),
  /** Hashes of what the last pack was made from and of the files it wrote. */
  packed: z.object({ inputs: z.string(), files: z.array(z.string()) }).optional(),
});

export type Ledger = z.infer<typeof ledgerSchema>;

export function newLedger(): Ledger {
  return { format: FORMAT_VERSION, reviews: [], waivers: [] };
}

/** Carries decisions along when animations, and so their frames, get other names. */
export function renameInLedger(
  ledger: Ledger,
  animations: Map<string, string>,
  frames: Map<string, string>,
): Ledger {
  const renamed = <Entry extends { frame: string }>(entry: Entry): Entry => ({
    ...entry,
    frame: frames.get(entry.frame) ?? entry.frame,
  });
  const taken = new Set(animations.values());
  const reviews = ledger.reviews
    .filter(({ animation }) => animations.has(animation) || !taken.has(animation))
    .map((review) => ({ ...review, animation: animations.get(review.animation) ?? review.animation }));
  const tuning = ledger.tuning && {
    frames: ledger.tuning.frames.map(renamed),
    graph: renameAnimations(ledger.tuning.graph, animations),
  };
  const exports = ledger.exports?.map(({ options, ...destination }) => ({
    ...destination,
    options: { ...options, animations: options.animations?.map((name) => animations.get(name) ?? name) },
  }));
  return { ...ledger, reviews, waivers: ledger.waivers.map(renamed), tuning, exports };
}
