import { useServices, useTask } from '@paddock/client/hooks';
import type { Lobby } from '@paddock/room';
import type { Save } from '@paddock/storage';
import type { ReactElement } from 'react';
import { Busy, Problem } from '../parts/awaited.tsx';
import { Page } from '../parts/page.tsx';
import { addressOf, redirect } from '../route.ts';

interface Props {
  readonly title: string;
  readonly find: (lobby: Lobby) => Promise<Save>;
}

/** Goes on to a game's own address, or says why there is no such game. */
export function Starting({ title, find }: Props): ReactElement {
  const { lobby } = useServices();
  const { problem } = useTask(title, async ({ signal }) => {
    const id = await lobby.keep(await find(lobby));
    if (!signal.aborted) redirect(addressOf('game', id));
  });
  return (
    <Page title={title}>{problem ? <Problem>{problem}</Problem> : <Busy>Setting up</Busy>}</Page>
  );
}
