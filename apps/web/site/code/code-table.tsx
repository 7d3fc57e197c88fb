import { BREAKER, MAKER } from '@paddock/code-games';
import { describeTerms, type CodeDialogue } from '@paddock/ui';
import { useMemo, type ReactElement } from 'react';
import type { TableProps } from '../play/table.ts';
import { Breaking } from './breaking.tsx';
import { Ending } from './ending.tsx';
import { Making } from './making.tsx';
import { Replying } from './replying.tsx';

/** Any code game. What lies on the table depends on what the people there are doing. */
export function CodeTable(props: TableProps): ReactElement {
  const { scene } = props;
  const { cast, standing } = scene;
  const dialogue = scene.dialogue as CodeDialogue;
  const view = useMemo(() => (scene.dialogue as CodeDialogue).view(), [scene]);
  const isBreaking = cast.isPerson(BREAKER) && !(view.phase === 'reply' && cast.isPerson(MAKER));
  const isMaking = view.phase === 'secret' && cast.people.length > 1;
  const Stage =
    view.phase === 'over' ? Ending : isMaking ? Making : isBreaking ? Breaking : Replying;
  return (
    <>
      <p className="terms">
        {dialogue.game.space.describe()}, {describeTerms(dialogue.game)}
        {standing && <b>{standing}</b>}
      </p>
      <Stage {...props} dialogue={dialogue} view={view} />
    </>
  );
}
