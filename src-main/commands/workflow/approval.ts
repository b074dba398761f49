// A person's word on an animation. It holds for the frames that they were shown, for as long as those stay the same.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { verdictOnPart } from '../../../src-core/assets/review';
import { reviewSchema } from '../../../src-core/assets/review-schema';
import { StudioError } from '../../../src-core/errors';
import { type Clip, UNNAMED_CLIP } from '../../../src-core/export/reel';
import { text } from '../../../src-core/workflow/model';
import type { Desk } from '../../engine/documents/desk';
import { defineNote } from '../../engine/documents/notes';
import { base64Of } from '../arguments';
import { entryWith, looksOf, noteId, notesOf } from '../craft/looking';
import { animator } from '../craft/seeing';
import { frameNumber, wholeOr } from '../sprites/arguments';
import { spriteQuery, spriteTool } from '../sprites/define';
import { clipIn, rangeArguments } from '../sprites/range';
import { Session } from '../sprites/session';
import { WORKFLOW } from './state';

/** Well inside the minute after which clients give up on a call. */
const WAIT = { seconds: 20, pollMs: 200 };
const APPROVALS_KEPT = 256;
const DECISIONS = ['approved', 'changes_requested', 'rejected'] as const;

const approvalSchema = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  by: z.string(),
  /** Such as "walk". */
  subject: z.string(),
  looks: z.array(z.string()),
  review: reviewSchema.nullable(),
  /** The milder of the two ways to reject. */
  wantsChanges: z.boolean(),
});

type Approval = z.infer<typeof approvalSchema>;

const APPROVALS = defineNote('approvals', z.array(approvalSchema), []);
/** What the person is shown. A sprite asks one question at a time. */
const SHOWN_FILE = 'approval.png';

const waitSeconds = wholeOr(
  WAIT.seconds,
  0,
  WAIT.seconds,
  'How long to wait for the answer, if the app is open.',
);

interface Answer {
  decision: (typeof DECISIONS)[number] | 'pending' | 'withdrawn';
  feedback?: string;
  approvalId: string;
  sprite: string;
  hint?: string;
}

function described({ id, review, wantsChanges }: Approval, { desk, document: { about } }: Session): Answer {
  // A request waits only until the next one, and only while its sprite is open.
  const unanswered = about.awaitedApproval === id ? 'pending' : 'withdrawn';
  const decision = wantsChanges ? 'changes_requested' : (review?.verdict ?? unanswered);
  const where = desk.caller.attention?.isWatching
    ? 'It is playing in the app.'
    : `No window is open. Ask the user to open AI Sprite Studio on this workspace, or to run: aisprite-studio answer ${id}`;
  const hint = decision === 'pending' ? `${where}\nThen use get_human_approval.` : undefined;
  return { approvalId: id, sprite: about.name, decision, feedback: review?.note, hint };
}

const getApproval = spriteQuery({
  name: 'get_human_approval',
  description: "Gives the person's answer to request_human_approval, or pending.",
  input: { approvalId: noteId, waitSeconds },
  look: ({ approvalId }, session) =>
    described(entryWith(approvalId, notesOf(session).read(APPROVALS), 'approval'), session),
});

const requestApproval = spriteQuery({
  name: 'request_human_approval',
  description:
    "Asks the user to approve an animation, which plays in the app. They can also request changes or reject it. Without an answer in time it gives pending, for get_human_approval. Default frames: the workflow's, or all.",
  effect: 'edits',
  input: {
    title: text(128).optional(),
    summary: text(2048),
    frameNumber: frameNumber.optional().describe('Not needed: the whole animation plays.'),
    ...rangeArguments,
    waitSeconds,
  },
  async look({ title = 'Is this animation done?', summary, ...args }, session) {
    const animate = await animator(session);
    const { desk, document } = session;
    const notes = notesOf(session);
    const asked = notes.read(APPROVALS).find(({ id }) => id === desk.request);
    if (asked) return described(asked, session);
    const isNamed = (args.tagName ?? args.tag ?? args.fromFrame ?? args.toFrame) !== undefined;
    const clip = clipIn(isNamed ? args : (notes.read(WORKFLOW)?.target ?? {}), session);
    const subject = clip.name === UNNAMED_CLIP ? `frames ${clip.from + 1} to ${clip.to + 1}` : clip.name;
    const looks = looksOf(clip, session);
    const shown = await animate(clip, 'apng', 1, true);
    const approval: Approval = {
      id: desk.request,
      title,
      summary,
      by: desk.caller.name,
      subject,
      looks,
      review: null,
      wantsChanges: false,
    };
    notes.writeFile(SHOWN_FILE, shown);
    notes.write(APPROVALS, [...notes.read(APPROVALS), approval].slice(-APPROVALS_KEPT));
    document.update({ awaitedApproval: approval.id });
    return described(approval, session);
  },
});

/** The wait is the host's, so that the sprite's thread goes on serving everyone. */
function waiting<Tool extends typeof getApproval | typeof requestApproval>(tool: Tool): Tool {
  const run: Tool['run'] = async (args, context) => {
    let answer = (await tool.run(args, context)) as Answer;
    const rounds = context.caller.attention?.isWatching
      ? ((args.waitSeconds as number) * 1000) / WAIT.pollMs
      : 0;
    for (let round = 0; round < rounds && answer.decision === 'pending'; round++) {
      await sleep(WAIT.pollMs);
      context.checkpoint(round / rounds);
      answer = (await getApproval.run(
        { approvalId: answer.approvalId, sprite: answer.sprite },
        context,
      )) as Answer;
    }
    return answer;
  };
  return { ...tool, run };
}

export const approvalTools = [waiting(requestApproval), waiting(getApproval)];

function askedOf(approvalId: string, desk: Desk): Session {
  const about = desk.visible().find(({ awaitedApproval }) => awaitedApproval === approvalId);
  if (!about)
    throw new StudioError(
      'not_found',
      `No request ${approvalId} is waiting.`,
      'It has been answered, or the agent has asked anew.',
    );
  return new Session(desk, desk.store.load(about));
}

export const viewApproval = spriteTool({
  name: 'view_approval',
  description: 'A request that waits for a person, with the animation as it was when it was made.',
  effect: 'reads',
  input: { approvalId: noteId },
  perform({ approvalId }, desk) {
    const session = askedOf(approvalId, desk);
    const notes = notesOf(session);
    const { title, summary, by, subject } = entryWith(approvalId, notes.read(APPROVALS), 'approval');
    const file = notes.pathOf(SHOWN_FILE);
    const { qa, by: author } = notes.read(WORKFLOW) ?? {};
    const review = qa && { result: qa.result, isByAuthor: qa.by === author };
    return {
      title,
      summary,
      by,
      subject,
      sprite: session.document.about.name,
      review,
      file,
      base64: base64Of(fs.readFileSync(file)),
    };
  },
});

export const answerApproval = spriteTool({
  name: 'answer_approval',
  description: "Records a person's answer to a request.",
  effect: 'edits',
  input: { approvalId: noteId, decision: z.enum(DECISIONS), feedback: z.string().max(4096).default('') },
  perform({ approvalId, decision, feedback }, desk) {
    const session = askedOf(approvalId, desk);
    const notes = notesOf(session);
    const verdict = decision === 'approved' ? decision : 'rejected';
    const given = { verdict, via: desk.caller.via!, at: new Date().toISOString(), note: feedback } as const;
    const answered = (each: Approval): Approval =>
      each.id === approvalId
        ? {
            ...each,
            review: { ...given, pixels: each.looks },
            wantsChanges: decision === 'changes_requested',
          }
        : each;
    notes.write(APPROVALS, notes.read(APPROVALS).map(answered));
    session.document.update({ awaitedApproval: null });
    return { approvalId, decision };
  },
});

export function checkApproved(approvalId: string | undefined, clip: Clip, session: Session): void {
  const all = notesOf(session).read(APPROVALS);
  const approval = all.find(({ id }) => id === approvalId);
  const refusal = (cause: string): StudioError =>
    new StudioError(
      'approval_required',
      cause,
      'Use request_human_approval, and give its id as humanApprovalId.',
    );
  if (!approval) throw refusal('A final export needs the approval of a person.');
  const { decision } = described(approval, session);
  if (decision !== 'approved') throw refusal(`That request is not approved, but ${decision}.`);
  const looks = looksOf(clip, session);
  const verdictIn = ({ review }: Approval): string | null => review && verdictOnPart(review, looks);
  if (!verdictIn(approval))
    throw refusal(`The person approved ${approval.subject}; these frames are others, or have changed since.`);
  if (verdictIn(all.findLast(verdictIn)!) !== 'approved')
    throw refusal('The person has since turned these frames down.');
}
