import type { Mark } from '@paddock/code-games';
import { printable } from '@paddock/engine';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { ACCENT } from '../theme.ts';
import { firstShown } from '../viewport.ts';
import type { BoardRow } from './board-rows.ts';
import { COLUMN_GAP, LABEL_WIDTH, type Layout } from './layout.ts';
import { Pegs, type PegSet } from './pegs.tsx';

interface Props {
  readonly alphabet: PegSet;
  readonly secret: readonly string[];
  readonly rows: readonly BoardRow[];
  /** The row that must be in sight. */
  readonly focus: number;
  readonly hasPointer: boolean;
  readonly layout: Layout;
  readonly maxHeight: number;
}

const MARKS: Readonly<Record<Mark, string>> = { exact: '●', near: '○', miss: '·' };

/** The border, the secret, and the line below the secret. */
const FIXED_HEIGHT = 4;

export function Board({
  alphabet,
  secret,
  rows,
  focus,
  hasPointer,
  layout,
  maxHeight,
}: Props): ReactElement {
  const rowHeight = layout.isStacked ? 2 : 1;
  const room = maxHeight - FIXED_HEIGHT;
  const isAiry = rows.length * (rowHeight + 1) - 1 <= room;
  const shown = Math.max(1, Math.floor(room / rowHeight));
  const first = firstShown(rows.length, shown, focus);
  const below = Math.max(0, rows.length - first - shown);
  const hidden = [first > 0 && `↑ ${first} more`, below > 0 && `↓ ${below} more`].filter(Boolean);
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      width={layout.width + 4}
      paddingX={1}
      borderStyle="round"
      borderDimColor
    >
      <Text wrap="truncate">
        <Text dimColor>{'Code'.padEnd(LABEL_WIDTH)}</Text>
        <Pegs
          symbols={secret}
          alphabet={alphabet}
          cell={layout.cell}
          marks={layout.marksPlaces ? [] : undefined}
        />
      </Text>
      <Text dimColor wrap="truncate">
        {hidden.length > 0 ? hidden.join('  ') : '─'.repeat(layout.width)}
      </Text>
      <Box flexDirection="column" rowGap={isAiry ? 1 : 0}>
        {rows.slice(first, first + shown).map((row, place) => (
          <Row
            key={first + place}
            number={first + place + 1}
            isPointedAt={hasPointer && first + place === focus}
            {...{ row, alphabet, layout }}
          />
        ))}
      </Box>
    </Box>
  );
}

interface RowProps extends Pick<Props, 'alphabet' | 'layout'> {
  readonly row: BoardRow;
  readonly number: number;
  readonly isPointedAt: boolean;
}

function Row({ row, number, isPointedAt, alphabet, layout }: RowProps): ReactElement {
  const { isStacked, cell, markGap, wordsWidth } = layout;
  const gap = ' '.repeat(COLUMN_GAP);
  const label = `${isPointedAt ? '›' : ' '}${String(number).padStart(3)}`.padEnd(LABEL_WIDTH);
  return (
    <Box flexDirection={isStacked ? 'column' : 'row'}>
      <Box flexShrink={0}>
        <Text wrap="truncate">
          <Text color={isPointedAt ? ACCENT : undefined} dimColor={!isPointedAt}>
            {label}
          </Text>
          <Pegs
            symbols={row.symbols}
            alphabet={alphabet}
            cell={cell}
            marks={layout.marksPlaces ? row.marks : undefined}
          />
        </Text>
      </Box>
      <Text wrap="truncate">
        {isStacked ? ' '.repeat(LABEL_WIDTH) : gap}
        {row.marks.map((mark) => MARKS[mark]).join(' '.repeat(markGap))}
        {row.words && gap + printable(row.words).padEnd(row.note ? wordsWidth : 0)}
        {row.note && (
          <Text color={row.note === 'conflict' ? 'red' : undefined} dimColor={row.note === 'probe'}>
            {row.words && gap}
            {row.note}
          </Text>
        )}
      </Text>
    </Box>
  );
}
