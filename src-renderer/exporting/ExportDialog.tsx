import './exporting.css';
import { FolderOpen, LoaderCircle, Lock } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { ErrorCode, Failure } from '../../src-core/errors';
import { TARGET_IDS, type TargetId, TARGETS } from '../../src-core/export/catalogue';
import { destinationFor } from '../../src-core/export/destinations';
import type { Destination } from '../../src-core/export/options';
import { ask } from '../host/transport';
import { attempt, notify } from '../state/notices';
import { useStudio } from '../state/studio';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Callout, EmptyState, Field } from '../ui/parts';
import { Toggle } from '../ui/Slider';
import { counted } from '../ui/words';
import type { Exportable } from './exportable';
import { ExportOptionFields } from './ExportOptionFields';
import { ExportPreview } from './ExportPreview';
import { usePreview } from './usePreview';

const NOT_READY: ErrorCode[] = ['frames_missing', 'qa_failed', 'approval_required'];
const NAMES_SHOWN = 3;

/** Without the animations that are gone since. */
function startingPoint({ remembered, animations: known }: Exportable, target: TargetId): Destination {
  const { options, ...destination } = destinationFor({ target }, remembered);
  return {
    ...destination,
    options: { ...options, animations: options.animations?.filter((name) => known.includes(name)) },
  };
}

function Refusal({ failure, onDraft }: { failure: Failure; onDraft?: () => void }): ReactNode {
  if (!onDraft || !NOT_READY.includes(failure.code))
    return <Callout tone="bad">{`${failure.message} ${failure.hint}`}</Callout>;
  return (
    <EmptyState icon={Lock} title="Not ready for the game">
      <p>{failure.message} A draft can be tried in the game meanwhile; its files are named as one.</p>
      <Button onClick={onDraft}>Make it a draft</Button>
    </EmptyState>
  );
}

function FolderField({
  folder,
  usual,
  onChange,
}: {
  folder?: string;
  usual?: string;
  onChange: (folder: string) => void;
}): ReactNode {
  const { desktop, workspace } = useStudio((state) => state.host!);
  const choose = async (): Promise<void> => onChange((await ask('chooseFolder', null)) ?? folder ?? '');
  return (
    <div className="row bottom">
      <Field label="Folder (full, or from the workspace)">
        <input
          value={folder ?? ''}
          placeholder={usual?.slice(workspace!.root.length + 1)}
          title={folder ?? usual}
          onChange={({ target }) => onChange(target.value)}
        />
      </Field>
      {desktop && <Button icon={FolderOpen} aria-label="Choose the folder" onClick={() => attempt(choose)} />}
    </div>
  );
}

export function ExportDialog({ subject }: { subject: Exportable }): ReactNode {
  const [destination, setDestination] = useState(() =>
    startingPoint(subject, subject.remembered.at(0)?.target ?? 'pixi'),
  );
  const [draft, setDraft] = useState(false);
  const [overwrite, setOverwrite] = useState(false);
  const [progress, setProgress] = useState<number | null>(null);
  const [closing] = useState(() => new AbortController());
  useEffect(() => () => closing.abort(), [closing]);

  const { target, folder, options, automatic } = destination;
  const request = { target, options, folder: folder?.trim() || undefined, ...(subject.isGated && { draft }) };
  const { preview, failure, isStale } = usePreview(subject, request);
  const foreign = preview?.foreign ?? [];
  // Leave to overwrite was given for the files that were on show.
  const change = (changes: Partial<Destination>): void => {
    setDestination({ ...destination, ...changes });
    setOverwrite(false);
  };
  const run = async (): Promise<void> => {
    setProgress(0);
    const sending = subject.send(
      { ...request, automatic, overwrite },
      { signal: closing.signal, onProgress: setProgress },
    );
    const sent = await sending.finally(() => setProgress(null));
    notify({
      tone: 'good',
      text: `Exported ${counted(sent.fileCount, 'file')} for ${TARGETS[target].label}.`,
      detail: sent.folder,
    });
  };
  const isBlocked = !isStale && (failure !== undefined || (foreign.length > 0 && !overwrite));
  const footer = progress !== null && (
    <progress className="export-progress" aria-label="Exporting" value={progress} />
  );
  return (
    <Dialog
      title={`Export ${subject.name}`}
      size="full"
      footer={footer}
      submit={{ label: draft ? 'Export the draft' : 'Export', run, disabled: isBlocked }}
    >
      <div className="export-layout">
        <div className="export-targets" role="group" aria-label="Target">
          {TARGET_IDS.map((id) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === target}
              onClick={() => change({ folder: undefined, ...startingPoint(subject, id) })}
            >
              {TARGETS[id].label}
            </button>
          ))}
        </div>
        <div className="export-settings" key={target}>
          <p className="muted">{TARGETS[target].usage}</p>
          <FolderField
            folder={folder}
            usual={preview?.folder}
            onChange={(chosen) => change({ folder: chosen })}
          />
          <ExportOptionFields
            subject={subject}
            target={target}
            given={options}
            onChange={(changes) => change({ options: { ...options, ...changes } })}
          />
          <div className="stack export-terms">
            {subject.occasion && (
              <Toggle
                label={`Export again on each ${subject.occasion}`}
                checked={automatic}
                onChange={(isOn) => setDestination({ ...destination, automatic: isOn })}
              />
            )}
            {subject.isGated && (
              <Toggle label="A draft, without approval" checked={draft} onChange={setDraft} />
            )}
          </div>
        </div>
        <div className="export-result" aria-busy={isStale}>
          {preview && <ExportPreview preview={preview} />}
          {failure && (
            <Refusal
              failure={failure}
              onDraft={subject.isGated && !draft ? () => setDraft(true) : undefined}
            />
          )}
          {!preview && !failure && <LoaderCircle className="export-waiting" />}
          {foreign.length > 0 && (
            <Callout tone="warning">
              <span className="spacer">{`In the way, and not from this export: ${foreign.slice(0, NAMES_SHOWN).join(', ')}${foreign.length > NAMES_SHOWN ? '…' : ''}`}</span>
              <Toggle
                label={`Replace ${counted(foreign.length, 'file')}`}
                checked={overwrite}
                onChange={setOverwrite}
              />
            </Callout>
          )}
        </div>
      </div>
    </Dialog>
  );
}
