import { createStore } from 'zustand';
import type { Reel } from '../../src-core/export/reel';
import type { Graph } from '../../src-core/graph/model';
import type { ArgsOf } from '../../src-main/commands/index';
import { announceExports } from '../exporting/announce';
import { call } from '../host/transport';
import { coalesced } from '../state/coalesced';
import { attempt, reportError } from '../state/notices';

export type GraphSelection = { state: string } | { transition: number } | null;

export interface GameState {
  reel: Reel | null;
  graph: Graph | null;
  selection: GraphSelection;
  /** Earlier and undone graphs, the nearest last. */
  past: (Graph | null)[];
  future: (Graph | null)[];
}

/** One asset's graph and tuning in the editor. A change shows at once and is stored behind it. */
export class Game {
  readonly store = createStore<GameState>(() => ({
    reel: null,
    graph: null,
    selection: null,
    past: [],
    future: [],
  }));
  /** Of the stored graph that this one builds on. */
  private revision = '';
  private edits = 0;
  private storedEdits = 0;

  constructor(readonly asset: string) {}

  /** Undo must not take somebody else's change away, so theirs ends the history. */
  readonly refresh = coalesced(async () => {
    const { edits } = this;
    const wasSettled = edits === this.storedEdits;
    const { reel, graph, revision } = await call('view_game', { asset: this.asset });
    this.store.setState({ reel });
    if (!wasSettled || edits !== this.edits || revision === this.revision) return;
    this.revision = revision;
    const { selection } = this.store.getState();
    const stays = selection && 'state' in selection;
    this.store.setState({ graph, past: [], future: [], selection: stays ? selection : null });
  });

  private readonly save = coalesced(async () => {
    const { edits, asset, revision } = this;
    try {
      const stored = await call('replace_graph', {
        asset,
        revision,
        graph: this.store.getState().graph as ArgsOf<'replace_graph'>['graph'],
      });
      this.revision = stored.revision;
      announceExports(stored.exported);
    } catch (error) {
      this.revision = '';
      reportError(error);
    }
    this.storedEdits = edits;
    attempt(this.refresh);
  });

  select(selection: GraphSelection): void {
    this.store.setState({ selection });
  }

  edit(graph: Graph | null, selection = this.store.getState().selection): void {
    const { past, graph: before } = this.store.getState();
    const hasStates = graph && Object.keys(graph.states).length > 0;
    this.show({ graph: hasStates ? graph : null, selection, past: [...past, before], future: [] });
  }

  undo(): void {
    const { past, graph, future } = this.store.getState();
    if (past.length > 0)
      this.show({
        graph: past.at(-1)!,
        selection: null,
        past: past.slice(0, -1),
        future: [...future, graph],
      });
  }

  redo(): void {
    const { past, graph, future } = this.store.getState();
    if (future.length > 0)
      this.show({
        graph: future.at(-1)!,
        selection: null,
        past: [...past, graph],
        future: future.slice(0, -1),
      });
  }

  async tune(args: Omit<ArgsOf<'aisprite_studio_tune'>, 'asset'>): Promise<void> {
    announceExports((await call('aisprite_studio_tune', { asset: this.asset, ...args })).exported);
    await this.refresh();
  }

  private show(state: Omit<GameState, 'reel'>): void {
    this.edits++;
    this.store.setState(state);
    void this.save();
  }
}
