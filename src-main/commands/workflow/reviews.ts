// The three reviews, their findings, and the verdict on it all.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { StudioError } from '../../../src-core/errors';
import { idOf } from '../../../src-core/motion/remark';
import { openFindings, subjectOf, unmarkedPoses } from '../../../src-core/workflow/gates';
import {
  CATEGORIES,
  type Finding,
  findingSchema,
  gradeSchema,
  QA_RESULTS,
  text,
  type Workflow,
} from '../../../src-core/workflow/model';
import { notesOf, stampOf } from '../craft/looking';
import { PREVIEWS } from '../craft/seeing';
import { reported } from '../craft/temporal';
import { firstPage, PAGE_BYTES } from '../paging';
import { confirm, offset, rect } from '../sprites/arguments';
import { spriteQuery } from '../sprites/define';
import { invalid } from '../sprites/lookup';
import { clipIn } from '../sprites/range';
import type { Session } from '../sprites/session';
import {
  amend,
  failedAmong,
  frameNumbersOf,
  presentOf,
  standingOf,
  unresolvedCounts,
  WORKFLOW,
  workflowOf,
} from './state';

const MAX_FINDINGS = 2000;
const IN_PORTUGUESE = ['aprovado', 'aprovado_com_ressalvas', 'reprovado'] as const;

const evidenceArguments = {
  previewId: text(128).describe("From render_animation_preview, of the workflow's frames as they are now."),
  revision: z.number().int().optional().describe('Not needed: the preview says what was seen.'),
  findings: z.array(findingSchema).max(MAX_FINDINGS).default([]),
};

/** The workflow with the review's findings, not yet stored, and what the review is of. */
function reviewing(
  { previewId, findings }: { previewId: string; findings: Finding[] },
  session: Session,
): [Workflow, { stamp: string; by: string; at: string }] {
  const workflow = workflowOf(session);
  const stamp = stampOf(clipIn(workflow.target, session), session);
  if (previewId !== stamp || !notesOf(session).read(PREVIEWS).includes(stamp))
    throw new StudioError(
      'changed_meanwhile',
      "That is no preview of the workflow's frames as they are now.",
      'Use render_animation_preview on them, and look again.',
    );
  const fresh = findings.filter(
    (finding) => !workflow.findings.some((known) => isDeepStrictEqual(known, finding)),
  );
  const all = [...workflow.findings, ...fresh];
  if (new Set(all.map(({ id }) => id)).size < all.length)
    throw invalid('Two findings have one id.', 'Give each its own.');
  if (all.length > MAX_FINDINGS)
    throw new StudioError('too_large', `A workflow holds ${MAX_FINDINGS} findings.`, 'Start another.');
  // One that is reported again has not been resolved after all.
  const closures = workflow.closures.filter(({ findingId }) => findings.every(({ id }) => id !== findingId));
  return [
    { ...workflow, findings: all, closures },
    { stamp, by: session.desk.caller.name, at: new Date().toISOString() },
  ];
}

const reviewKeyPoses = spriteQuery({
  name: 'review_key_poses',
  description:
    'Records that you have looked at the key poses in a preview. It passes when all are marked and no critical finding is open.',
  effect: 'edits',
  input: { ...evidenceArguments, notes: z.string().max(2048).optional() },
  look(args, session) {
    const [workflow, review] = reviewing(args, session);
    const unmarked = unmarkedPoses(workflow, frameNumbersOf(clipIn(workflow.target, session)));
    if (!workflow.plan || unmarked.length > 0)
      throw invalid(
        workflow.plan ? `Not marked: ${unmarked.join(', ')}.` : 'There is no plan.',
        'Use record_animation_plan and mark_key_pose.',
      );
    const critical = openFindings(workflow, 'critical').map(({ id }) => id);
    amend(session, {
      ...workflow,
      poseReview: critical.length > 0 ? null : { ...review, notes: args.notes },
    });
    return { passed: critical.length === 0, openCriticalFindings: critical };
  },
});

const recordSelfReview = spriteQuery({
  name: 'record_self_review',
  description:
    'Records your own review of a preview, in each of 22 categories. One that needs attention holds up the final export.',
  effect: 'edits',
  input: {
    ...evidenceArguments,
    selection: rect.optional().describe('Only noted.'),
    categories: z
      .record(z.string(), gradeSchema)
      .describe(
        `{status: pass, attention_needed, or waived where it does not apply; notes} for each of ${CATEGORIES.join(', ')}.`,
      ),
    reviewerId: text(64),
  },
  look({ categories, reviewerId, ...args }, session) {
    const missing = CATEGORIES.filter((category) => !categories[category]);
    if (missing.length > 0 || Object.keys(categories).length > CATEGORIES.length)
      throw invalid(
        missing.length > 0 ? `Missing categories: ${missing.join(', ')}.` : 'A category is unknown.',
        'Give each of the 22 once.',
      );
    const [workflow, review] = reviewing(args, session);
    amend(session, { ...workflow, selfReview: { ...review, reviewerId, categories } });
    const attentionNeeded = CATEGORIES.filter(
      (category) => categories[category].status === 'attention_needed',
    );
    return { passed: attentionNeeded.length === 0, attentionNeeded };
  },
});

const submitQa = spriteQuery({
  name: 'submit_animation_qa',
  description:
    "Records a second reviewer's verdict on a preview. Open critical or high findings bar an approval. It notes whether it came over the author's own connection.",
  effect: 'edits',
  input: {
    reviewerId: text(64),
    authorId: text(64),
    independenceConfirmed: confirm.describe('Must be true: the reviewer did not draw it.'),
    ...evidenceArguments,
    result: z.enum([...QA_RESULTS, ...IN_PORTUGUESE]),
    feedback: text(4096),
  },
  look({ reviewerId, authorId, feedback, ...args }, session) {
    const [workflow, review] = reviewing(args, session);
    const plain = (id: string): string => id.trim().toLowerCase();
    if (authorId !== workflow.authorId)
      throw invalid(`The workflow's author is ${workflow.authorId}.`, 'Give that as authorId.');
    if ([authorId, workflow.selfReview?.reviewerId ?? authorId].map(plain).includes(plain(reviewerId)))
      throw new StudioError(
        'not_allowed',
        'QA needs another reviewer than the author.',
        'Have a second agent look at the preview.',
      );
    const result = QA_RESULTS.find(
      (english, at) => args.result === english || args.result === IN_PORTUGUESE[at],
    )!;
    const barring = openFindings(workflow, 'critical', 'high').map(({ id }) => id);
    if (result !== 'rejected' && barring.length > 0)
      throw new StudioError(
        'qa_failed',
        `Open findings bar an approval: ${barring.join(', ')}. Nothing was recorded.`,
        'Reject it, or close them first.',
      );
    amend(session, { ...workflow, qa: { ...review, reviewerId, result, feedback } });
    return {
      result: args.result,
      approved: result !== 'rejected',
      sameConnectionAsAuthor: review.by === workflow.by,
    };
  },
});

function waiveMeasured(workflow: Workflow, closure: Workflow['closures'][number], session: Session): object {
  const { findingId, status, reason } = closure;
  const present = presentOf(workflow, session);
  const remark = present.measured.find((each) => idOf(each) === findingId);
  if (!remark)
    throw new StudioError(
      'not_found',
      `There is no finding ${findingId}.`,
      'validate_animation_completion lists them. A measured one goes when it is mended.',
    );
  if (status === 'resolved')
    throw new StudioError('not_allowed', `${findingId} is still in the pixels.`, 'Mend it, or accept it.');
  const others = workflow.waivers.filter(({ check }) => check !== findingId);
  amend(session, { waivers: [...others, { ...subjectOf(remark, present), reason }] });
  return closure;
}

const resolveFinding = spriteQuery({
  name: 'resolve_animation_finding',
  description:
    'Closes a finding as resolved, or as accepted. A critical one cannot be accepted, and a measured one is resolved only by mending the pixels.',
  effect: 'edits',
  input: { findingId: text(4096), status: z.enum(['resolved', 'accepted']), reason: text(2048) },
  look({ findingId, status, reason }, session) {
    const workflow = workflowOf(session);
    const stated = workflow.findings.find(({ id }) => id === findingId);
    if (!stated) return waiveMeasured(workflow, { findingId, status, reason }, session);
    if (stated.severity === 'critical' && status === 'accepted')
      throw new StudioError(
        'not_allowed',
        'A critical finding cannot be accepted.',
        'Mend it, and close it as resolved.',
      );
    const closure = { findingId, status, reason };
    amend(session, {
      closures: [...workflow.closures.filter((other) => other.findingId !== findingId), closure],
    });
    return closure;
  },
});

const getWorkflow = spriteQuery({
  name: 'get_animation_workflow',
  description: "Gives the progress of the sprite's workflow, which lasts from one conversation to the next.",
  input: {},
  look(_, session) {
    const workflow = notesOf(session).read(WORKFLOW);
    if (!workflow) return { active: false };
    const standing = standingOf(workflow, session);
    const { name, authorId, target, isStrict, marks, qa, plan } = workflow;
    return {
      active: true,
      workflowId: workflow.id,
      name,
      authorId,
      target,
      strictCompletionRequired: isStrict,
      isComplete: failedAmong(standing.gates).length === 0,
      progress: Object.fromEntries(
        Object.entries(standing.gates).map(([gate, { passed }]) => [gate, passed]),
      ),
      counts: {
        keyPoses: plan?.keyPoses.length ?? 0,
        marked: marks.length,
        findings: workflow.findings.length,
        unresolved: unresolvedCounts(standing),
      },
      qa: qa && { reviewerId: qa.reviewerId, result: qa.result, feedback: qa.feedback },
      plan,
    };
  },
});

const validateCompletion = spriteQuery({
  name: 'validate_animation_completion',
  description:
    "Runs the workflow's gates, and says what each still needs. It measures the pixels too, and marks what it finds on a picture.",
  input: { offset },
  look(args, session) {
    const standing = standingOf(notesOf(session).read(WORKFLOW), session);
    return {
      isComplete: failedAmong(standing.gates).length === 0,
      currentRevision: session.document.history.revision,
      gates: standing.gates,
      afterwards: 'A final export also needs request_human_approval.',
      unresolvedCounts: unresolvedCounts(standing),
      unresolvedFindings: firstPage(standing.unresolved, PAGE_BYTES / 4),
      measured: reported(standing.measured, args.offset, session),
    };
  },
});

export const reviewTools = [
  getWorkflow,
  reviewKeyPoses,
  recordSelfReview,
  submitQa,
  resolveFinding,
  validateCompletion,
];
