import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { renameState } from '../../src-core/graph/edit';
import {
  ANY_STATE,
  conditionsText,
  entryOf,
  type Graph,
  initialOf,
  type State,
} from '../../src-core/graph/model';
import { IconButton } from '../ui/Button';
import { Choice, SettledInput } from '../ui/fields';
import { Field, Section } from '../ui/parts';
import { Toggle } from '../ui/Slider';
import type { Game } from './game';
import { addTransition, changeState, removeSelected } from './graph-actions';
import { titleOf } from './GraphDiagram';

interface StatePanelProps {
  game: Game;
  graph: Graph;
  name: string;
  animations: string[];
}

/** Endings that are no state's name. */
const [LOOPS, HOLDS] = ['\u0001loops', '\u0001holds'];
const ENDINGS: Record<string, string | undefined> = { [LOOPS]: 'Loop', [HOLDS]: 'Hold the last frame' };

function StateFields({ game, graph, name, animations }: StatePanelProps): ReactNode {
  const { animation, loop, onEnd, speed = 1 } = graph.states[name];
  const change = (changes: Partial<State>): void => changeState(game, graph, name, changes);
  const rename = (to: string): boolean => {
    const isFree = to !== ANY_STATE && !entryOf(graph.states, to);
    if (isFree) game.edit(renameState(graph, name, to), { state: to });
    return isFree;
  };
  return (
    <>
      <div className="form-fields">
        <Field label="Name">
          <SettledInput required maxLength={200} value={name} onSettle={rename} />
        </Field>
        <Field label="Plays">
          <Choice
            value={animation}
            options={animations}
            onChange={(chosen) => change({ animation: chosen })}
          />
        </Field>
        <Field label="At its end">
          <Choice
            value={loop ? LOOPS : (onEnd ?? HOLDS)}
            options={[LOOPS, HOLDS, ...Object.keys(graph.states)]}
            textOf={(ending) => entryOf(ENDINGS, ending) ?? `Go to ${ending}`}
            onChange={(ending) =>
              change({ loop: ending === LOOPS, onEnd: entryOf(ENDINGS, ending) ? undefined : ending })
            }
          />
        </Field>
        <Field label="Playing speed">
          <SettledInput
            required
            type="number"
            min={0.01}
            step="any"
            value={speed}
            onSettle={(text) => change({ speed: Number(text) })}
          />
        </Field>
      </div>
      <Toggle
        label="The graph starts here"
        checked={initialOf(graph) === name}
        onChange={(starts) => game.edit({ ...graph, initial: starts ? name : undefined })}
      />
    </>
  );
}

export function StatePanel(props: StatePanelProps): ReactNode {
  const { game, graph, name } = props;
  const isState = name !== ANY_STATE;
  const remove = isState && (
    <IconButton icon={Trash2} label="Delete the state" onClick={() => removeSelected(game)} />
  );
  return (
    <Section title={isState ? 'State' : titleOf(name)} aside={remove}>
      {isState && <StateFields {...props} />}
      <ul className="ways-out" aria-label="Transitions from it">
        {graph.transitions.map(
          (transition, index) =>
            transition.from === name && (
              <li key={index}>
                <button type="button" onClick={() => game.select({ transition: index })}>
                  <span className="ellipsis">→ {transition.to}</span>
                  <span className="ellipsis muted small">{conditionsText(transition)}</span>
                </button>
              </li>
            ),
        )}
      </ul>
      <Choice
        aria-label="Add a transition"
        value=""
        options={['', ...Object.keys(graph.states)]}
        textOf={(to) => to || 'Add a transition to…'}
        onChange={(to) => addTransition(game, graph, name, to)}
      />
    </Section>
  );
}
