import type { CarcassonneView, RuleSet } from '@paddock/carcassonne-rules';
import { Participants } from '@paddock/client';
import type { ReactElement } from 'react';
import { FollowerPicture } from './follower.tsx';
import { Holdings } from './holdings.tsx';

export function Scoreboard({
  rules,
  view,
  participants,
  standing,
}: {
  /** Without it, only scores and followers are shown. */
  readonly rules?: RuleSet;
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
          {rules && <Holdings {...{ rules, seat }} player={view.players[seat]!} />}
        </li>
      ))}
      {standing && <li className="standing">{standing}</li>}
    </ul>
  );
}
