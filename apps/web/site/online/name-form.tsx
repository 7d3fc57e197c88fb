import type { RemoteGame } from '@paddock/online';
import { LONGEST_NAME } from '@paddock/room';
import { useState, type ReactElement } from 'react';
import { Form } from '../parts/form.tsx';

interface Props {
  readonly remote: RemoteGame;
  readonly onDone?: () => void;
}

/** What the others see this person as. It is kept as they leave the field, too. A watcher has none. */
export function NameForm({ remote, onDone }: Props): ReactElement | null {
  const { you, members } = remote.company;
  const present = (you !== null && members[you]!.name) || '';
  const [typed, type] = useState<string>();
  if (you === null) return null;
  const keep = (): void => {
    if (typed !== undefined && typed.trim() !== present) remote.rename(typed);
    type(undefined);
  };
  const submit = (): void => {
    keep();
    onDone?.();
  };
  return (
    <Form className="line" onSubmit={submit}>
      <input
        aria-label="Your name"
        placeholder="Your name"
        value={typed ?? present}
        onChange={({ target }) => type(target.value)}
        onBlur={keep}
        maxLength={LONGEST_NAME}
        autoComplete="nickname"
      />
      <button type="submit">Save</button>
    </Form>
  );
}
