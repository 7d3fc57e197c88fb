import { type CarcassonneView } from '@paddock/carcassonne';
import { Participants } from '@paddock/client';
import type { ReactElement } from 'react';
import { FollowerPicture } from './follower.tsx';

export function Scoreboard({
  view,
  participants,
  standing,
}: {
  readonly view: CarcassonneView;
  readonly participants: Participants;
  readonly standing: string | undefined;
}): ReactElement {
  return (
    <ul className="scoreboard" aria-label="Scores">
      {[...view.players.entries()].map(([seat, { score, supply, out }]) => (
        <li key={seat} aria-current={view.phase !== 'over' && seat === view.seat}>
          <FollowerPicture seat={seat} />
          <span>
            {participants.name(seat)} <small>{out ? 'out' : `${supply} in hand`}</small>
          </span>
          <b>{score}</b>
        </li>
      ))}
      {standing && <li className="standing">{standing}</li>}
    </ul>
  );
}
