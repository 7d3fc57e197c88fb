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
  const isCrowded = view.players.length > 2;
  return (
    <ul className={isCrowded ? 'scoreboard crowded' : 'scoreboard'} aria-label="Scores">
      {[...view.players.entries()].map(([seat, { score, supply, out }]) => (
        <li key={seat} aria-current={view.phase !== 'over' && seat === view.seat}>
          <FollowerPicture seat={seat} />
          <span>{participants.name(seat)}</span>
          <small title="Followers in hand">
            {out ? 'out' : isCrowded ? `×${supply}` : `${supply} in hand`}
          </small>
          <b>{score}</b>
        </li>
      ))}
      {standing && <li className="standing">{standing}</li>}
    </ul>
  );
}
