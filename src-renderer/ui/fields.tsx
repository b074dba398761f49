// Controls whose every change is stored, so that they report a value only once it is whole.
import type { ComponentProps, ReactNode } from 'react';

interface SettledInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string | number;
  /** Returns false to refuse the text. */
  onSettle: (text: string) => unknown;
}

/** Reports on Enter or on leaving. What is invalid or refused goes back to the value. */
export function SettledInput({ value, onSettle, ...rest }: SettledInputProps): ReactNode {
  const settle = (input: HTMLInputElement): void => {
    const text = input.value.trim();
    if (text === String(value)) return;
    if (!input.checkValidity() || onSettle(text) === false) input.value = String(value);
  };
  return (
    <input
      key={value}
      {...rest}
      defaultValue={value}
      onBlur={({ currentTarget }) => settle(currentTarget)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Escape') currentTarget.value = String(value);
        if (key === 'Enter' || key === 'Escape') currentTarget.blur();
      }}
    />
  );
}

interface ChoiceProps<Value> extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  value: Value;
  options: readonly Value[];
  textOf?: (value: Value) => string;
  onChange: (value: Value) => void;
}

/** A value that is not among the options is shown all the same. */
export function Choice<Value extends string>({
  value,
  options,
  textOf = String,
  onChange,
  ...rest
}: ChoiceProps<Value>): ReactNode {
  return (
    <select {...rest} value={value} onChange={({ target }) => onChange(target.value as Value)}>
      {[...new Set([...options, value])].map((option) => (
        <option key={option} value={option}>
          {textOf(option)}
        </option>
      ))}
    </select>
  );
}
