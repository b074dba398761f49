import { type ReactNode, useState } from 'react';
import { CHECK_TITLES } from '../../src-core/checks/titles';
import type { Finding } from '../../src-core/checks/types';
import { announceExports } from '../exporting/announce';
import { call } from '../host/transport';
import { activateFrame, usePlayback } from '../player/playback';
import { attempt } from '../state/notices';
import type { Subject } from '../state/subject';
import { Button } from '../ui/Button';
import { ReasonForm } from './ReasonForm';

/** One check's findings over the frames that it concerns. */
function FindingGroup({ subject, findings }: { subject: Subject; findings: Finding[] }): ReactNode {
  const [waiving, setWaiving] = useState(false);
  const activeFrame = usePlayback((state) => state.frameActive && subject.frames[state.index]?.name);
  const indexOf = (frame: string): number => subject.frames.findIndex(({ name }) => name === frame);
  const { check, detail, waived, waivable } =
    findings.find(({ frame }) => frame === activeFrame) ?? findings[0];
  const waive = (reason?: string): Promise<unknown> => {
    const seen = findings.map(({ frame }) => ({
      frame,
      check,
      pixelHash: subject.checked?.pixels[indexOf(frame)] ?? '',
    }));
    return call('waive', { asset: subject.asset, findings: seen, reason }).then(({ exported }) =>
      announceExports(exported),
    );
  };
  return (
    <li className="finding" data-waived={waived !== null || undefined}>
      <div className="row wrap">
        <strong>{CHECK_TITLES[check]}</strong>
        {findings.map(({ frame }) => (
          <button
            key={frame}
            type="button"
            className="frame-chip"
            aria-label={`Show ${frame}`}
            aria-pressed={frame === activeFrame}
            onClick={() => activateFrame(indexOf(frame))}
          >
            {indexOf(frame) + 1}
          </button>
        ))}
        <span className="spacer" />
        {waivable && !waiving && (
          <Button look="quiet" onClick={() => (waived === null ? setWaiving(true) : attempt(() => waive()))}>
            {waived === null ? 'Waive…' : 'Withdraw'}
          </Button>
        )}
      </div>
      <p className="muted">{waived === null ? detail : `Waived: ${waived}`}</p>
      {waiving && (
        <ReasonForm
          label="Why is this fine?"
          action="Waive"
          onSubmit={waive}
          onClose={() => setWaiving(false)}
        />
      )}
    </li>
  );
}

export function Findings({ subject }: { subject: Subject }): ReactNode {
  const groups = new Map<string, Finding[]>();
  for (const finding of subject.frames.flatMap(({ findings }) => findings)) {
    const key = JSON.stringify([finding.check, finding.waived, finding.waivable]);
    groups.set(key, [...(groups.get(key) ?? []), finding]);
  }
  if (groups.size === 0) return null;
  return (
    <ul className="stack" aria-label="QA findings">
      {[...groups].map(([key, findings]) => (
        <FindingGroup key={key} subject={subject} findings={findings} />
      ))}
    </ul>
  );
}
