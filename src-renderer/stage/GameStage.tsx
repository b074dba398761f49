import './stage.css';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { controlsOf } from '../../src-core/graph/controls';
import type { Graph } from '../../src-core/graph/model';
import { useWindowEvent } from '../ui/useWindowEvent';
import { paintStage } from './paint-stage';
import { type Performer, unitsOf } from './performer';
import type { Puppet } from './puppet';

/** After a hidden tab or a stall, the game goes on where it was. */
const LONGEST_UPDATE_MS = 100;

function Inputs({ puppet, graph }: { puppet: Puppet; graph: Graph }): ReactNode {
  const values = useStore(puppet.status, (status) => status.values);
  const { triggers } = controlsOf(graph);
  return Object.entries(graph.inputs).map(([name, { type }]) => {
    const value = values.get(name);
    if (type === 'trigger') {
      const place = triggers.indexOf(name);
      return (
        <button
          key={name}
          type="button"
          className="button plain"
          aria-pressed={value === true}
          onClick={() => puppet.set(name, true)}
        >
          {name}
          {place < 9 && <kbd aria-hidden>{place === 0 ? 'Space' : place + 1}</kbd>}
        </button>
      );
    }
    return (
      <label key={name} className="toggle">
        {name}
        {type === 'boolean' ? (
          <input
            type="checkbox"
            checked={value === true}
            onChange={({ target }) => puppet.set(name, target.checked)}
          />
        ) : (
          <input
            type="number"
            step="any"
            value={Number(value ?? 0)}
            onChange={({ target }) => puppet.set(name, target.valueAsNumber || 0)}
          />
        )}
      </label>
    );
  });
}

function NowPlaying({ puppet }: { puppet: Puppet }): ReactNode {
  const text = useStore(
    puppet.status,
    ({ unit, frameIndex, frameCount }) => `${unit} · ${frameIndex + 1}/${frameCount}`,
  );
  return <p className="stage-note now-playing">{text}</p>;
}

function useStageKeys(puppet: Puppet, focus: () => void): void {
  useWindowEvent('keydown', (event) => {
    // Space still presses a button that was reached by keyboard.
    const owners = `input, textarea, select, dialog${event.code === 'Space' ? ', summary, button:focus-visible' : ''}`;
    if (event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest(owners)) return;
    if (event.repeat) return;
    if (!puppet.press(event.code, true)) return;
    event.preventDefault();
    focus();
  });
  useWindowEvent('keyup', ({ code }) => puppet.press(code, false));
  useWindowEvent('blur', () => puppet.releaseKeys());
}

/** A small floor on which keys drive a performer through its graph. */
export function GameStage({ puppet, performer }: { puppet: Puppet; performer: Performer }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const held = useStore(puppet.status, (status) => status.held);
  const { graph } = performer;
  useStageKeys(puppet, () => canvas.current?.focus());
  useEffect(() => puppet.recast(performer), [puppet, performer]);
  useEffect(() => {
    let last = performance.now();
    let request = requestAnimationFrame(function update(now) {
      puppet.tick(Math.min(Math.max(0, now - last), LONGEST_UPDATE_MS));
      last = now;
      if (canvas.current) paintStage(canvas.current, puppet);
      request = requestAnimationFrame(update);
    });
    return () => cancelAnimationFrame(request);
  }, [puppet]);

  const hold = (unit: string): void => {
    puppet.recast(performer, unit || null);
    canvas.current?.focus();
  };
  return (
    <section className="game-stage" aria-label="Stage">
      <div className="stage-floor">
        <canvas ref={canvas} tabIndex={0} role="img" aria-label={`${performer.name} on a stage`} />
        <NowPlaying puppet={puppet} />
        <p className="stage-note key-hint">W A S D move · Shift runs</p>
      </div>
      <div className="stage-bar">
        <select
          aria-label="Play"
          value={held ?? (graph ? '' : unitsOf(performer)[0])}
          onChange={({ target }) => hold(target.value)}
        >
          {graph && <option value="">Follow the graph</option>}
          {unitsOf(performer).map((unit) => (
            <option key={unit} value={unit}>{`Loop ${unit}`}</option>
          ))}
        </select>
        <button
          type="button"
          className="button quiet icon-only"
          aria-label="Start again"
          title="Start again"
          onClick={() => puppet.restart()}
        >
          <RotateCcw />
        </button>
        {graph && held === null && <Inputs puppet={puppet} graph={graph} />}
      </div>
    </section>
  );
}
