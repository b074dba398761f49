import dagre from '@dagrejs/dagre';
import { ANY_STATE, conditionsText, entryOf, type Graph, type State } from '../../src-core/graph/model';
import { clamp, leastBy } from '../../src-core/numbers';
import type { Point } from '../../src-core/pixels/bitmap';

export interface Box extends Point {
  name: string;
  width: number;
}

export interface Link {
  from: string;
  to: string;
  label: string;
  /** Its index; absent for a state's `onEnd`. */
  transition?: number;
}

export interface Arrow extends Link {
  points: Point[];
  labelAt: Point;
}

export interface Diagram {
  width: number;
  height: number;
  /** By their centres. */
  boxes: Box[];
  arrows: Arrow[];
  /** Too many arrows to label them all. */
  isDense: boolean;
}

export const BOX_HEIGHT = 44;
const BOX_WIDTH = { least: 108, most: 230 };
const USUAL_ROOM = { width: 840, height: 410 };
const MARGIN = 14;
const MOST_LABELLED = 26;
const LETTER = { name: 7.4, label: 5.9 };
const LONGEST_LABEL = 190;

function linksOf({ states, transitions }: Graph): Link[] {
  const links = [
    ...transitions.map((each, transition) => ({
      from: each.from,
      to: each.to,
      label: conditionsText(each),
      transition,
    })),
    ...Object.entries(states).flatMap(([from, { onEnd }]) =>
      onEnd ? { from, to: onEnd, label: 'ends' } : [],
    ),
  ];
  return links.filter(({ from, to }) => (from === ANY_STATE || entryOf(states, from)) && entryOf(states, to));
}

export function captionOf(name: string, { animation, loop }: State): string {
  return `${animation === name ? '' : `${animation} · `}${loop ? 'loops' : 'once'}`;
}

function widthsOf({ states }: Graph): Map<string, number> {
  const widths = Object.entries(states).map(([name, state]): [string, number] => {
    const text = Math.max(name.length * LETTER.name, captionOf(name, state).length * LETTER.label);
    return [name, clamp(text + 44, BOX_WIDTH.least, BOX_WIDTH.most)];
  });
  return new Map([[ANY_STATE, BOX_WIDTH.least], ...widths]);
}

/** Nodes go by number, since the library keeps them as an object's keys. */
function layered(widths: Map<string, number>, links: Link[], rankdir: 'LR' | 'TB'): Diagram {
  const names = [...widths.keys()];
  const layout = new dagre.graphlib.Graph({ multigraph: true });
  layout.setGraph({
    rankdir,
    nodesep: 22,
    edgesep: 14,
    ranksep: rankdir === 'LR' ? 30 : 26,
    marginx: MARGIN,
    marginy: MARGIN,
  });
  names.forEach((name, index) =>
    layout.setNode(String(index), { width: widths.get(name)!, height: BOX_HEIGHT }),
  );
  const edges = links.map(({ from, to, label }, index) => {
    const edge = { v: String(names.indexOf(from)), w: String(names.indexOf(to)), name: String(index) };
    layout.setEdge(edge, {
      width: Math.min(LONGEST_LABEL, label.length * LETTER.label + 16),
      height: 20,
      labelpos: 'c',
    });
    return edge;
  });
  dagre.layout(layout);
  const boxes = names.map((name, index) => ({
    ...(layout.node(String(index)) as Point),
    name,
    width: widths.get(name)!,
  }));
  const arrows = links.map((link, index) => {
    const { points, x, y } = layout.edge(edges[index]) as Point & { points: Point[] };
    return { ...link, points, labelAt: { x, y } };
  });
  const { width, height } = layout.graph() as { width: number; height: number };
  return { width, height, boxes, arrows, isDense: false };
}

/** Where a line from the box's centre towards the point leaves it. */
function rimOf(box: Box, toward: Point): Point {
  const [dx, dy] = [toward.x - box.x, toward.y - box.y];
  const share = Math.min(box.width / 2 / Math.abs(dx), BOX_HEIGHT / 2 / Math.abs(dy));
  return { x: box.x + dx * share, y: box.y + dy * share };
}

/** On a ring, no arrow runs through a state however many there are. */
function ringed(widths: Map<string, number>, links: Link[]): Diagram {
  const names = [...widths.keys()];
  const widest = Math.max(...widths.values());
  const radius = { x: Math.max(280, (names.length * widest) / 5.4), y: Math.max(170, names.length * 13) };
  const centre = { x: radius.x + widest / 2 + MARGIN, y: radius.y + BOX_HEIGHT / 2 + MARGIN };
  const boxes = names.map((name, index) => {
    const angle = (2 * Math.PI * index) / names.length;
    return {
      name,
      width: widths.get(name)!,
      x: centre.x - radius.x * Math.cos(angle),
      y: centre.y - radius.y * Math.sin(angle),
    };
  });
  const arrows = links.map((link) => {
    const [from, to] = [link.from, link.to].map((name) => boxes[names.indexOf(name)]);
    // Bent towards the middle, and aside, so that the way back is another line.
    const between = (axis: keyof Point, aside: number): number =>
      0.3 * (from[axis] + to[axis]) + 0.4 * centre[axis] + aside;
    const bend = { x: between('x', 0.05 * (to.y - from.y)), y: between('y', 0.05 * (from.x - to.x)) };
    const end = rimOf(to, bend);
    // The arrows from one state fan out, so their labels have most room near the far ends.
    const labelAt = { x: 0.4 * bend.x + 0.6 * end.x, y: 0.4 * bend.y + 0.6 * end.y };
    return { ...link, points: [rimOf(from, bend), bend, end], labelAt };
  });
  return { width: 2 * centre.x, height: 2 * centre.y, boxes, arrows, isDense: true };
}

export function layOutDiagram(graph: Graph): Diagram {
  const [widths, links] = [widthsOf(graph), linksOf(graph)];
  if (links.length > MOST_LABELLED) return ringed(widths, links);
  const ways = [layered(widths, links, 'LR'), layered(widths, links, 'TB')];
  return leastBy(ways, ({ width, height }) =>
    Math.max(1, width / USUAL_ROOM.width, height / USUAL_ROOM.height),
  );
}

/** A smooth line through the points. */
export function pathThrough(points: Point[]): string {
  const at = (index: number): Point => points[Math.max(0, Math.min(points.length - 1, index))];
  const handle = (index: number, sign: number): string =>
    (['x', 'y'] as const)
      .map((axis) => at(index)[axis] + (sign * (at(index + 1)[axis] - at(index - 1)[axis])) / 7)
      .join();
  const curves = points
    .slice(1)
    .map(({ x, y }, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${x},${y}`);
  return `M${points[0].x},${points[0].y} ${curves.join(' ')}`;
}
