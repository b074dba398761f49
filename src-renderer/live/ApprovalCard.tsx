import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { ArgsOf, ResultOf } from '../../src-main/commands/index';
import { call, pngAddress } from '../host/transport';
import { attempt, reportError } from '../state/notices';
import { Button } from '../ui/Button';
import { Field } from '../ui/parts';
import { inWords } from '../ui/words';
import './live.css';

/** It takes no focus, since the person may be in the middle of a stroke or a sentence. */
export function ApprovalCard({ approvalId }: { approvalId: string }): ReactNode {
  const [request, setRequest] = useState<ResultOf<'view_approval'>>();
  const [feedback, setFeedback] = useState('');
  useEffect(() => void call('view_approval', { approvalId }).then(setRequest, reportError), [approvalId]);
  if (!request) return null;
  const { title, summary, by, subject, sprite, review, base64 } = request;
  const answer = (decision: ArgsOf<'answer_approval'>['decision']) => (): void =>
    attempt(() => call('answer_approval', { approvalId, decision, feedback }));
  return (
    <section className="approval-card" aria-label="Request for approval">
      <header role="status">
        <h2>{title}</h2>
        <p className="muted small">
          {by} asks about {subject} of {sprite}.
        </p>
      </header>
      <img className="showing" src={pngAddress(base64)} alt={`${subject}, playing`} />
      <p className="selectable summary" tabIndex={0}>
        {summary}
      </p>
      {review && (
        <p className="muted small">
          QA: {inWords(review.result).toLowerCase()}, from{' '}
          {review.isByAuthor ? "the author's own" : 'another'} connection.
        </p>
      )}
      <Field label="Your note to the agent">
        <textarea
          rows={2}
          maxLength={4096}
          value={feedback}
          onChange={({ target }) => setFeedback(target.value)}
        />
      </Field>
      <div className="row">
        <Button onClick={answer('rejected')}>Reject</Button>
        <Button disabled={feedback.trim() === ''} onClick={answer('changes_requested')}>
          Request changes
        </Button>
        <span className="spacer" />
        <Button look="good" icon={Check} onClick={answer('approved')}>
          Approve
        </Button>
      </div>
    </section>
  );
}
