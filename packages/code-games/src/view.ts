import type { Seat } from '@paddock/engine';
import { MAKER } from './code.ts';
import type { Mark, Puzzle } from './feedback.ts';
import { phaseOf, type ClueChain, type CodeState, type Ending, type Phase } from './state.ts';

export interface Row {
  readonly guess: readonly string[];
  /** In the notation of records, such as `2,1`. */
  readonly reply: string;
  /** For people, such as `2 Bulls and 1 Cow`. */
  readonly words: string;
  readonly marks: readonly Mark[];
}

/** The same shape for every code game, so that a variant needs no code in any app. */
export interface CodeView {
  readonly phase: Phase;
  readonly rows: readonly Row[];
  /** A guess that awaits the maker's reply. */
  readonly pending: readonly string[] | null;
  /** For the maker, and for everyone once the game is over. */
  readonly secret: readonly string[] | null;
  /** The maker keeps the secret in their head. */
  readonly kept: boolean;
  /** On a huge game: the search gave up before it found whether any secret fits the replies. */
  readonly undecided: boolean;
  readonly ending: Ending | null;
}

/** The rows that each seat was last shown. No two seats share any, so none can spoil another's. */
export type ShownRows = Map<
  Seat | null,
  { readonly latest: ClueChain | undefined; readonly rows: readonly Row[] }
>;

export function viewOf(
  puzzle: Puzzle,
  state: CodeState,
  seat: Seat | null,
  shown: ShownRows,
): CodeView {
  const { space } = puzzle;
  const { secret, pending, kept, ending = null } = state;
  const knowsSecret = seat === MAKER || ending !== null;
  return {
    phase: phaseOf(state),
    rows: [...rowsOf(puzzle, state, seat, shown)],
    pending: pending ? space.toSymbols(pending) : null,
    secret: secret && knowsSecret ? space.toSymbols(secret) : null,
    kept,
    undecided: kept && state.latest !== undefined && !state.witness && !secret,
    ending,
  };
}

/** Only new rows are made, or a game would cost the square of its length. */
function rowsOf(
  { space, feedback }: Puzzle,
  { latest }: CodeState,
  seat: Seat | null,
  shown: ShownRows,
): readonly Row[] {
  const before = shown.get(seat);
  const added: Row[] = [];
  let link = latest;
  for (; link && link !== before?.latest; link = link.earlier) {
    const { guess, reply } = link.clue;
    added.push({
      guess: space.toSymbols(guess),
      reply,
      words: feedback.describe(reply),
      marks: feedback.marks(reply),
    });
  }
  const rows = (link ? before!.rows : []).concat(added.toReversed());
  shown.set(seat, { latest, rows });
  return rows;
}

export function renderView({ rows, pending, secret }: CodeView): string {
  const lines = rows.map(({ guess, words }, place) => `${place + 1}. ${guess.join('')}  ${words}`);
  if (pending) lines.push(`${rows.length + 1}. ${pending.join('')}  ?`);
  if (lines.length === 0) lines.push('No guesses yet.');
  if (secret) lines.push(`Secret: ${secret.join('')}`);
  return lines.join('\n');
}
