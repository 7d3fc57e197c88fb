import { useOwnStore, useStored } from '@paddock/client/hooks';
import type { Save } from '@paddock/storage';
import type { ReactElement } from 'react';
import type { GameStart } from '../../game-runner.ts';
import type { KeyHint } from '../frame.tsx';
import { stepOf, useKeys } from '../keys.ts';
import { useApp } from '../app-context.ts';
import { cycle } from '../viewport.ts';
import { finishedGames, unfinishedGames, type KeptGame } from './kept-games.ts';
import { ListScreen } from './list-screen.tsx';
import { useAttempt } from './use-attempt.ts';

interface Props {
  readonly onPlay: (start: GameStart) => void;
  readonly onReplay: (save: Save) => void;
  readonly onBack: () => void;
}

export function SavesScreen({ onPlay, onReplay, onBack }: Props): ReactElement {
  const services = useApp();
  const attempt = useAttempt();
  const listed = useStored(async () => [
    ...(await unfinishedGames(services)),
    ...(await finishedGames(services)),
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
    else if (press === 'enter' && game.start) attempt(() => game.start!().then(onPlay));
    else if (/^(enter|s)$/i.test(press) && game.save) onReplay(game.save);
  });

  const game = games[chosen];
  return (
    <ListScreen
      title="saved games"
      keys={game ? keysFor(game) : []}
      rows={games.map((each) => ({
        label: each.name,
        detail: `${each.status.padEnd('unfinished'.length)}  ${each.progress}`,
      }))}
      chosen={chosen}
      caption={game ? game.place : listed ? 'No game has been saved yet.' : ''}
    />
  );
}

function keysFor({ start, save }: KeptGame): KeyHint[] {
  const stepping: KeyHint[] = start && save ? [['S', 'step through']] : [];
  return [['Enter', start ? 'continue' : 'step through'], ...stepping, ['↑↓', 'move']];
}
