import { firstShown } from '@paddock/terminal-kit';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Row } from './board-row.tsx';
import type { BoardRow } from './board-rows.ts';
import { COLUMN_GAP, LABEL_WIDTH, type Layout } from './layout.ts';
import { Pegs, type PegSet } from './pegs.tsx';

interface Props {
  readonly alphabet: PegSet;
  /** By board. Without one, each place shows a question mark. */
  readonly secrets: readonly (readonly string[] | null)[];
  readonly rows: readonly BoardRow[];
  /** The row that is yet to be played. It stays in sight below the others. */
  readonly open: BoardRow | undefined;
  /** The row that is pointed at and kept in sight; the open one comes after the rest. */
  readonly focus: number;
  readonly hasPointer: boolean;
  readonly layout: Layout;
  readonly maxHeight: number;
}

/** The border, and the line below the secrets. */
const FIXED_HEIGHT = 3;

export function Board(props: Props): ReactElement {
  const { alphabet, secrets, rows, open, focus, hasPointer, layout, maxHeight } = props;
  const { columns } = layout;
  const lines = columns?.lines ?? [[0]];
  const rowHeight = layout.isStacked ? 2 : lines.length;
  const openHeight = open ? rowHeight + Number(open.underlines !== undefined) : 0;
  const room = maxHeight - FIXED_HEIGHT - lines.length - openHeight;
  const isAiry = rows.length * (rowHeight + 1) - Number(!open) <= room;
  const shown = Math.max(Number(!open), Math.floor(room / rowHeight));
  const first = firstShown(rows.length, shown, focus);
  const below = Math.max(0, rows.length - first - shown);
  const hidden = [first > 0 && `↑ ${first} more`, below > 0 && `↓ ${below} more`].filter(Boolean);
  const draw = (row: BoardRow, at: number): ReactElement => (
    <Row
      key={at}
      number={at + 1}
      isPointedAt={hasPointer && at === focus}
      {...{ row, alphabet, layout }}
    />
  );
  const unknown = alphabet.symbols.includes('?') ? '·' : '?';
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      width={layout.width + 4}
      paddingX={1}
      borderStyle="round"
      borderDimColor
    >
      {lines.map((boards, line) => (
        <Text key={line} wrap="truncate">
          <Text dimColor>{(line === 0 ? 'Code' : '').padEnd(LABEL_WIDTH)}</Text>
          {columns && !columns.repeatsGuess && ' '.repeat(columns.guessWidth + COLUMN_GAP)}
          {boards.map((board) => (
            <Text key={board}>
              <Pegs
                symbols={secrets[board] ?? Array<string>(layout.places).fill(unknown)}
                alphabet={alphabet}
                cell={layout.cell}
                marks={layout.feedback.marksPlaces ? [] : undefined}
              />
              {columns && ' '.repeat(columns.width - columns.guessWidth)}
            </Text>
          ))}
        </Text>
      ))}
      <Text dimColor wrap="truncate">
        {hidden.length > 0 ? hidden.join('  ') : '─'.repeat(Math.max(0, layout.width))}
      </Text>
      <Box flexDirection="column" rowGap={isAiry ? 1 : 0}>
        {rows.slice(first, first + shown).map((row, place) => draw(row, first + place))}
        {open && draw(open, rows.length)}
      </Box>
    </Box>
  );
}
