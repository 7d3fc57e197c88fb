import type { Field } from '@paddock/client';
import { useId, type ReactElement } from 'react';
import { ListField } from './list-field.tsx';

/** A line of any form: the set-up form's fields, but set to whatever the form holds. */
export type Line<T, F = Field> = F extends Field
  ? Omit<F, 'set' | 'id'> & { set(value: string): T }
  : never;

interface Props<T> {
  readonly field: Line<T>;
  readonly onChange: (changed: T) => void;
}

export function FormField<T>({ field, onChange }: Props<T>): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <div>
        <label htmlFor={id}>{field.label}</label>
        <small id={`${id}-about`}>{field.description}</small>
      </div>
      {controlFor(field, id, (value) => onChange(field.set(value)))}
    </div>
  );
}

function controlFor(field: Line<unknown>, id: string, set: (value: string) => void): ReactElement {
  const named = { id, 'aria-describedby': `${id}-about` };
  const typed = {
    ...named,
    value: field.value,
    onChange: ({ target }: { target: { value: string } }) => set(target.value),
  };
  switch (field.type) {
    case 'boolean':
      return (
        <input
          {...named}
          type="checkbox"
          checked={field.value === 'yes'}
          onChange={({ target }) => set(target.checked ? 'yes' : 'no')}
        />
      );
    case 'choice':
      return (
        <select {...typed}>
          {field.choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      );
    case 'integer':
      // It keeps its own text: emptied to be retyped, it must not spring back to the default.
      return (
        <input
          {...named}
          type="number"
          min={field.min}
          max={field.max}
          defaultValue={field.value}
          placeholder={field.optional ? 'none' : field.value}
          onChange={typed.onChange}
        />
      );
    case 'list':
      return <ListField id={id} option={field.key} list={field.value} onChange={set} />;
    case 'text':
      return (
        <input
          {...named}
          defaultValue={field.value}
          onChange={typed.onChange}
          autoCapitalize="off"
          spellCheck={false}
        />
      );
  }
}
