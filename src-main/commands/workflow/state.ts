// A sprite's workflow, and how its frames stand against it now.
import { StudioError } from '../../../src-core/errors';
import type { Clip } from '../../../src-core/export/reel';
import type { Remark } from '../../../src-core/motion/remark';
import { numbersFrom } from '../../../src-core/numbers';
import {
  gate,
  type Gate,
  gatesOf,
  openFindings,
  openMeasured,
  type Present,
} from '../../../src-core/workflow/gates';
import { type Finding, type Workflow, workflowSchema } from '../../../src-core/workflow/model';
import { defineNote } from '../../engine/documents/notes';
import { measuredWarnings } from '../craft/findings';
import { looksOf, notesOf, stampOf } from '../craft/looking';
import { PREVIEWS } from '../craft/seeing';
import { clipIn } from '../sprites/range';
import type { Session } from '../sprites/session';

export const WORKFLOW = defineNote('workflow', workflowSchema.nullable(), null);

export const NO_WORKFLOW = { workflowExists: gate('Use create_animation_workflow.') };

export function workflowOf(session: Session): Workflow {
  const workflow = notesOf(session).read(WORKFLOW);
  if (workflow) return workflow;
  throw new StudioError('not_found', 'This sprite has no workflow.', 'Use create_animation_workflow.');
}

export function amend(session: Session, fields: Partial<Workflow>): void {
  notesOf(session).write(WORKFLOW, { ...workflowOf(session), ...fields });
}

/** Undefined while its frames are yet to be drawn. */
export function drawnTarget({ target }: Workflow, session: Session): Clip | undefined {
  try {
    return clipIn(target, session);
  } catch (error) {
    if (!(error instanceof StudioError) || error.code !== 'not_found') throw error;
  }
}

export function frameNumbersOf({ from, to }: Clip): number[] {
  return numbersFrom(from + 1, to + 1);
}

export function presentOf(workflow: Workflow, session: Session): Present {
  const clip = drawnTarget(workflow, session);
  if (!clip) return { stamp: '', frames: [], looks: [], isPreviewed: false, measured: [] };
  const looks = looksOf(clip, session);
  const stamp = stampOf(clip, session, looks);
  return {
    looks,
    stamp,
    frames: frameNumbersOf(clip),
    isPreviewed: notesOf(session).read(PREVIEWS).includes(stamp),
    measured: measuredWarnings(clip, workflow.reference?.allowedColors, session),
  };
}

export interface Standing {
  stamp: string;
  gates: Record<string, Gate>;
  unresolved: Finding[];
  measured: Remark[];
}

export function standingOf(workflow: Workflow | null, session: Session): Standing {
  if (!workflow) return { stamp: '', gates: NO_WORKFLOW, unresolved: [], measured: [] };
  const present = presentOf(workflow, session);
  return {
    stamp: present.stamp,
    gates: gatesOf(workflow, present),
    unresolved: openFindings(workflow, 'critical', 'high', 'medium', 'low'),
    measured: openMeasured(workflow, present),
  };
}

export function failedAmong(gates: Record<string, Gate>): [string, Gate][] {
  return Object.entries(gates).filter(([, { passed }]) => !passed);
}

export function unresolvedCounts({ unresolved, measured }: Standing): Record<string, number> {
  const count = (wanted: Finding['severity']): number =>
    unresolved.filter(({ severity }) => severity === wanted).length;
  return {
    critical: count('critical'),
    high: count('high'),
    medium: count('medium'),
    low: count('low'),
    measured: measured.length,
  };
}
