import '../ui/theme.css';
import './playground.css';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { GameStage } from '../stage/GameStage';
import { Badge, Callout } from '../ui/parts';
import { Segmented } from '../ui/Segmented';
import { load, show, usePlayground } from './state';

function Playground(): ReactNode {
  const { exhibits, puppet, trouble } = usePlayground();
  const shown = exhibits.find(({ name }) => name === puppet?.performer.name);
  const choices = exhibits.map(({ name }) => ({ value: name, label: name }));
  return (
    <main className="playground">
      <header>
        <h1 className="ellipsis">{shown?.name ?? 'Playground'}</h1>
        {shown?.isDraft && <Badge tone="warning">Draft</Badge>}
        <span className="spacer" />
        {exhibits.length > 1 && (
          <Segmented label="Asset" value={shown?.name ?? ''} options={choices} onChange={show} />
        )}
      </header>
      {trouble && <Callout tone="bad">{trouble}</Callout>}
      {puppet && <GameStage puppet={puppet} performer={puppet.performer} />}
    </main>
  );
}

load();
createRoot(document.getElementById('root')!).render(<Playground />);
