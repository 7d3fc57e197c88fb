import { describeSeat, describeTime, latestInPlay, type HistoryRow } from '@paddock/client';
import { useDailies, useOwnStore, useStore, useStored } from '@paddock/client/hooks';
import {
  cycle,
  Frame,
  isCharacter,
  List,
  Notices,
  stepOf,
  useAttempt,
  useFrameSize,
  useKeys,
  wrapNotices,
  type KeyHint,
  type ListRow,
} from '@paddock/terminal-kit';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { GameStart } from '../../game-runner.ts';
import { goOnWith } from '../../play-flags.ts';
import { useShell } from '../shell-context.ts';
import { Logo } from './logo.tsx';

interface Props {
  readonly pages: readonly ListRow[];
  /** The page that was open last. */
  readonly from: number | undefined;
  readonly onOpen: (page: number) => void;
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
const LOGO_ROWS = 5;

export function HomeScreen({ pages, from, onOpen, onPlay }: Props): ReactElement {
  const services = useShell();
  const { lobby, messages, exits } = services;
  const usual = services.families.usualGame;
  const area = useFrameSize();
  const attempt = useAttempt();
  const latest = useStored(async () =>
    describeLatest(await latestInPlay(services), services.clock.now()),
  );
  const dailies = useDailies();
  const games = services.host.catalog.presets.map(({ id }) => id);
  const start = from === undefined ? 0 : FIRST_PAGE + from;
  const [{ chosen, daily }, store] = useOwnStore({ chosen: start, typed: '', daily: usual.id });

  const items: readonly Item[] = [
    {
      label: 'Play',
      detail: `${usual.title}: ${usual.aim.charAt(0).toLowerCase()}${usual.aim.slice(1)}`,
      choose: async () => onPlay({ save: await lobby.newGame({ game: usual.id }) }),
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
    ...pages.map(({ label, detail }, page) => ({
      label,
      detail,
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
          <Logo />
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
