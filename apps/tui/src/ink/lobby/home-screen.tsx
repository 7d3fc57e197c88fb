import {
  DEFAULT_GAME,
  describeSeat,
  describeTime,
  latestInPlay,
  type HistoryRow,
} from '@paddock/client';
import { useDailies, useOwnStore, useStore, useStored } from '@paddock/client/hooks';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { GameStart } from '../../game-runner.ts';
import { goOnWith } from '../../play-flags.ts';
import { Pegs } from '../code/pegs.tsx';
import { Frame, useFrameSize, type KeyHint } from '../frame.tsx';
import { isCharacter, stepOf, useKeys } from '../keys.ts';
import { List, type ListRow } from '../list.tsx';
import { Notices, wrapNotices } from '../notices.tsx';
import { useApp } from '../app-context.ts';
import { cycle } from '../viewport.ts';
import { useAttempt } from './use-attempt.ts';

const PAGES = {
  new: { label: 'New game', detail: 'Choose the game, its rules and who plays' },
  assistant: { label: 'Assistant', detail: 'Advice for a game played elsewhere' },
  history: { label: 'History', detail: 'Every game: go on with one, or step through it' },
  statistics: { label: 'Statistics', detail: "Streaks, and your guesses beside Knuth's" },
  settings: { label: 'Settings', detail: 'Codes left, warnings, letter case, ASCII' },
  help: { label: 'How to play', detail: 'The rules and the keys' },
} as const satisfies Record<string, ListRow>;

export type Page = keyof typeof PAGES;

interface Props {
  readonly from: Page | undefined;
  readonly onOpen: (page: Page) => void;
  readonly onPlay: (start: GameStart) => void;
}

interface Item extends ListRow {
  readonly choose: () => Promise<void>;
}

const KEYS: readonly KeyHint[] = [
  ['Enter', 'choose'],
  ['↑↓', 'move'],
  ['Ctrl-C', 'quit'],
];
/** The rows above the pages are Play, Continue and the daily. */
const FIRST_PAGE = 3;
const LOGO = 'PADDOCK'.split('');
const LOGO_PEGS = { symbols: [...new Set(LOGO)], looks: [] };
const LOGO_ROWS = 5;

export function HomeScreen({ from, onOpen, onPlay }: Props): ReactElement {
  const services = useApp();
  const { lobby, messages, exits } = services;
  const area = useFrameSize();
  const attempt = useAttempt();
  const latest = useStored(async () =>
    describeLatest(await latestInPlay(services), services.clock.now()),
  );
  const dailies = useDailies();
  const games = services.host.catalog.presets.map(({ id }) => id);
  const start = from ? FIRST_PAGE + Object.keys(PAGES).indexOf(from) : 0;
  const [{ chosen, daily }, store] = useOwnStore({ chosen: start, typed: '', daily: DEFAULT_GAME });

  const items: readonly Item[] = [
    {
      label: 'Play',
      detail: "Bulls and Cows: break the computer's code",
      choose: async () => onPlay({ save: await lobby.newGame({ game: DEFAULT_GAME }) }),
    },
    {
      label: 'Continue',
      detail: latest.value ?? '',
      async choose() {
        const row = await latestInPlay(services);
        if (row) onPlay(await goOnWith(services, row));
      },
    },
    {
      label: 'Daily puzzle',
      detail: `${dailies.today} ‹ ${daily} › ${dailies.describe(daily)}`,
      choose: async () => onPlay({ save: await lobby.daily({ game: store.get().daily }) }),
    },
    ...(Object.keys(PAGES) as Page[]).map((page) => ({
      ...PAGES[page],
      choose: async () => onOpen(page),
    })),
  ];

  useKeys((press) => {
    const now = store.get();
    const step = stepOf(press, 'up', 'down') ?? stepOf(press, 'shift-tab', 'tab');
    const turn = now.chosen === FIRST_PAGE - 1 && stepOf(press, 'left', 'right');
    if (turn) store.update({ daily: games[cycle(games.indexOf(now.daily) + turn, games.length)]! });
    else if (step) store.update({ chosen: cycle(now.chosen + step, items.length), typed: '' });
    else if (isCharacter(press)) store.update({ typed: (now.typed + press).slice(-8) });
    else if (press === 'enter' && /quit\s*$/i.test(now.typed)) exits.quit();
    else if (press === 'enter') attempt(items[now.chosen]!.choose);
  });

  const notices = wrapNotices(useStore(messages).notices, area.columns, Math.ceil(area.rows / 2));
  const spare = area.rows - items.length - notices.length;
  return (
    <Frame title="" keys={chosen === FIRST_PAGE - 1 ? KEYS.toSpliced(2, 0, ['←→', 'game']) : KEYS}>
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
      <List rows={items} chosen={chosen} height={area.rows - notices.length} />
      <Box flexGrow={1} />
      <Notices lines={notices} />
    </Frame>
  );
}

function describeLatest(row: HistoryRow | undefined, now: Date): string {
  if (!row) return 'No game is waiting';
  const what = row.seat ? describeSeat(row.seat) : `${row.name}, ${row.progress}`;
  return `${what}, ${describeTime(row.playedAt, now)}`;
}
