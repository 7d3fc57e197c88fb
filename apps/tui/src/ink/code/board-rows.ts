import type { CodeGame, Mark } from '@paddock/code-games';
import { PegRow, rowsOf, type CodeScene, type Corrections } from '@paddock/code-ui';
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

export function playedRows(scene: CodeScene, corrections?: Corrections): BoardRow[] {
  return rowsOf(scene, corrections).map(({ guess, reply, tag }) => ({
    ...rowOf(scene.game, guess, reply),
    note: tag,
  }));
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
