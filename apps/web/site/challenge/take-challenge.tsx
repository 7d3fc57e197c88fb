import { COMPUTER, InputError, makeRecord, orThrow } from '@paddock/engine';
import { HUMAN } from '@paddock/ui';
import { useCallback, type ReactElement } from 'react';
import { openHost } from '../host/host.ts';
import { Busy, Problem } from '../parts/awaited.tsx';
import { Page } from '../parts/page.tsx';
import { useTask } from '../parts/use-task.ts';
import { addressOf, redirect, type Route } from '../shell/route.ts';
import { addSave } from '../storage/saves.ts';
import { readChallenge } from './link.ts';

/** Starts the game that a link carries, or goes back to it. */
export default function TakeChallengeScreen({ subject }: Route): ReactElement {
  const { problem } = useTask(
    useCallback(
      async (signal) => {
        const { game, options, secret, check } = orThrow(readChallenge(subject), InputError);
        const record = makeRecord({
          game,
          options,
          roles: [COMPUTER, HUMAN],
          moves: [`secret ${secret}`],
        });
        await (await openHost(game)).replay(record);
        const id = addSave({ id: `challenge-${check}`, record, isChallenge: true });
        if (!signal.aborted) redirect(addressOf('game', id));
      },
      [subject],
    ),
  );
  return (
    <Page title="Challenge">{problem ? <Problem>{problem}</Problem> : <Busy>Opening</Busy>}</Page>
  );
}
