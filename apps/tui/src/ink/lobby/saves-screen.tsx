import { describeProgress, nameSave } from '@paddock/client';
import { useOwnStore, useStored } from '@paddock/client/hooks';
import type { Save } from '@paddock/storage';
import type { ReactElement } from 'react';
import type { GameStart } from '../../game-runner.ts';
import { startFromSave } from '../../play-flags.ts';
import type { KeyHint } from '../frame.tsx';
import { stepOf, useKeys } from '../keys.ts';
import { useApp } from '../app-context.ts';
import { cycle } from '../viewport.ts';
import { ListScreen } from './list-screen.tsx';
import { useAttempt } from './use-attempt.ts';

interface Props {
  readonly onPlay: (start: GameStart) => void;
  readonly onReplay: (save: Save) => void;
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
  const services = useApp();
  const { saves, clock } = services;
  const attempt = useAttempt();
  const listed = useStored(async () => [
    ...(await saves.list('unfinished')),
    ...(await saves.list('finished')),
  ]).value;
  const games = listed ?? [];
  const [{ chosen }, store] = useOwnStore({ chosen: 0 });

  useKeys((press) => {
    const at = store.get().chosen;
    const game = games[at];
    const step = stepOf(press, 'up', 'down');
    if (press === 'escape') attempt(async () => onBack());
    else if (!game) return;
    else if (step) store.update({ chosen: cycle(at + step, games.length) });
    else if (press === 'enter' && game.sitting.status === 'unfinished')
      attempt(async () => onPlay(await startFromSave(services, game)));
    else if (/^(enter|s)$/i.test(press)) onReplay(game);
  });

  const game = games[chosen];
  return (
    <ListScreen
      title="saved games"
      keys={game ? (game.sitting.status === 'finished' ? FINISHED_KEYS : UNFINISHED_KEYS) : []}
      rows={games.map((each) => ({
        label: nameSave(each),
        detail: `${each.sitting.status.padEnd('unfinished'.length)}  ${describeProgress(each, clock.now())}`,
      }))}
      chosen={chosen}
      caption={game ? saves.locate(game) : listed ? 'No game has been saved yet.' : ''}
    />
  );
}
