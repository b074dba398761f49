import { Check, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ReviewState, Via } from '../../src-core/assets/review';
import { announceExports } from '../exporting/announce';
import { call } from '../host/transport';
import { attempt } from '../state/notices';
import type { Subject } from '../state/subject';
import { Button } from '../ui/Button';
import { Badge, Callout, Section } from '../ui/parts';
import { counted, whenText } from '../ui/words';
import { Findings } from './Findings';
import { ReasonForm } from './ReasonForm';
import './review.css';

const VIA: Record<Via, string> = {
  editor: 'in the editor',
  terminal: 'at a terminal',
  script: 'by a script',
  import: 'by importing it',
};

function Verdict({ review: { status, note, via, at } }: { review: ReviewState }): ReactNode {
  if (status === 'approved' && via && at)
    return <Callout tone="good">{`Approved ${VIA[via]}, ${whenText(at)}.`}</Callout>;
  if (status === 'rejected') return <Callout tone="bad">{`Rejected: ${note}`}</Callout>;
  if (status === 'changed')
    return <Callout tone="warning">It has changed since it was approved. Look again.</Callout>;
  return note && <Callout tone="neutral">{`Redrawn after your note: ${note}`}</Callout>;
}

export function ReviewPanel({ subject }: { subject: Subject }): ReactNode {
  const [rejecting, setRejecting] = useState(false);
  const { asset, animation, checked, frames, drawn } = subject;
  const missing = frames.length - drawn;
  const decide = async (rejection?: string): Promise<void> => {
    const pixels = checked?.pixels ?? [];
    const seen = animation ? { animations: [{ name: animation.name, pixels }] } : { reference: pixels };
    announceExports((await call('review', { asset, rejection, ...seen })).exported);
  };
  const undecidable = !checked || missing > 0;
  const score = checked && animation && missing === 0 && (
    <Badge tone={checked.passed ? 'good' : 'warning'}>{`QA ${checked.score}`}</Badge>
  );
  return (
    <Section title="Review" aside={checked ? score : <Badge tone="neutral">Checking…</Badge>}>
      {missing > 0 && <p className="muted">{counted(missing, 'frame')} to draw before it can be approved.</p>}
      {checked && <Verdict review={checked.review} />}
      <Findings subject={subject} />
      {rejecting ? (
        <ReasonForm
          label="What is wrong? This goes into the next task."
          action="Reject"
          onSubmit={decide}
          onClose={() => setRejecting(false)}
        />
      ) : (
        <div className="row stretch">
          <Button
            look="good"
            icon={Check}
            disabled={undecidable || checked.review.status === 'approved'}
            onClick={() => attempt(() => decide())}
          >
            Approve
          </Button>
          <Button icon={X} disabled={undecidable} onClick={() => setRejecting(true)}>
            Reject…
          </Button>
        </div>
      )}
    </Section>
  );
}
