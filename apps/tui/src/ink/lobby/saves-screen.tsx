import type { ShelvedGame } from '@paddock/node-host';
import type { Plan } from '@paddock/ui';
import { useOwnStore } from '@paddock/ui/use-store';
import type { ReactElement } from 'react';
import { planFromSave } from '../../plan.ts';
import type { KeyHint } from '../frame.tsx';
import { stepOf, useKeys } from '../keys.ts';
import { useSurroundings } from '../surroundings.ts';
import { useAnswer, valueOf } from '../use-answer.ts';
import { cycle } from '../viewport.ts';
import { describeProgress, nameSave } from './describe-save.ts';
import { ListScreen } from './list-screen.tsx';
import { useAttempt } from './use-attempt.ts';

interface Props {
  readonly onPlay: (plan: Plan) => Promise<void>;
  readonly onReplay: (game: ShelvedGame) => void;
  readonly onBack: () => void;
}

const UNFINISHED_KEYS: readonly KeyHint[] = [
  ['Enter', 'continue'],
  ['S', 'step through'],
  ['↑↓', 'move'],
];
const FINISHED_KEYS: readonly KeyHint[] = [
  ['Enter', 'step through'],
  ['↑↓', 'move'],
];

export function SavesScreen({ onPlay, onReplay, onBack }: Props): ReactElement {
  const services = useSurroundings();
  const { unfinished, finished } = services.keeper;
  const attempt = useAttempt();
  const listed = useAnswer('saves', async () => [
    ...(await unfinished.list()).map((game) => ({ ...game, shelf: unfinished })),
    ...(await finished.list()).map((game) => ({ ...game, shelf: finished })),
  ]);
  const games = valueOf(listed) ?? [];
  const [{ chosen }, store] = useOwnStore({ chosen: 0 });

  useKeys((press) => {
    const at = store.get().chosen;
    const game = games[at];
    const step = stepOf(press, 'up', 'down');
    if (press === 'escape') attempt(async () => onBack());
    else if (!game) return;
    else if (step) store.update({ chosen: cycle(at + step, games.length) });
    else if (press === 'enter' && game.shelf === unfinished)
      attempt(async () => onPlay(await planFromSave(services, game)));
    else if (/^(enter|s)$/i.test(press)) onReplay(game);
  });

  const game = games[chosen];
  return (
    <ListScreen
      title="saved games"
      keys={game ? (game.shelf === finished ? FINISHED_KEYS : UNFINISHED_KEYS) : []}
      rows={games.map((each) => ({
        label: nameSave(each),
        detail: `${each.shelf === finished ? 'finished  ' : 'unfinished'}  ${describeProgress(each)}`,
      }))}
      chosen={chosen}
      caption={game ? game.shelf.pathOf(game.name) : listed ? 'No game has been saved yet.' : ''}
    />
  );
}
