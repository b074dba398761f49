import { Play, Repeat, TriangleAlert } from 'lucide-react';
import {
  type PointerEvent as ReactPointerEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useStore } from 'zustand';
import { ANY_STATE, entryOf, type Graph, initialOf } from '../../src-core/graph/model';
import type { Problem } from '../../src-core/graph/problems';
import { clamp } from '../../src-core/numbers';
import type { Point } from '../../src-core/pixels/bitmap';
import type { Puppet } from '../stage/puppet';
import { trackDrag } from '../ui/drag';
import {
  type Arrow,
  type Box,
  BOX_HEIGHT,
  captionOf,
  type Diagram,
  layOutDiagram,
  pathThrough,
} from './diagram-layout';
import type { Game, GraphSelection } from './game';
import { addTransition } from './graph-actions';

const ZOOM = { least: 0.62, most: 1.1 };

export const titleOf = (state: string): string => (state === ANY_STATE ? 'Any state' : state);

function useFittingZoom({ width, height }: Diagram): [RefObject<HTMLDivElement | null>, number] {
  const viewport = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width, height });
  useEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => setRoom(target.getBoundingClientRect()));
    observer.observe(viewport.current!);
    return () => observer.disconnect();
  }, []);
  return [
    viewport,
    clamp(Math.min((room.width - 2) / width, (room.height - 2) / height), ZOOM.least, ZOOM.most),
  ];
}

function isSelected({ from, transition }: Arrow, selection: GraphSelection): boolean {
  if (!selection) return false;
  return 'state' in selection ? selection.state === from : selection.transition === transition;
}

interface StateBoxProps {
  box: Box;
  graph: Graph;
  flags: { selected: boolean; playing: boolean; problem?: Problem };
  onSelect: () => void;
  onPress: (press: ReactPointerEvent) => void;
}

function StateBox({ box: { name, x, y, width }, graph, flags, onSelect, onPress }: StateBoxProps): ReactNode {
  const state = entryOf(graph.states, name);
  return (
    <button
      type="button"
      className="state-box"
      data-state={name}
      data-playing={flags.playing || undefined}
      aria-pressed={flags.selected}
      aria-label={state ? `State ${name}` : titleOf(name)}
      title={flags.problem?.message}
      style={{ left: x, top: y, width, height: BOX_HEIGHT }}
      onClick={onSelect}
      onPointerDown={onPress}
    >
      <span className="row">
        {initialOf(graph) === name && <Play className="tone good" />}
        <b className="ellipsis">{titleOf(name)}</b>
        {flags.problem && (
          <TriangleAlert className={`tone ${flags.problem.severity === 'error' ? 'bad' : 'warning'}`} />
        )}
      </span>
      {state && (
        <span className="row muted">
          {state.loop && <Repeat />}
          <span className="ellipsis">{captionOf(name, state)}</span>
        </span>
      )}
    </button>
  );
}

interface GraphDiagramProps {
  game: Game;
  graph: Graph;
  problems: Problem[];
  puppet: Puppet;
}

/** It lays itself out. A drag from one state to another makes a transition. */
export function GraphDiagram({ game, graph, problems, puppet }: GraphDiagramProps): ReactNode {
  const selection = useStore(game.store, (state) => state.selection);
  const playing = useStore(puppet.status, (status) => status.unit);
  const diagram = useMemo(() => layOutDiagram(graph), [graph]);
  const [viewport, zoom] = useFittingZoom(diagram);
  const sheet = useRef<HTMLDivElement>(null);
  const [pulled, setPulled] = useState<Point[] | null>(null);

  const connectFrom = (box: Box, press: ReactPointerEvent): void =>
    trackDrag(press, {
      move({ clientX, clientY }) {
        const { left, top } = sheet.current!.getBoundingClientRect();
        setPulled([box, { x: (clientX - left) / zoom, y: (clientY - top) / zoom }]);
      },
      drop(event) {
        setPulled(null);
        const to =
          event &&
          document.elementFromPoint(event.clientX, event.clientY)?.closest<HTMLElement>('[data-state]')
            ?.dataset.state;
        if (to && to !== ANY_STATE && to !== box.name) addTransition(game, graph, box.name, to);
      },
    });
  const { width, height, boxes, arrows, isDense } = diagram;
  const labelled = arrows.filter((arrow) => !isDense || isSelected(arrow, selection));
  return (
    <div
      ref={viewport}
      className="diagram"
      role="group"
      aria-label="State graph"
      data-dense={isDense || undefined}
    >
      <div style={{ width: width * zoom, height: height * zoom }}>
        <div ref={sheet} className="diagram-sheet" style={{ width, height, scale: zoom }}>
          <svg width={width} height={height} aria-hidden>
            <marker
              id="arrowhead"
              viewBox="0 0 8 8"
              refX="7.5"
              refY="4"
              markerWidth="9"
              markerHeight="9"
              markerUnits="userSpaceOnUse"
              orient="auto"
            >
              <path d="M0,0.5 L8,4 L0,7.5 Z" />
            </marker>
            {arrows.map((arrow, index) => (
              <path
                key={index}
                className="arrow"
                d={pathThrough(arrow.points)}
                data-ending={arrow.transition === undefined || undefined}
                data-selected={isSelected(arrow, selection) || undefined}
              />
            ))}
            {pulled && <path className="arrow" data-selected d={pathThrough(pulled)} />}
          </svg>
          {labelled.map(({ from, to, label, labelAt, transition }, index) => (
            <button
              key={index}
              type="button"
              className="arrow-label ellipsis"
              aria-label={`From ${titleOf(from)} to ${to}: ${label}`}
              aria-pressed={
                selection !== null && 'transition' in selection && selection.transition === transition
              }
              data-faulty={
                (transition !== undefined && problems.some((problem) => problem.transition === transition)) ||
                undefined
              }
              style={{ left: labelAt.x, top: labelAt.y }}
              onClick={() => game.select(transition === undefined ? { state: from } : { transition })}
            >
              {label}
            </button>
          ))}
          {boxes.map((box) => (
            <StateBox
              key={box.name}
              box={box}
              graph={graph}
              flags={{
                selected: selection !== null && 'state' in selection && selection.state === box.name,
                playing: puppet.performer.graph !== null && playing === box.name,
                problem: problems.find(({ state }) => state === box.name),
              }}
              onSelect={() => game.select({ state: box.name })}
              onPress={(press) => connectFrom(box, press)}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
