import { StudioError } from '../../../src-core/errors';
import type { Clip } from '../../../src-core/export/reel';
import { gate } from '../../../src-core/workflow/gates';
import { notesOf, stampOf } from '../craft/looking';
import type { Session } from '../sprites/session';
import { checkApproved } from './approval';
import { failedAmong, standingOf, unresolvedCounts, WORKFLOW } from './state';

interface FinalArguments {
  strictWorkflowValidation: boolean;
  humanApprovalId?: string;
}

/** What lets a clip out as final. It throws when that is lacking. */
export function completionEvidence(
  { strictWorkflowValidation, humanApprovalId }: FinalArguments,
  clip: Clip,
  session: Session,
): object {
  const workflow = notesOf(session).read(WORKFLOW);
  const isGated = strictWorkflowValidation || workflow?.isStrict === true;
  const temporalHash = stampOf(clip, session);
  const { revision } = session.document.history;
  if (isGated) {
    const standing = standingOf(workflow, session);
    const exportIsReviewed = gate(
      workflow !== null && standing.stamp !== temporalHash && "These are not the workflow's frames.",
    );
    const failed = failedAmong({ ...standing.gates, exportIsReviewed });
    if (failed.length > 0)
      throw new StudioError(
        'WORKFLOW_COMPLETION_REQUIRED',
        'The workflow is not complete. Nothing was written.',
        failed[0][1].message,
        {
          failedGates: Object.fromEntries(failed),
          failedGateNames: failed.map(([name]) => name),
          unresolvedCounts: unresolvedCounts(standing),
          currentRevision: revision,
        },
      );
  }
  checkApproved(humanApprovalId, clip, session);
  return { workflowId: isGated ? workflow!.id : null, humanApprovalId, temporalHash, revision };
}
