import type { RemoteGame } from '@paddock/online';
import { LONGEST_NAME } from '@paddock/room';
import { Form } from '@paddock/web-kit';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';

interface Props {
  readonly remote: RemoteGame;
  readonly onDone?: () => void;
}

/** What the others see this person as. It is kept as they leave the field, too. A watcher has none. */
export function NameForm({ remote, onDone }: Props): ReactElement | null {
  const { you, members } = remote.company;
  const present = (you !== null && members[you]!.name) || '';
  const [typed, type] = useState<string>();
  const keep = (): void => {
    if (typed !== undefined && typed.trim() !== present) remote.rename(typed);
    type(undefined);
  };
  // Its dialog may close under the person's fingers, as their friend joins.
  const onUnmount = useEffectEvent(keep);
  useEffect(() => () => onUnmount(), []);
  if (you === null) return null;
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
