import { DEFAULT_GAME, type ShelvedGame } from '@paddock/node-host';
import type { Plan } from '@paddock/ui';
import { localDate } from '@paddock/ui/daily';
import { asOf, type Statistics } from '@paddock/ui/statistics';
import { useOwnStore, useStore } from '@paddock/ui/use-store';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { NO_FLAGS, planFromFlags, planFromSave } from '../../plan.ts';
import { Pegs } from '../code/pegs.tsx';
import { Frame, useRoom, type KeyHint } from '../frame.tsx';
import { isCharacter, stepOf, useKeys } from '../keys.ts';
import { List, type ListRow } from '../list.tsx';
import { Notices, wrapNotices } from '../notices.tsx';
import { useSurroundings } from '../surroundings.ts';
import { useAnswer, valueOf } from '../use-answer.ts';
import { cycle } from '../viewport.ts';
import { describeSave } from './describe-save.ts';
import { useAttempt } from './use-attempt.ts';

const DOORS = {
  new: { label: 'New game', detail: 'Choose the game, its rules and who plays' },
  assistant: { label: 'Assistant', detail: 'Advice for a game played elsewhere' },
  saves: { label: 'Saved games', detail: 'Go on with one, or step through it' },
  statistics: { label: 'Statistics', detail: "Streaks, and your guesses beside Knuth's" },
  settings: { label: 'Settings', detail: 'Codes left, warnings, letter case, ASCII' },
  help: { label: 'How to play', detail: 'The rules and the keys' },
} as const satisfies Record<string, ListRow>;

export type Door = keyof typeof DOORS;

interface Props {
  readonly from: Door | undefined;
  readonly onOpen: (door: Door) => void;
  readonly onPlay: (plan: Plan) => Promise<void>;
}

interface Item extends ListRow {
  readonly door?: Door;
  readonly choose: () => Promise<void>;
}

const KEYS: readonly KeyHint[] = [
  ['Enter', 'choose'],
  ['↑↓', 'move'],
  ['Ctrl-C', 'quit'],
];
const NONE_SAVED = 'No game is waiting';
const LOGO = 'PADDOCK'.split('');
const LOGO_PEGS = { symbols: [...new Set(LOGO)], looks: [] };
const LOGO_ROWS = 5;

export function HomeScreen({ from, onOpen, onPlay }: Props): ReactElement {
  const services = useSurroundings();
  const { keeper, desk, exits } = services;
  const room = useRoom();
  const attempt = useAttempt();
  const latest = async (): Promise<ShelvedGame | undefined> => (await keeper.unfinished.list())[0];
  const saved = useAnswer('saved', latest);
  const statistics = valueOf(useAnswer('statistics', () => keeper.statistics.read()));

  const items: readonly Item[] = [
    {
      label: 'Play',
      detail: "Bulls and Cows: break the computer's code",
      choose: async () => onPlay(await planFromFlags(services, undefined, NO_FLAGS)),
    },
    {
      label: 'Continue',
      detail: !saved ? '' : saved.ok && saved.value ? describeSave(saved.value) : NONE_SAVED,
      async choose() {
        const game = await latest();
        if (game) await onPlay(await planFromSave(services, game));
      },
    },
    {
      label: 'Daily puzzle',
      detail: describeDaily(statistics),
      choose: async () =>
        onPlay(await planFromFlags(services, undefined, { ...NO_FLAGS, daily: true })),
    },
    ...(Object.keys(DOORS) as Door[]).map((door) => ({
      ...DOORS[door],
      door,
      choose: async () => onOpen(door),
    })),
  ];
  const start = Math.max(0, from ? items.findIndex(({ door }) => door === from) : 0);
  const [{ chosen }, store] = useOwnStore({ chosen: start, typed: '' });

  useKeys((press) => {
    const now = store.get();
    const step = stepOf(press, 'up', 'down') ?? stepOf(press, 'shift-tab', 'tab');
    if (step) store.update({ chosen: cycle(now.chosen + step, items.length), typed: '' });
    else if (isCharacter(press)) store.update({ typed: (now.typed + press).slice(-8) });
    else if (press === 'enter' && /quit\s*$/i.test(now.typed)) exits.quit();
    else if (press === 'enter') attempt(items[now.chosen]!.choose);
  });

  const notices = wrapNotices(useStore(desk).notices, room.columns, Math.ceil(room.rows / 2));
  const spare = room.rows - items.length - notices.length;
  return (
    <Frame title="" keys={KEYS}>
      {spare >= LOGO_ROWS && (
        <Box
          flexDirection="column"
          flexShrink={0}
          marginLeft={2}
          marginY={spare > LOGO_ROWS + 2 ? 2 : 1}
          rowGap={1}
        >
          <Pegs symbols={LOGO} alphabet={LOGO_PEGS} cell={{ width: 3, gap: 1 }} />
          <Text dimColor>Codes to break, tiles to lay</Text>
        </Box>
      )}
      <List rows={items} chosen={chosen} height={room.rows - notices.length} />
      <Box flexGrow={1} />
      <Notices lines={notices} />
    </Frame>
  );
}

function describeDaily(statistics: Statistics | undefined): string {
  const today = localDate();
  const played = statistics?.games.find(({ name }) => name === `daily ${DEFAULT_GAME}`);
  if (!played) return `${today}: the same code for everyone`;
  const { latest, unaided } = asOf(played, today);
  const state = latest?.date === today ? (latest.won ? 'solved' : 'played') : 'not played yet';
  return `${today}: ${state}${unaided.streak > 1 ? `, ${unaided.streak} days in a row` : ''}`;
}
