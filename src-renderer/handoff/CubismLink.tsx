import { type ReactNode, useEffect, useState } from 'react';
import type { ResultOf } from '../../src-main/commands/index';
import { call } from '../host/transport';
import { coalesced } from '../state/coalesced';
import { attempt } from '../state/notices';
import { Button } from '../ui/Button';
import { Badge, Section, type Tone } from '../ui/parts';

/** The Editor announces no change of permission. */
const POLL_MS = 1500;

type Status = ResultOf<'view_cubism'>['status'];

function badgeOf(status: Status): [Tone, string] {
  if (!status) return ['neutral', 'Off'];
  if (!status.registered) return ['warning', 'Not connected'];
  if (!status.approved) return ['warning', 'Not allowed yet'];
  return ['good', status.edit_approved ? 'Reads and edits' : 'Reads'];
}

export function CubismLink(): ReactNode {
  const [status, setStatus] = useState<Status>(null);
  useEffect(() => {
    const refresh = coalesced(async () => setStatus((await call('view_cubism', {})).status));
    // Other requests report an engine that is away.
    const poll = (): void => void refresh().catch(() => undefined);
    poll();
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, []);
  const [tone, label] = badgeOf(status);
  return (
    <Section title="Live2D Cubism Editor" aside={<Badge tone={tone}>{label}</Badge>}>
      <div className="row">
        <p className="muted small spacer">
          {status?.hint ?? 'Agents can read, pose and edit the model in a running Editor.'}
        </p>
        {!status && (
          <Button onClick={() => attempt(() => call('cubism_status', {}).then(setStatus))}>Connect</Button>
        )}
      </div>
    </Section>
  );
}
