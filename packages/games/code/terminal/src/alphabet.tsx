import { describeGame, type Note } from '@paddock/code-presenter';
import { markSetOf, type CodeGame, type Mark, type MarkLook } from '@paddock/code-rules';
import { Box, Text } from 'ink';
import { Fragment, type ReactElement } from 'react';
import { Pegs, Underlines, widestFace, type Cell, type Underline } from './pegs.tsx';

const NOTE_SIGNS: Readonly<Record<Note, string>> = { out: '×', near: '○', certain: '✓' };
const NOTE_MARKS: Readonly<Record<Note, Mark>> = { out: 'miss', near: 'near', certain: 'exact' };
const MARGIN = 2;

interface Terms {
  readonly game: CodeGame;
  readonly columns: number;
  readonly notes: ReadonlyMap<string, Note>;
  /** The place of the symbol that is being noted. */
  readonly noting?: number | undefined;
}

/** The alphabet in as many lines as it takes. */
export interface AlphabetLayout extends Pick<Terms, 'game' | 'notes'> {
  readonly cell: Cell;
  readonly lines: readonly { symbols: readonly string[]; underlines: Underline[] | undefined }[];
  readonly height: number;
}

export function layOutAlphabet({ game, columns, notes, noting }: Terms): AlphabetLayout {
  const { symbols } = game.space;
  const face = widestFace(game.space);
  const perLine = ({ width, gap }: Cell): number =>
    Math.max(1, Math.floor((columns - MARGIN + gap) / (width + gap)));
  const cell = [
    { width: face + 2, gap: 1 },
    { width: face, gap: 1 },
  ].find((each) => perLine(each) >= symbols.length) ?? { width: face, gap: 0 };

  const underline = (symbol: string): Underline => {
    const [note, isNoting] = [notes.get(symbol), symbol === symbols[noting ?? -1]];
    if (isNoting && cell.width < 3) return { sign: '▴' };
    return { sign: note ? NOTE_SIGNS[note] : ' ', sides: isNoting ? ['[', ']'] : undefined };
  };
  const each = perLine(cell);
  const lines = Array.from({ length: Math.ceil(symbols.length / each) }, (_, line) => {
    const some = symbols.slice(line * each, (line + 1) * each);
    const underlines = some.map(underline);
    // A one-line alphabet always reserves the row for notes, so that the board does not jump at the
    // first note.
    const isNeeded =
      each >= symbols.length || underlines.some(({ sign, sides }) => sides ?? sign.trim());
    return { symbols: some, underlines: isNeeded ? underlines : undefined };
  });
  const height = lines.reduce((rows, { underlines }) => rows + (underlines ? 2 : 1), 1);
  return { game, notes, cell, lines, height };
}

/** The terms of a game and its symbols, with the player's notes on them. */
export function Alphabet({ game, notes, cell, lines }: AlphabetLayout): ReactElement {
  const { space, feedback } = game;
  const markOf = (symbol: string): MarkLook | undefined => {
    const note = notes.get(symbol);
    return note && markSetOf(feedback).lookOf(NOTE_MARKS[note]);
  };
  return (
    <Box flexDirection="column" flexShrink={0} marginLeft={MARGIN}>
      <Text dimColor wrap="truncate">
        {describeGame(game)}
      </Text>
      {lines.map(({ symbols, underlines }) => (
        <Fragment key={symbols[0]}>
          <Pegs
            symbols={symbols}
            alphabet={space}
            cell={cell}
            marks={feedback.marksPlaces ? symbols.map(markOf) : undefined}
            isFaded={(symbol) => notes.get(symbol) === 'out'}
          />
          {underlines && <Underlines signs={underlines} cell={cell} />}
        </Fragment>
      ))}
    </Box>
  );
}
