import { looksOf, signOf } from '@paddock/code-presenter';
import type { BoardReply, MarkLook } from '@paddock/code-rules';
import { oneLine } from '@paddock/engine';
import { ACCENT } from '@paddock/terminal-kit';
import stringWidth from 'fast-string-width';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { BoardRow } from './board-rows.ts';
import { COLUMN_GAP, LABEL_WIDTH, type Layout } from './layout.ts';
import { Pegs, Underlines, type Cell, type PegSet } from './pegs.tsx';
import { useAscii } from './use-ascii.ts';

interface Props {
  readonly row: BoardRow;
  readonly number: number;
  readonly isPointedAt: boolean;
  readonly alphabet: PegSet;
  readonly layout: Layout;
}

const GAP = ' '.repeat(COLUMN_GAP);
/** In place of the mark that the player suspects. */
const FLAG = '?';

export function Row(props: Props): ReactElement {
  const { row, number, isPointedAt, alphabet, layout } = props;
  const { cell, feedback, wordsWidth, columns } = layout;
  const isConflict = row.tag === 'conflict';
  const label = `${isPointedAt ? '›' : ' '}${String(number).padStart(3)}${isConflict ? '!' : ''}`;
  const reply = columns ? undefined : row.replies[0];
  const isInColumns = columns !== undefined && row.replies.length > 0;
  const looks = looksOf(feedback, reply?.marks ?? []).map((look, place) =>
    place === row.flag ? undefined : look,
  );
  const signs = drawMarks(looks, layout.markCell, useAscii());
  return (
    <Box flexDirection={layout.isStacked ? 'column' : 'row'}>
      <Box flexShrink={0} flexDirection="column">
        <Text wrap="truncate">
          <Text
            color={isConflict ? 'red' : isPointedAt ? ACCENT : undefined}
            dimColor={!isPointedAt && !isConflict}
          >
            {label.padEnd(LABEL_WIDTH)}
          </Text>
          {!(isInColumns && columns.repeatsGuess) && (
            <Pegs
              symbols={row.guess}
              alphabet={alphabet}
              cell={cell}
              marks={feedback.marksPlaces ? looks : undefined}
            />
          )}
        </Text>
        {row.underlines && <Underlines signs={row.underlines} cell={cell} indent={LABEL_WIDTH} />}
      </Box>
      <Box flexDirection="column">
        {(isInColumns ? columns.lines : [[]]).map((boards, line) => (
          <Text key={line} wrap="truncate">
            {layout.isStacked
              ? ' '.repeat(LABEL_WIDTH)
              : isInColumns && columns.repeatsGuess
                ? ''
                : GAP}
            {boards.map((board) => (
              <Column key={board} reply={row.replies[board] ?? null} {...props} />
            ))}
            {reply &&
              signs +
                GAP +
                oneLine(wordsWidth > 0 || !signs ? reply.words : '').padEnd(
                  row.tag ? wordsWidth + 1 : 0,
                )}
            <Text
              color={isConflict ? 'red' : undefined}
              bold={isConflict}
              inverse={isConflict}
              dimColor={!isConflict && row.tag !== 'corrected'}
            >
              {line === 0 && row.tag}
            </Text>
          </Text>
        ))}
      </Box>
    </Box>
  );
}

/** One board's share of a row. */
function Column({
  reply,
  row,
  alphabet,
  layout,
}: Props & { readonly reply: BoardReply | null }): ReactElement {
  const { width, repeatsGuess, guessWidth } = layout.columns!;
  const looks = looksOf(layout.feedback, reply?.marks ?? []);
  const signs = drawMarks(looks, layout.markCell, useAscii());
  if (!reply) return <Text>{' '.repeat(width)}</Text>;
  const said = signs || oneLine(reply.words);
  if (!repeatsGuess) return <Text>{padEnd(said, width)}</Text>;
  return (
    <Text>
      <Pegs symbols={row.guess} alphabet={alphabet} cell={layout.cell} marks={looks} />
      {padEnd(` ${said}`, width - guessWidth)}
    </Text>
  );
}

/** A mark that the player has flagged is `undefined` here. */
function drawMarks(looks: readonly (MarkLook | undefined)[], cell: Cell, isAscii: boolean): string {
  return looks
    .map((look) => padEnd(look ? signOf(look, isAscii) : FLAG, cell.width))
    .join(' '.repeat(cell.gap));
}

/** By cells of the terminal, of which an emoji takes two. */
function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}
