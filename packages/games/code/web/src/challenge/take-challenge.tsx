import { InputError, orThrow } from '@paddock/engine';
import { Starting, type Route } from '@paddock/web-kit';
import type { ReactElement } from 'react';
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
