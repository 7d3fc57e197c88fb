import { useSecondsWaited } from '@paddock/client/hooks';
import { Text } from 'ink';
import type { ReactElement } from 'react';

/** After a second, how long something has been awaited, and what Esc does about it. */
export function Waited({ escape }: { readonly escape: string }): ReactElement | null {
  const seconds = useSecondsWaited();
  return seconds > 0 ? <Text dimColor>{` ${seconds} s (Esc ${escape})`}</Text> : null;
}
