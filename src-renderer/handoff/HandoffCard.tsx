import './handoff.css';
import { Brush } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { ClientSetup } from '../../src-core/handoff/client-setup';
import type { ClientId } from '../../src-core/handoff/clients';
import type { ServerCheck } from '../../src-main/commands/editor-protocol';
import { ask, call } from '../host/transport';
import { attempt, notify } from '../state/notices';
import { useStudio } from '../state/studio';
import { Button, CopyButton } from '../ui/Button';
import { Badge, Callout, Section } from '../ui/parts';
import { counted } from '../ui/words';
import { AgentList } from './AgentList';
import { CubismLink } from './CubismLink';

const CHOSEN_CLIENT = 'handoff-client';

function ServerStatus({ check }: { check: ServerCheck | null }): ReactNode {
  if (!check || check.state === 'starting')
    return <Callout tone="neutral">Starting the server with this config…</Callout>;
  if (check.state === 'failed') return <Callout tone="bad">{`${check.cause} Restarting it…`}</Callout>;
  const restarts = check.restarts > 0 ? `, restarted ${counted(check.restarts, 'time')}` : '';
  return (
    <Callout tone="good">
      <div>
        <strong>This config works.</strong> The server shook hands, listed {counted(check.tools, 'tool')} and
        found {counted(check.assets, 'asset')} in {check.milliseconds} ms (process {check.pid}
        {restarts}).
      </div>
    </Callout>
  );
}

function Snippet({ label, caption, text }: { label: string; caption: ReactNode; text: string }): ReactNode {
  return (
    <div className="snippet">
      <div className="row">
        <p className="muted small spacer">{caption}</p>
        <CopyButton copy={() => navigator.clipboard.writeText(text)}>Copy {label}</CopyButton>
      </div>
      <pre aria-label={label} tabIndex={0}>
        {text}
      </pre>
    </div>
  );
}

async function addSkill(): Promise<void> {
  const { files, kept } = await call('install_skill', {});
  const replaced = kept.length > 0 ? ` What was there is kept as ${kept.join(' and ')}.` : '';
  notify({
    tone: 'good',
    text: 'The skill file is in the workspace.',
    detail: `${files.join(' and ')}.${replaced}`,
  });
}

export function HandoffCard(): ReactNode {
  const host = useStudio((state) => state.host);
  const server = useStudio((state) => state.server);
  const [setups, setSetups] = useState<ClientSetup[]>([]);
  const [chosen, setChosen] = useState(() => localStorage.getItem(CHOSEN_CLIENT));
  const setup = setups.find(({ id }) => id === chosen) ?? setups.at(0);
  const client = setup?.id;

  useEffect(() => {
    if (host) attempt(() => ask('clientSetups', null).then(setSetups));
  }, [host]);
  useEffect(() => {
    if (host && client && useStudio.getState().server?.client !== client)
      attempt(() => ask('checkServer', { client }));
  }, [host, client]);
  const choose = (id: ClientId): void => {
    localStorage.setItem(CHOSEN_CLIENT, id);
    setChosen(id);
  };

  if (!setup) return null;
  return (
    <>
      <Section
        title="AI Agent Handoff"
        aside={
          <Badge tone={setup.draws ? 'good' : 'neutral'}>
            {setup.draws ? 'Draws by itself' : 'Needs Copy task'}
          </Badge>
        }
      >
        <div className="clients" role="group" aria-label="Client">
          {setups.map(({ id, title, draws }) => (
            <button key={id} type="button" aria-pressed={id === client} onClick={() => choose(id)}>
              {title}
              {draws && <Brush aria-hidden />}
            </button>
          ))}
        </div>
        <p className="muted">{setup.drawing}</p>
        <Snippet
          label="config"
          caption={
            <>
              Add to <code>{setup.file}</code>
            </>
          }
          text={setup.config}
        />
        {setup.command && (
          <Snippet label="command" caption={`Or run in ${setup.command.shell}`} text={setup.command.text} />
        )}
        <p className="muted small">
          It may read pictures from the workspace and from{' '}
          {setup.importPaths.map((folder, index) => (
            <span key={folder}>
              {index > 0 && ', '}
              <code>{folder}</code>
            </span>
          ))}
          .
        </p>
        <ServerStatus check={server?.client === client ? server : null} />
        <div className="row">
          <p className="muted small spacer">A skill file teaches agents the usual jobs.</p>
          <Button onClick={() => attempt(addSkill)}>Add skill file</Button>
        </div>
      </Section>
      <AgentList />
      <CubismLink />
    </>
  );
}
