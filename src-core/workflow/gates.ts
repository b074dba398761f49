import type { Waiver } from '../checks/types';
import { reasonWaived } from '../checks/waivers';
import { idOf, type Remark } from '../motion/remark';
import type { Finding, Workflow } from './model';

const NAMED = 6;

/** What the workflow's frames are like now. */
export interface Present {
  stamp: string;
  /** Numbers, each once. */
  frames: number[];
  /** A hash for each of them. */
  looks: string[];
  isPreviewed: boolean;
  /** Warnings that no lint waiver covers. */
  measured: Remark[];
}

export interface Gate {
  passed: boolean;
  message: string;
}

function isOpen({ closures }: Workflow, id: string): boolean {
  return !closures.some(({ findingId }) => findingId === id);
}

export function openFindings(workflow: Workflow, ...severities: Finding['severity'][]): Finding[] {
  return workflow.findings.filter(
    ({ id, severity }) => severities.includes(severity) && isOpen(workflow, id),
  );
}

/** What a waiver of a measured finding is bound to. */
export function subjectOf(remark: Remark, { frames, looks }: Present): Omit<Waiver, 'reason'> {
  const pixelHash = remark.frames.map((index) => looks[index + 1 - frames[0]]).join();
  return { frame: String(remark.frames.at(-1)! + 1), check: idOf(remark), pixelHash };
}

export function openMeasured({ waivers }: Workflow, present: Present): Remark[] {
  return present.measured.filter((remark) => reasonWaived(waivers, subjectOf(remark, present)) === null);
}

export function unmarkedPoses({ plan, marks }: Workflow, frames: number[]): string[] {
  const isMarked = (id: string): boolean =>
    marks.some(({ poseId, frameNumber }) => poseId === id && frames.includes(frameNumber));
  return (plan?.keyPoses ?? []).map(({ id }) => id).filter((id) => !isMarked(id));
}

/** It fails with the first of the reasons that holds. */
export function gate(...reasons: (string | false)[]): Gate {
  const reason = reasons.find((each): each is string => each !== false);
  return { passed: reason === undefined, message: reason ?? 'Passed.' };
}

function naming(problem: string, names: string[], advice: string): string | false {
  const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : '';
  return names.length > 0 && `${problem}: ${names.slice(0, NAMED).join(', ')}${more}. ${advice}`;
}

export function gatesOf(workflow: Workflow, present: Present): Record<string, Gate> {
  const { plan, poseReview, selfReview, qa } = workflow;
  const { stamp, frames } = present;
  const isStale = (review: { stamp: string } | null): boolean => review !== null && review.stamp !== stamp;
  const lacking = (review: { stamp: string } | null, tool: string): string | false =>
    (!review && `Use ${tool}.`) || (isStale(review) && `The frames have changed. Use ${tool} again.`);
  const idsOpen = (severity: Finding['severity']): string[] =>
    openFindings(workflow, severity).map(({ id }) => id);
  const doubts = Object.entries(selfReview?.categories ?? {}).filter(
    ([, { status }]) => status === 'attention_needed',
  );
  return {
    workflowExists: gate(),
    referenceAnalyzed: gate(
      workflow.needsReference &&
        !workflow.reference &&
        'Use load_reference_image, then record_reference_analysis.',
    ),
    planRecorded: gate(
      !plan && 'Use record_animation_plan.',
      plan?.frameCount !== frames.length &&
        `The plan has ${plan?.frameCount} frames, and the animation ${frames.length}.`,
    ),
    keyPosesMapped: gate(
      !plan && 'There is no plan.',
      naming('Not marked', unmarkedPoses(workflow, frames), 'Use mark_key_pose.'),
    ),
    currentPreview: gate(!present.isPreviewed && "Use render_animation_preview on the workflow's frames."),
    keyPosesReviewed: gate(lacking(poseReview, 'review_key_poses')),
    selfReviewCompleted: gate(
      lacking(selfReview, 'record_self_review'),
      naming(
        'Attention is needed',
        doubts.map(([category]) => category),
        'Mend them, and review again.',
      ),
    ),
    qaApproved: gate(
      !qa &&
        'A second agent must look at the preview and use submit_animation_qa. With none at hand, tell the user; a workflow that is not strict needs only their approval.',
      lacking(qa, 'submit_animation_qa'),
      qa?.result === 'rejected' && 'QA has rejected it.',
    ),
    noOpenCriticalFindings: gate(
      naming('Open', idsOpen('critical'), 'Mend them, then use resolve_animation_finding.'),
    ),
    noUnaddressedHighFindings: gate(naming('Open', idsOpen('high'), 'Use resolve_animation_finding.')),
    measuredFindingsAddressed: gate(
      naming(
        'Found in the pixels',
        openMeasured(workflow, present).map(idOf),
        'Mend them, or accept them with resolve_animation_finding.',
      ),
    ),
    revisionNotStale: gate(
      [poseReview, selfReview, qa].some(isStale) && 'The frames have changed since they were reviewed.',
    ),
  };
}
