import { printable } from '@paddock/engine';
import type { Plan } from '@paddock/ui';
import { Box, Text, useInput } from 'ink';
import { useState, type ReactElement } from 'react';
import { Pegs } from './code/pegs.tsx';
import { Frame, useRoom, type KeyHint } from './frame.tsx';
import type { MenuItem } from './menu.ts';
import { Store, useStore } from './store.ts';
import { ACCENT } from './theme.ts';
import { firstShown } from './viewport.ts';

interface Props {
  readonly menu: readonly MenuItem[];
  readonly onStart: (choice: Pick<Plan, 'game' | 'roles' | 'alternate'>) => void;
  readonly onLeave: () => void;
}

const KEYS: readonly KeyHint[] = [
  ['Enter', 'play'],
  ['↑↓', 'game'],
  ['←→', 'who plays'],
  ['Ctrl-C', 'quit'],
];
const LOGO = 'PADDOCK'.split('');
const ROWS_BESIDE_THE_LIST = 9;

export function HomeScreen({ menu, onStart, onLeave }: Props): ReactElement {
  const [store] = useState(() => new Store({ game: 0, lineup: 0, typed: '' }));
  const chosen = useStore(store);
  const room = useRoom();

  useInput((input, key) => {
    const { game, lineup, typed } = store.get();
    const { preset, lineups } = menu[game]!;
    const down = Number(key.downArrow) - Number(key.upArrow);
    const right = Number(key.rightArrow) - Number(key.leftArrow);
    if (down !== 0) {
      const next = cycle(game + down, menu.length);
      store.update({
        game: next,
        lineup: menu[next]!.lineups.length === lineups.length ? lineup : 0,
      });
    } else if (right !== 0) store.update({ lineup: cycle(lineup + right, lineups.length) });
    else if (/quit\s*[\r\n]/i.test(typed + input)) onLeave();
    else if (/[\r\n]/.test(input)) {
      const { roles, alternate } = lineups[lineup]!;
      onStart({ game: preset.id, roles, alternate });
    } else store.update({ typed: (typed + input).slice(-8) });
  });

  const shown = Math.max(1, room.rows - ROWS_BESIDE_THE_LIST);
  const first = firstShown(menu.length, shown, chosen.game);
  const nameWidth = Math.max(...menu.map(({ preset }) => preset.id.length));
  return (
    <Frame title="" keys={KEYS}>
      <Box marginY={1} marginLeft={2} flexShrink={0}>
        <Pegs
          symbols={LOGO}
          alphabet={{ symbols: [...new Set(LOGO)], looks: [] }}
          cell={{ width: 3, gap: 1 }}
        />
      </Box>
      <Text bold>{'  Game'}</Text>
      {menu.slice(first, first + shown).map(({ preset }, place) => {
        const isChosen = first + place === chosen.game;
        return (
          <Text key={preset.id} wrap="truncate">
            <Text bold={isChosen} color={isChosen ? ACCENT : undefined}>
              {isChosen ? '›' : ' '} {printable(preset.id.padEnd(nameWidth + 1))}
            </Text>
            <Text dimColor={!isChosen}> {printable(preset.description)}</Text>
          </Text>
        );
      })}
      <Box marginTop={1} flexDirection="column">
        <Text bold>{'  Who plays'}</Text>
        <Text color={ACCENT}>‹ {menu[chosen.game]!.lineups[chosen.lineup]!.name} ›</Text>
      </Box>
    </Frame>
  );
}

function cycle(place: number, total: number): number {
  return (place + total) % total;
}
