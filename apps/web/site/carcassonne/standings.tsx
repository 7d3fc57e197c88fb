import { FEATURES, standingsOf, type CarcassonneScene } from '@paddock/carcassonne-ui';
import type { ReactElement } from 'react';
import { FollowerPicture } from './follower.tsx';

/** Who came where, and what each scored for. */
export function Standings({ scene }: { readonly scene: CarcassonneScene }): ReactElement {
  const { game, view, participants } = scene;
  const features = FEATURES.filter((feature) => game.terms.farmers || feature !== 'field');
  return (
    <table className="standings">
      <thead>
        <tr>
          <th scope="col">Player</th>
          {features.map((feature) => (
            <th key={feature} scope="col">
              {feature}s
            </th>
          ))}
          <th scope="col">Total</th>
        </tr>
      </thead>
      <tbody>
        {standingsOf(view).map((standing) => (
          <tr key={standing.seat}>
            <th scope="row">
              <span>
                {standing.rank}. <FollowerPicture seat={standing.seat} />
                <span>{participants.name(standing.seat)}</span>
              </span>
            </th>
            {features.map((feature) => (
              <td key={feature}>{standing.pointsFrom(feature)}</td>
            ))}
            <td>
              <b>{standing.score}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
