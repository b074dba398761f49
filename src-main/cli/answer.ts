import type { Command as Verb } from 'commander';
import { confirm, personAt } from './approve';
import { print } from './output';
import { withSession } from './session';

interface AnswerOptions {
  yes?: boolean;
  changes?: string;
  reject?: string;
}

export async function answer(
  approvalId: string,
  { yes, changes, reject }: AnswerOptions,
  verb: Verb,
): Promise<void> {
  await withSession(verb, { via: personAt(yes) }, async ({ call }) => {
    const { title, summary, by, subject, sprite, file } = await call('view_approval', { approvalId });
    const refusal = changes === undefined ? 'rejected' : 'changes_requested';
    const feedback = changes ?? reject;
    const decision = feedback === undefined ? 'approved' : refusal;
    const lines = [
      `${by} asks about ${subject} of ${sprite}: ${title}`,
      summary,
      `A browser plays it: ${file}`,
    ];
    if (!yes) await confirm(lines, `Answer ${decision}?`);
    print(verb, await call('answer_approval', { approvalId, decision, feedback }), [`Answered ${decision}.`]);
  });
}
