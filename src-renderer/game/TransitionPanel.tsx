import { Plus, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  ANY_STATE,
  type Condition,
  entryOf,
  type Graph,
  OPERATORS_FOR,
  SIGNS,
  type Transition,
} from '../../src-core/graph/model';
import { Button, IconButton } from '../ui/Button';
import { Choice, SettledInput } from '../ui/fields';
import { Field, Section } from '../ui/parts';
import type { Game } from './game';
import { changeTransition, conditionOn, removeSelected } from './graph-actions';
import { titleOf } from './GraphDiagram';
import { ValueField } from './InputsPanel';

interface ConditionRowProps {
  graph: Graph;
  condition: Condition;
  /** Null removes it. */
  onChange: (condition: Condition | null) => void;
}

function ConditionRow({ graph: { inputs }, condition, onChange }: ConditionRowProps): ReactNode {
  const { input, op, value } = condition;
  const type = entryOf(inputs, input)?.type ?? 'trigger';
  return (
    <li className="row condition">
      <Choice
        aria-label="Input"
        value={input}
        options={Object.keys(inputs)}
        onChange={(name) => onChange(conditionOn(name, inputs[name]))}
      />
      {(type !== 'trigger' || op !== 'Trigger') && (
        <Choice
          aria-label="Test"
          value={op}
          options={OPERATORS_FOR[type]}
          textOf={(each) => SIGNS[each]}
          onChange={(chosen) =>
            onChange({ ...conditionOn(input, { type }), ...(typeof value === type && { value }), op: chosen })
          }
        />
      )}
      <ValueField
        label="Value"
        type={type}
        value={value}
        onChange={(chosen) => onChange({ ...condition, value: chosen })}
      />
      <IconButton icon={X} label="Remove the condition" onClick={() => onChange(null)} />
    </li>
  );
}

export function TransitionPanel({
  game,
  graph,
  index,
}: {
  game: Game;
  graph: Graph;
  index: number;
}): ReactNode {
  const { from, to, priority = 0, when = [] } = graph.transitions[index];
  const states = Object.keys(graph.states);
  const [firstInput] = Object.entries(graph.inputs);
  const change = (changes: Partial<Transition>): void => changeTransition(game, graph, index, changes);
  return (
    <Section
      title="Transition"
      aside={<IconButton icon={Trash2} label="Delete the transition" onClick={() => removeSelected(game)} />}
    >
      <div className="form-fields">
        <Field label="From">
          <Choice
            value={from}
            options={[ANY_STATE, ...states]}
            textOf={titleOf}
            onChange={(state) => change({ from: state })}
          />
        </Field>
        <Field label="To">
          <Choice value={to} options={states} onChange={(state) => change({ to: state })} />
        </Field>
      </div>
      <p className="muted small">
        {when.length > 0 ? 'When all of these hold:' : 'Without a condition it is taken at once.'}
      </p>
      <ul className="stack" aria-label="Conditions">
        {when.map((condition, at) => (
          <ConditionRow
            key={at}
            graph={graph}
            condition={condition}
            onChange={(changed) => change({ when: changed ? when.with(at, changed) : when.toSpliced(at, 1) })}
          />
        ))}
      </ul>
      <div className="row bottom stretch">
        <Button
          icon={Plus}
          disabled={!firstInput}
          onClick={() => change({ when: [...when, conditionOn(...firstInput)] })}
        >
          Condition
        </Button>
        <Field label="Priority (highest wins)">
          <SettledInput
            required
            type="number"
            value={priority}
            onSettle={(text) => change({ priority: Number(text) })}
          />
        </Field>
      </div>
    </Section>
  );
}
