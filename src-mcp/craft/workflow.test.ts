import { expect, test } from 'vitest';
import { CATEGORIES } from '../../src-core/workflow/model';
import { runCli } from '../../test-support/cli';
import { animate, SWAY } from '../../test-support/figures';
import { connectAgent, freshSandbox } from '../../test-support/fixtures';
import { CONFIRM, SpriteAgent } from '../../test-support/sprite-agent';

const studio = new SpriteAgent();
const { call, refused } = studio;
const prose = (names: string) => Object.fromEntries(names.split(/\s+/).map((name) => [name, 'As usual']));
const WORKFLOW = { name: 'Sway', authorId: 'ann', targetSelection: { tagName: 'sway' } };
const PLAN = {
  ...prose(`requestedAction anticipation contacts extremes passing recovery inBetweenFrames motionArcs rigidRegions
    flexibleRegions lightingRules paletteRules`),
  target: { type: 'tag', tagName: 'sway' },
  totalDurationMs: 400,
  plannedFps: 10,
  frameCount: 4,
  loopType: 'loop',
  keyPoses: [{ id: 'lean', name: 'Lean', role: 'key', description: 'Furthest right', targetFrame: 3 }],
  completionCriteria: ['It loops'],
};
const LOOKS =
  prose(`silhouette proportions anatomy accessories rigidParts flexibleParts joints materials emissiveRegions
  deformableRegions stableRegions lightDirection outline`);
const PASSES = Object.fromEntries(
  CATEGORIES.map((category) => [category, { status: 'pass', notes: 'Fine' }]),
);
const QA = {
  reviewerId: 'bob',
  authorId: 'ann',
  independenceConfirmed: true,
  result: 'aprovado',
  feedback: 'Good',
};
const finding = (id: string, severity: string) => ({
  id,
  severity,
  frameOrRange: 2,
  ...prose('category description evidence suggestion'),
});

let exported = 0;
const finalExport = (more = {}) => ({
  format: 'gif',
  outputPath: `final${exported++}.gif`,
  tagName: 'sway',
  final: true,
  ...more,
});

async function failedGates() {
  const { gates, isComplete } = await call('validate_animation_completion');
  const failed = Object.keys(gates).filter((name) => !gates[name].passed);
  expect(isComplete).toBe(failed.length === 0);
  return failed;
}

async function preview() {
  const { previewId, revision } = await call('render_animation_preview', { tagName: 'sway' });
  return { previewId, revision };
}

async function planned(workflow = { withoutReference: true }) {
  await animate(studio, [...SWAY, SWAY[0]]);
  await call('create_tag', { name: 'sway', fromFrame: 1, toFrame: 4 });
  await call('create_animation_workflow', { ...WORKFLOW, ...workflow });
  await call('record_animation_plan', PLAN);
  await call('mark_key_pose', { poseId: 'lean', frameNumber: 3 });
}

async function reviewed() {
  const seen = await preview();
  await call('review_key_poses', seen);
  await call('record_self_review', { ...seen, reviewerId: 'ann', categories: PASSES });
  return call('submit_animation_qa', { ...seen, ...QA });
}

async function answered(...flags: string[]) {
  const { approvalId } = await call('request_human_approval', { summary: 'A sway' });
  expect(await runCli(studio.sandbox, 'answer', approvalId, '--yes', ...flags)).toMatchObject({ status: 0 });
  return approvalId;
}

test('the whole way, from a reference to a final export', async () => {
  await planned({});
  await call('export_png', { outputPath: 'reference.png' });
  const { hash, dimensions, transparency, observedPalette } = await call('load_reference_image', {
    filePath: 'reference.png',
  });
  const analysis = {
    referenceIdOuPath: 'reference.png',
    hash,
    dimensions,
    transparency,
    observedPalette,
    allowedColors: ['#00ff00'],
    ...LOOKS,
  };
  expect(await refused('record_reference_analysis', { ...analysis, referenceIdOuPath: 'other.png' })).toBe(
    'not_found',
  );
  expect(await refused('record_reference_analysis', { ...analysis, observedPalette: ['#123456'] })).toBe(
    'invalid_arguments',
  );
  expect(await failedGates()).toEqual([
    'referenceAnalyzed',
    'currentPreview',
    'keyPosesReviewed',
    'selfReviewCompleted',
    'qaApproved',
  ]);
  await call('record_reference_analysis', analysis);
  expect(await reviewed()).toMatchObject({ approved: true, sameConnectionAsAuthor: true });
  expect(await studio.agent.refusal('export_animation', finalExport())).toMatchObject({
    code: 'WORKFLOW_COMPLETION_REQUIRED',
    failedGateNames: ['measuredFindingsAddressed'],
    unresolvedCounts: { measured: 4 },
  });
  await call('record_reference_analysis', { ...analysis, allowedColors: ['#ff0000'] });
  expect(await call('get_animation_workflow')).toMatchObject({
    active: true,
    isComplete: true,
    counts: { marked: 1 },
  });
  expect(await refused('export_animation', finalExport())).toBe('approval_required');

  const { approvalId, decision, hint } = await call('request_human_approval', { summary: 'A sway' });
  expect([decision, hint]).toEqual([
    'pending',
    expect.stringContaining(`aisprite-studio answer ${String(approvalId)}`),
  ]);
  expect(await refused('export_animation', finalExport({ humanApprovalId: approvalId }))).toBe(
    'approval_required',
  );
  expect(
    await refused('run_tool', { name: 'answer_approval', arguments: { approvalId, decision: 'approved' } }),
  ).toBe('unknown_tool');
  expect((await runCli(studio.sandbox, 'answer', approvalId)).stderr).toContain('needs a person');
  await runCli(studio.sandbox, 'answer', approvalId, '--yes');
  expect((await call('get_human_approval', { approvalId })).decision).toBe('approved');
  const written = await call('export_animation', finalExport({ humanApprovalId: approvalId }));
  expect(written).toMatchObject({ frameCount: 4, completionEvidence: { humanApprovalId: approvalId } });

  const others = finalExport({ humanApprovalId: approvalId, tagName: undefined });
  expect((await studio.agent.refusal('export_animation', others)).failedGateNames).toEqual([
    'exportIsReviewed',
  ]);
  await call('reset_animation_workflow', CONFIRM);
  expect([await failedGates(), await refused('export_animation', others)]).toEqual([
    ['workflowExists'],
    'approval_required',
  ]);
});

test('reviews hold for the content: other frames may change, and an undo brings them back', async () => {
  await planned();
  await reviewed();
  const seen = await preview();
  await call('set_pixel', { x: 6, y: 6, color: '#00f', frameNumber: 5 });
  expect(await failedGates()).toEqual([]);
  await call('set_frame_duration', { frameNumber: 2, durationMs: 120 });
  expect(await failedGates()).toEqual([
    'currentPreview',
    'keyPosesReviewed',
    'selfReviewCompleted',
    'qaApproved',
    'revisionNotStale',
  ]);
  expect(await refused('review_key_poses', seen)).toBe('changed_meanwhile');
  await call('undo');
  expect(await failedGates()).toEqual([]);
  await call('record_animation_plan', PLAN);
  expect(await failedGates()).toEqual([
    'keyPosesMapped',
    'keyPosesReviewed',
    'selfReviewCompleted',
    'qaApproved',
  ]);
});

test('what is measured in the pixels holds the gate until it is mended or accepted', async () => {
  await planned();
  await call('set_pixel', { x: 1, y: 1, color: '#f00', frameNumber: 3 });
  await reviewed();
  const { measured } = await call('validate_animation_completion');
  expect(measured.findings.map(({ ruleId }) => ruleId)).toEqual(['isolated_pixel_flicker', 'orphan_pixel']);
  const closing = { findingId: measured.findings[0].id, reason: 'A glint' };
  expect(await refused('resolve_animation_finding', { ...closing, status: 'resolved' })).toBe('not_allowed');
  await call('resolve_animation_finding', { ...closing, status: 'accepted' });
  expect(await failedGates()).toEqual(['measuredFindingsAddressed']);
  await call('add_lint_waiver', { rule: 'orphan_pixel', reason: 'A glint' });
  expect(await failedGates()).toEqual([]);
  await call('set_pixel', { x: 1, y: 1, color: '#00f', frameNumber: 3 });
  expect(await failedGates()).toContain('measuredFindingsAddressed');
});

test("reviewers' findings and doubts hold it too, and a refused review stores nothing", async () => {
  await planned();
  const seen = await preview();
  const self = { ...seen, reviewerId: 'ann', categories: PASSES };
  expect(await refused('record_self_review', { ...self, categories: { arcs: PASSES.arcs } })).toBe(
    'invalid_arguments',
  );
  expect(await refused('submit_animation_qa', { ...seen, ...QA, reviewerId: 'Ann ' })).toBe('not_allowed');
  expect(await refused('submit_animation_qa', { ...seen, ...QA, findings: [finding('slip', 'high')] })).toBe(
    'qa_failed',
  );
  expect((await call('validate_animation_completion')).unresolvedFindings).toEqual([]);

  expect((await call('review_key_poses', { ...seen, findings: [finding('torn', 'critical')] })).passed).toBe(
    false,
  );
  await call('record_self_review', {
    ...self,
    categories: { ...PASSES, arcs: { status: 'attention_needed', notes: 'Flat' } },
  });
  await call('submit_animation_qa', {
    ...seen,
    ...QA,
    result: 'rejected',
    findings: [finding('slip', 'high')],
  });
  expect(await failedGates()).toEqual([
    'keyPosesReviewed',
    'selfReviewCompleted',
    'qaApproved',
    'noOpenCriticalFindings',
    'noUnaddressedHighFindings',
  ]);
  expect(
    await refused('resolve_animation_finding', { findingId: 'torn', status: 'accepted', reason: 'Style' }),
  ).toBe('not_allowed');
  await call('resolve_animation_finding', { findingId: 'torn', status: 'resolved', reason: 'It was not' });
  await call('resolve_animation_finding', { findingId: 'slip', status: 'accepted', reason: 'Ice' });
  await reviewed();
  expect(await failedGates()).toEqual([]);
});

test('a plan and its marks must fit the frames', async () => {
  await planned();
  for (const wrong of [
    { target: { type: 'tag', tagName: 'other' } },
    { keyPoses: [...PLAN.keyPoses, ...PLAN.keyPoses] },
    { frameCount: 2 },
  ])
    expect(await refused('record_animation_plan', { ...PLAN, ...wrong })).toBe('invalid_arguments');
  expect(await refused('mark_key_pose', { poseId: 'lean', frameNumber: 5 })).toBe('invalid_arguments');
  expect(await refused('mark_key_pose', { poseId: 'leap', frameNumber: 1 })).toBe('not_found');
});

test("an approval is of the frames that were shown, and the person's last word counts", async () => {
  await planned({ strictCompletionRequired: false });
  const humanApprovalId = await answered();
  await call('export_animation', finalExport({ humanApprovalId }));
  expect(
    await refused('export_animation', finalExport({ humanApprovalId, strictWorkflowValidation: true })),
  ).toBe('WORKFLOW_COMPLETION_REQUIRED');
  await call('set_pixel', { x: 6, y: 6, color: '#00f', frameNumber: 2 });
  expect(await refused('export_animation', finalExport({ humanApprovalId }))).toBe('approval_required');
  await call('undo');
  const approvalId = await answered('--changes', 'Slower, please');
  expect(await call('get_human_approval', { approvalId })).toMatchObject({
    decision: 'changes_requested',
    feedback: 'Slower, please',
  });
  expect(await refused('export_animation', finalExport({ humanApprovalId }))).toBe('approval_required');
});

test('a workflow and a waiting request survive a restart of the engine', async () => {
  const sandbox = freshSandbox();
  const first = await connectAgent(sandbox);
  await first.call('new_sprite');
  await first.call('create_animation_workflow', WORKFLOW);
  const earlier = await first.call('request_human_approval', { summary: 'Too soon', toFrame: 1 });
  const { approvalId } = await first.call('request_human_approval', { summary: 'Blank', toFrame: 1 });
  await first.close();
  await runCli(sandbox, 'answer', approvalId, '--yes', '--reject', 'It is empty');
  const second = await connectAgent(sandbox);
  expect(await second.call('get_animation_workflow')).toMatchObject({ name: 'Sway', isComplete: false });
  expect((await second.call('get_human_approval', { approvalId })).decision).toBe('rejected');
  expect((await second.call('get_human_approval', { approvalId: earlier.approvalId })).decision).toBe(
    'withdrawn',
  );
});
