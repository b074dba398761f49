// What a reviewed animation has on record. Each review names the stamp of the content that it was of.
import { z } from 'zod';

export const CATEGORIES = [
  'silhouette',
  'proportions',
  'volume',
  'palette',
  'lighting',
  'structural_stability',
  'arcs',
  'timing',
  'spacing',
  'anticipation',
  'impact',
  'recovery',
  'loop_continuity',
  'jitter',
  'flicker',
  'foot_sliding',
  'accessories',
  'outlines',
  'clusters',
  'banding',
  'pillow_shading',
  'first_last_frame_consistency',
] as const;

export const QA_RESULTS = ['approved', 'approved_with_reservations', 'rejected'] as const;

export function text(longest: number): z.ZodString {
  return z.string().min(1).max(longest);
}

const position = z.number().int().min(1).max(1_000_000);
export const spanSchema = z.strictObject({ from: position, to: position });

export const findingSchema = z.strictObject({
  id: text(128),
  category: text(128),
  severity: z.enum(['critical', 'high', 'medium', 'low']),
  frameOrRange: z.union([position, text(64), spanSchema]),
  bounds: z.strictObject({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }).optional(),
  description: text(2048),
  evidence: text(2048),
  suggestion: text(2048),
});

export const gradeSchema = z.strictObject({
  status: z.enum(['pass', 'attention_needed', 'waived']),
  notes: text(1024),
});

/** `by` is the connection, which an agent does not name itself. */
const reviewed = z.object({ stamp: z.string(), by: z.string(), at: z.string() });

export const workflowSchema = z.object({
  id: z.string(),
  name: z.string(),
  authorId: z.string(),
  by: z.string(),
  /** Nothing for all frames. */
  target: z.object({
    tagName: z.string().optional(),
    fromFrame: position.optional(),
    toFrame: position.optional(),
  }),
  isStrict: z.boolean(),
  needsReference: z.boolean(),
  reference: z.looseObject({ hash: z.string(), allowedColors: z.array(z.string()) }).nullable(),
  plan: z
    .looseObject({ frameCount: z.number(), keyPoses: z.array(z.looseObject({ id: z.string() })) })
    .nullable(),
  marks: z.array(z.object({ poseId: z.string(), frameNumber: position, description: z.string().optional() })),
  poseReview: reviewed.extend({ notes: z.string().optional() }).nullable(),
  selfReview: reviewed
    .extend({ reviewerId: z.string(), categories: z.record(z.string(), gradeSchema) })
    .nullable(),
  qa: reviewed
    .extend({ reviewerId: z.string(), result: z.enum(QA_RESULTS), feedback: z.string() })
    .nullable(),
  findings: z.array(findingSchema),
  /** Of measured findings. */
  waivers: z.array(
    z.object({ frame: z.string(), check: z.string(), pixelHash: z.string(), reason: z.string() }),
  ),
  /** Of reviewers' findings. */
  closures: z.array(
    z.object({ findingId: z.string(), status: z.enum(['resolved', 'accepted']), reason: z.string() }),
  ),
});

export type Workflow = z.infer<typeof workflowSchema>;
export type Finding = z.infer<typeof findingSchema>;
