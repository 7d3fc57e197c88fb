import { useRef, useState, type ReactElement } from 'react';
import { Form } from './form.tsx';
import { isCharacter, useKeys } from './use-keys.ts';

interface Props {
  readonly label: string;
  readonly action: string;
  readonly isMasked?: boolean | undefined;
  readonly onLine: (line: string) => void;
}

/** A field that typing finds from anywhere on the screen. */
export function LineForm({ label, action, isMasked, onLine }: Props): ReactElement {
  const [line, setLine] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useKeys(({ key }) => isCharacter(key) && field.current?.focus());
  const submit = (): void => {
    onLine(line);
    setLine('');
  };
  return (
    <Form className="line" onSubmit={submit}>
      <input
        ref={field}
        className={isMasked ? 'masked' : undefined}
        aria-label={label}
        placeholder={label}
        value={line}
        onChange={({ target }) => setLine(target.value)}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
      />
      <button type="submit">{action}</button>
    </Form>
  );
}
