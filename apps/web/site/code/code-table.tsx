import { BREAKER, MAKER } from '@paddock/code-games';
import { describeGame } from '@paddock/code-ui';
import type { ReactElement } from 'react';
import { Breaking } from './breaking.tsx';
import { Ending } from './ending.tsx';
import { Legend } from './legend.tsx';
import { Making } from './making.tsx';
import { Replying } from './replying.tsx';
import type { StageProps } from './stage.tsx';

/** Any code game. What lies on the table depends on what the people there are doing. */
export function CodeTable(props: StageProps): ReactElement {
  const { game, view, participants, standing } = props.scene;
  const isBreaking =
    participants.isPerson(BREAKER) &&
    !(view.phase === 'reply' && view.kept && participants.isPerson(MAKER));
  const isMaking = view.phase === 'secret' && participants.isPerson(MAKER);
  const Stage =
    view.phase === 'over' ? Ending : isMaking ? Making : isBreaking ? Breaking : Replying;
  return (
    <>
      <p className="terms">
        {describeGame(game)}
        <Legend game={game} />
        {standing && <b>{standing}</b>}
      </p>
      <Stage {...props} />
    </>
  );
}
