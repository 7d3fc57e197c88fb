import { useStore, useTask } from '@paddock/client/hooks';
import { InputError, orThrow } from '@paddock/engine';
import { isWatchingRace, parseLink, type RemoteGame } from '@paddock/online';
import { Busy, Page, Problem, Styles, titleOf, type Route } from '@paddock/web-kit';
import type { ReactElement } from 'react';
import { Game, REMEDIES } from '../play/game-screen.tsx';
import styles from '../styles/online.css?url';
import { PresenceBar } from './presence-bar.tsx';
import { remoteGames } from './remote-games.ts';
import { SERVER } from './seat-link.ts';
import { HAS_ROOMS, NO_ROOMS } from './served.ts';

/** A seat in one of the server's rooms. It is taken for as long as the screen is open. */
export default function RoomScreen({ subject, visit }: Route): ReactElement {
  const { value: remote, problem } = useTask(String(visit), async ({ signal }) => {
    if (!HAS_ROOMS) throw new InputError(NO_ROOMS);
    const address = orThrow(parseLink(`${SERVER}#/join/${subject}`), InputError);
    const game = (await remoteGames.join(address)).open({ remedies: REMEDIES });
    const close = (): void => void game.close();
    if (signal.aborted) close();
    signal.addEventListener('abort', close);
    return game;
  });
  return (
    <>
      <Styles href={styles} />
      {remote ? <Seated key={visit} remote={remote} /> : <Unseated problem={problem} />}
    </>
  );
}

function Unseated({ problem }: { readonly problem: string | undefined }): ReactElement {
  if (problem === undefined)
    return (
      <Page title="Game">
        <Busy>Joining</Busy>
      </Page>
    );
  return (
    <Page title="This game cannot be joined">
      <Problem>{problem}</Problem>
      <button type="button" onClick={() => location.reload()}>
        Try again
      </button>
    </Page>
  );
}

function Seated({ remote }: { readonly remote: RemoteGame }): ReactElement {
  const { state, failure } = useStore(remote);
  if (failure !== undefined) return <Unseated problem={failure} />;
  const bar = <PresenceBar remote={remote} />;
  if (!isWatchingRace(state)) return <Game play={remote.play}>{bar}</Game>;
  return (
    <Page title={titleOf(state.game)} subtitle="a race">
      {bar}
    </Page>
  );
}
