import { InputError, orThrow } from '@paddock/engine';
import type { ReactElement } from 'react';
import { Starting } from '../play/start-screens.tsx';
import type { Route } from '../shell/route.ts';
import { readChallenge } from './link.ts';

/** Starts the game that a link carries, or goes back to it. */
export default function TakeChallengeScreen({ subject }: Route): ReactElement {
  return (
    <Starting
      title="Challenge"
      find={(lobby) => {
        const { game, options, secret, check } = orThrow(readChallenge(subject), InputError);
        return lobby.challenge(`challenge-${check}`, {
          game,
          options,
          opening: [`secret ${secret}`],
        });
      }}
    />
  );
}
