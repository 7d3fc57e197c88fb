import { FOLLOWERS, type CarcassonneView } from '@paddock/carcassonne';
import type { Cast } from '@paddock/ui';
import type { ReactElement } from 'react';
import { FollowerArt } from './follower.tsx';

export function Scoreboard({
  view,
  cast,
}: {
  readonly view: CarcassonneView;
  readonly cast: Cast;
}): ReactElement {
  return (
    <ul className="scoreboard" aria-label="Scores">
      {[...view.players.entries()].map(([seat, { score, supply, out }]) => (
        <li key={seat} aria-current={view.phase !== 'over' && seat === view.seat}>
          <svg viewBox="-17 -18 34 34" role="img" aria-label={FOLLOWERS[seat]}>
            <FollowerArt follower={FOLLOWERS[seat]!} />
          </svg>
          <span>
            {cast.name(seat)} <small>{out ? 'out' : `${supply} in hand`}</small>
          </span>
          <b>{score}</b>
        </li>
      ))}
    </ul>
  );
}
