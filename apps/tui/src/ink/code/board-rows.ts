import { BREAKER, type CodeGame, type CodeView, type Mark } from '@paddock/code-games';
import { describeProbe, type Cast, type CodeDialogue } from '@paddock/ui';
import type { PegRow } from '@paddock/ui/peg-row';
import type { Underline } from './pegs.tsx';

export interface BoardRow {
  readonly symbols: readonly string[];
  readonly marks: readonly Mark[];
  readonly words: string;
  /** Such as `probe` or `conflict`. */
  readonly note?: string | undefined;
  readonly underlines?: readonly Underline[] | undefined;
}

const HOLE = '·';

export function rowOf(
  { feedback }: CodeGame,
  symbols: readonly string[],
  reply?: string,
): BoardRow {
  if (reply === undefined) return { symbols, marks: [], words: '' };
  return { symbols, marks: feedback.marks(reply), words: feedback.describe(reply) };
}

/** The rows played, as the maker's corrections have them. */
export function playedRows(dialogue: CodeDialogue, view: CodeView, cast: Cast): BoardRow[] {
  const { game, sheet } = dialogue;
  const guesses = [...view.rows.map((row) => row.guess), ...(view.pending ? [view.pending] : [])];
  return guesses.map((symbols, row) => {
    const isProbe = !cast.isPerson(BREAKER) && describeProbe(game, view, row) !== undefined;
    return {
      ...rowOf(game, symbols, sheet?.replyAt(row) ?? view.rows[row]?.reply),
      note: sheet?.conflict.includes(row) ? 'conflict' : isProbe ? 'probe' : undefined,
    };
  });
}

/** The guess being put together, with its held pegs and perhaps its cursor marked below it. */
export function pickedRow(
  game: CodeGame,
  { pegs, held, cursor }: PegRow,
  hasCursor: boolean,
): BoardRow {
  const symbols = pegs.map((peg) => (peg === null ? HOLE : (game.space.symbols[peg] ?? '?')));
  const underlines = held.map((isHeld, place): Underline => ({
    sign: hasCursor && place === cursor ? '▴' : isHeld ? '━' : ' ',
    sides: isHeld ? ['━', '━'] : undefined,
  }));
  return { ...rowOf(game, symbols), underlines };
}

export function emptyRow(game: CodeGame): BoardRow {
  return rowOf(game, Array<string>(game.space.length).fill(HOLE));
}
