import type { ReactNode } from 'react';
import { AgentsPanel } from '../agents/AgentsPanel';
import { HistoryPanel } from '../agents/HistoryPanel';
import type { OpenSprite } from '../documents/tabs';
import { FindingsPanel } from '../findings/FindingsPanel';
import { prefer, usePreferences } from '../state/preferences';
import { SlicesPanel } from '../tools/SlicesPanel';
import { TilesPanel } from '../tools/TilesPanel';
import { Segmented } from '../ui/Segmented';
import { inWords } from '../ui/words';

export function SidePanel({ sprite }: { sprite: OpenSprite }): ReactNode {
  const shown = usePreferences((state) => state.sidePanel);
  const panels = {
    history: <HistoryPanel />,
    agents: <AgentsPanel sprite={sprite} />,
    findings: <FindingsPanel sprite={sprite} />,
    tiles: <TilesPanel />,
    slices: <SlicesPanel />,
  };
  const options = (Object.keys(panels) as (keyof typeof panels)[]).map((value) => ({
    value,
    label: inWords(value),
  }));
  return (
    <section className="panel side-panel" aria-label={`${inWords(shown)} panel`}>
      <Segmented
        label="Panel"
        value={shown}
        options={options}
        onChange={(sidePanel) => prefer({ sidePanel })}
      />
      {panels[shown]}
    </section>
  );
}
