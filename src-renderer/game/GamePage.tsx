import './game.css';
import { Plus, Redo2, Sparkles, Trash2, Undo2, Workflow } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { toFailure } from '../../src-core/errors';
import type { Reel } from '../../src-core/export/reel';
import { ANY_STATE, entryOf, type Graph } from '../../src-core/graph/model';
import { type Problem, problemsOf } from '../../src-core/graph/problems';
import { suggestGraph } from '../../src-core/graph/suggest';
import { AssetHeader } from '../assets/AssetHeader';
import { onHostEvent } from '../host/transport';
import { GameStage } from '../stage/GameStage';
import { Puppet } from '../stage/puppet';
import { type AssetView, useStudio } from '../state/studio';
import { Button, IconButton } from '../ui/Button';
import { Callout, EmptyState, Section } from '../ui/parts';
import { useWindowEvent } from '../ui/useWindowEvent';
import { Game } from './game';
import { addState, removeSelected } from './graph-actions';
import { GraphDiagram } from './GraphDiagram';
import { InputsPanel } from './InputsPanel';
import { StatePanel } from './StatePanel';
import { TimingPanel } from './TimingPanel';
import { TransitionPanel } from './TransitionPanel';
import { usePerformer } from './usePerformer';

const PROBLEMS_SHOWN = 8;

interface PageProps {
  game: Game;
  view: AssetView;
  reel: Reel;
}

function useGraphKeys(game: Game): void {
  const isFree = (): boolean =>
    !useStudio.getState().dialog && !document.activeElement?.matches('input, textarea');
  useWindowEvent('keydown', (event) => {
    if (!isFree()) return;
    if (event.key === 'Delete' || event.key === 'Backspace') return removeSelected(game);
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    event.preventDefault();
    game[event.shiftKey ? 'redo' : 'undo']();
  });
  useEffect(
    () =>
      onHostEvent((event) => {
        if (event.type === 'menu' && (event.action === 'undo' || event.action === 'redo') && isFree())
          game[event.action]();
      }),
    [game],
  );
}

function GraphBar({ game, view, reel }: PageProps): ReactNode {
  const { graph, past, future } = useStore(game.store);
  return (
    <div className="graph-bar">
      <Button icon={Plus} onClick={() => addState(game, reel, graph)}>
        State
      </Button>
      <p className="muted small ellipsis spacer">
        {graph && 'Drag from one state to another to connect them.'}
      </p>
      <IconButton icon={Undo2} label="Undo" disabled={past.length === 0} onClick={() => game.undo()} />
      <IconButton icon={Redo2} label="Redo" disabled={future.length === 0} onClick={() => game.redo()} />
      <IconButton
        icon={Sparkles}
        label="Replace it with the suggested graph"
        disabled={!graph}
        onClick={() => game.edit(suggestGraph(view.animations), null)}
      />
      <IconButton
        icon={Trash2}
        label="Remove the graph"
        disabled={!graph}
        onClick={() => game.edit(null, null)}
      />
    </div>
  );
}

function Problems({ game, problems }: { game: Game; problems: Problem[] }): ReactNode {
  const show = ({ state, transition }: Problem): void => {
    if (state !== undefined) game.select({ state });
    if (transition !== undefined) game.select({ transition });
  };
  return (
    <Section title={`Problems (${problems.length})`}>
      {problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
        <button key={index} type="button" className="graph-problem" onClick={() => show(problem)}>
          <Callout tone={problem.severity === 'error' ? 'bad' : 'warning'}>{problem.message}</Callout>
        </button>
      ))}
    </Section>
  );
}

function Selected({
  game,
  graph,
  animations,
}: {
  game: Game;
  graph: Graph;
  animations: string[];
}): ReactNode {
  const selection = useStore(game.store, (state) => state.selection);
  if (!selection) return null;
  if ('transition' in selection)
    return (
      graph.transitions[selection.transition] && (
        <TransitionPanel game={game} graph={graph} index={selection.transition} />
      )
    );
  const exists = selection.state === ANY_STATE || entryOf(graph.states, selection.state);
  return (
    exists && (
      <StatePanel
        key={selection.state}
        game={game}
        graph={graph}
        name={selection.state}
        animations={animations}
      />
    )
  );
}

function LoadedPage(props: PageProps): ReactNode {
  const { game, view, reel } = props;
  const { graph, selection } = useStore(game.store);
  const inspection = useStudio((state) => state.inspection);
  const performer = usePerformer(view, reel, graph);
  const [puppet] = useState(() => new Puppet(performer));
  const [chosen, choose] = useState('');
  useGraphKeys(game);

  const animations = reel.clips.map(({ name }) => name);
  const problems = graph ? problemsOf(graph, animations) : [];
  const selected =
    graph && selection && 'state' in selection
      ? entryOf(graph.states, selection.state)?.animation
      : undefined;
  const tuned = [selected, chosen].find((name) => name && animations.includes(name)) ?? animations[0];
  const chooseAnimation = (name: string): void => {
    game.select(null);
    choose(name);
  };
  return (
    <>
      <main className="game-page">
        <AssetHeader view={view} inspection={inspection} />
        <GraphBar {...props} />
        {graph ? (
          <GraphDiagram game={game} graph={graph} problems={problems} puppet={puppet} />
        ) : (
          <EmptyState icon={Workflow} title="No state graph yet">
            <p>
              A graph says which animation plays when, and travels with the atlas. The animations' names
              suggest one.
            </p>
            <Button
              look="primary"
              icon={Sparkles}
              onClick={() => game.edit(suggestGraph(view.animations), null)}
            >
              Use the suggested graph
            </Button>
          </EmptyState>
        )}
        <GameStage puppet={puppet} performer={performer} />
      </main>
      <aside className="inspector game-inspector">
        <div className="scroll">
          {problems.length > 0 && <Problems game={game} problems={problems} />}
          {graph && <Selected game={game} graph={graph} animations={animations} />}
          {graph && <InputsPanel game={game} graph={graph} />}
          <TimingPanel
            game={game}
            reel={reel}
            performer={performer}
            animation={tuned}
            onChoose={chooseAnimation}
          />
        </div>
      </aside>
    </>
  );
}

/** An asset as a game plays it: its graph, a stage, and its timing. Give it the asset's name as its key. */
export function GamePage({ view }: { view: AssetView }): ReactNode {
  const [game] = useState(() => new Game(view.name));
  const [trouble, setTrouble] = useState<string | null>(null);
  const reel = useStore(game.store, (state) => state.reel);
  // The view is new whenever one of the asset's files has changed.
  useEffect(() => {
    game.refresh().then(
      () => setTrouble(null),
      (error: unknown) => setTrouble(`${toFailure(error).message} ${toFailure(error).hint}`),
    );
  }, [game, view]);
  if (reel && !trouble) return <LoadedPage game={game} view={view} reel={reel} />;
  return <main>{trouble && <Callout tone="bad">{trouble}</Callout>}</main>;
}
