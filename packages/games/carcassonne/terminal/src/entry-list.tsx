import type { CarcassonneScene, ListEntry } from '@paddock/carcassonne-presenter';
import type { Square } from '@paddock/carcassonne-rules';
import { useOwnStore } from '@paddock/client/hooks';
import {
  clamp,
  Frame,
  List,
  Notices,
  useFrameSize,
  useKeys,
  wrapNotices,
  type KeyHint,
  type Press,
} from '@paddock/terminal-kit';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Board } from './board.tsx';
import { ASIDES, LOOKS } from './keys.ts';
import { explainMarks, landscapeOf } from './proposal.ts';
import { panned, windowOn } from './window.ts';

interface Props {
  readonly title: 'log' | 'fields';
  readonly scene: CarcassonneScene;
  readonly entries: readonly ListEntry[];
  readonly ifEmpty: string;
  /** The place of the entry that is chosen at first. */
  readonly start: number;
  readonly onBack: () => void;
}

const KEYS: readonly KeyHint[] = [
  ['↑↓', 'choose'],
  ['WASD', 'look'],
  ['Esc', 'back'],
  ['PgUp PgDn', 'page'],
];
const DETAIL_ROWS = 3;

/** A list under the board, which lights what the chosen entry tells of. */
export function EntryList({ title, scene, entries, ifEmpty, start, onBack }: Props): ReactElement {
  const { view, game } = scene;
  const area = useFrameSize();
  const [{ place, gaze }, store] = useOwnStore<{ place: number; gaze?: Square | undefined }>({
    place: start,
  });
  const chosen = clamp(place, entries.length);
  const { text = ifEmpty, sum, highlight } = entries[chosen] ?? {};
  const listRows = Math.min(entries.length, Math.floor((area.rows - DETAIL_ROWS) / 2.5));
  const boardRows = area.rows - listRows - DETAIL_ROWS;
  const squares = highlight?.squares ?? view.tiles.slice(-1);
  const window = windowOn(view.tiles, gaze ? [gaze] : squares, { ...area, rows: boardRows });

  useKeys((press) => {
    const key = press.toLowerCase();
    const to = placesFrom(clamp(store.get().place, entries.length), entries, listRows)[key];
    const look = LOOKS[key];
    if (to !== undefined) store.update({ place: to, gaze: undefined });
    else if (look) store.update({ gaze: panned(window, look) });
    else if (key === 'escape' || key === 'enter' || ASIDES[key] === title) onBack();
  });

  const detail = [text, [sum, explainMarks(highlight)].filter(Boolean).join('   ')];
  return (
    <Frame
      title={title}
      aside={entries.length > 0 ? `${chosen + 1} of ${entries.length}` : undefined}
      keys={title === 'log' ? KEYS.toSpliced(1, 0, ['←→', 'awards']) : KEYS}
    >
      <Box height={boardRows} flexShrink={0} overflow="hidden">
        <Board
          tileSet={game.terms.tileSet}
          landscape={{ ...landscapeOf(view, [], highlight), figures: game.terms.rules.figures }}
          window={window}
          pointed={squares[0]!}
          framed={highlight && !highlight.region ? highlight.squares : []}
        />
      </Box>
      <Box height={DETAIL_ROWS} flexShrink={0}>
        <Notices
          lines={wrapNotices(
            [{ tone: 'plain', text: detail.join('\n') }],
            area.columns,
            DETAIL_ROWS,
          )}
        />
      </Box>
      {entries.length > 0 && (
        <List
          rows={entries.map((entry) => ({ label: entry.label.padStart(3), detail: entry.text }))}
          chosen={chosen}
          height={listRows}
        />
      )}
    </Frame>
  );
}

/** Where each key goes. */
function placesFrom(
  now: number,
  entries: readonly ListEntry[],
  page: number,
): Readonly<Record<Press, number>> {
  const scoring = [...entries.keys()].filter((place) => entries[place]!.sum !== undefined);
  return {
    up: now - 1,
    down: now + 1,
    left: scoring.findLast((place) => place < now) ?? now,
    right: scoring.find((place) => place > now) ?? now,
    'page-up': now - page,
    'page-down': now + page,
    home: 0,
    end: Infinity,
  };
}
