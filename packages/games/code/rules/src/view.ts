import type { Seat } from '@paddock/engine';
import { splitReply } from './boards.ts';
import { MAKER } from './code.ts';
import type { Feedback } from './feedback.ts';
import { markSetOf, withLabels, type Mark } from './legend.ts';
import { phaseOf, type ClueChain, type CodeState, type Ending, type Phase } from './state.ts';
import type { Terms } from './terms.ts';

/** One board's reply to a guess. */
export interface BoardReply {
  /** In the notation of records, such as `2,1`. */
  readonly reply: string;
  /** For people, such as `2 Bulls and 1 Cow`. It includes the labels of a variant's own marks. */
  readonly words: string;
  readonly marks: readonly Mark[];
}

/** With several boards, `reply` and `words` join the boards' own, and `marks` is empty. */
export interface Row extends BoardReply {
  readonly guess: readonly string[];
  /** A clue that a puzzle starts with. It does not count as a guess. */
  readonly given?: true;
  /** Only with several boards: each one's reply, or null if it was solved earlier. */
  readonly boards?: readonly (BoardReply | null)[];
}

export interface BoardView {
  /** For the maker, and for everyone once the board is solved or the game is over. */
  readonly secret: readonly string[] | null;
  readonly solved: boolean;
}

/** The same shape for every code game, so that a variant needs no code in any app. */
export interface CodeView {
  readonly phase: Phase;
  readonly rows: readonly Row[];
  /** A guess that awaits the maker's reply. */
  readonly pending: readonly string[] | null;
  /** For the maker, and for everyone once the game is over. With several boards it is null. */
  readonly secret: readonly string[] | null;
  /** The maker keeps the secret in their head. */
  readonly kept: boolean;
  /** On a huge game: the search gave up before it found whether any secret fits the replies. */
  readonly undecided: boolean;
  readonly ending: Ending | null;
  /** Only with several boards. */
  readonly boards?: readonly BoardView[];
}

/**
 * The rows that each seat was last shown. Each seat has its own copies, in case a role changes
 * them.
 */
export type ShownRows = Map<
  Seat | null,
  { readonly latest: ClueChain | undefined; readonly rows: readonly Row[] }
>;

export function viewOf(
  terms: Terms,
  state: CodeState,
  seat: Seat | null,
  shown: ShownRows,
): CodeView {
  const { space } = terms;
  const { pending, kept, ending = null } = state;
  const knowsSecrets = seat === MAKER || ending !== null;
  const boards = state.boards.map(({ secret, solved }) => ({
    secret: secret && (knowsSecrets || solved) ? space.toSymbols(secret) : null,
    solved,
  }));
  const lacksWitness = state.boards.some(({ secret, witness }) => !secret && !witness);
  return {
    phase: phaseOf(state),
    rows: [...rowsOf(terms, state, seat, shown)],
    pending: pending ? space.toSymbols(pending) : null,
    secret: terms.boards === 1 ? boards[0]!.secret : null,
    kept,
    undecided: kept && state.latest !== undefined && lacksWitness,
    ending,
    ...(terms.boards > 1 && { boards }),
  };
}

/** The boards of any view, even of a game that has only one. */
export function boardsOf(view: CodeView): readonly BoardView[] {
  return view.boards ?? [{ secret: view.secret, solved: view.ending === 'broken' }];
}

/** Only new rows are made, or a game would cost the square of its length. */
function rowsOf(
  terms: Terms,
  { latest }: CodeState,
  seat: Seat | null,
  shown: ShownRows,
): readonly Row[] {
  const before = shown.get(seat);
  const added: Row[] = [];
  let link = latest;
  for (; link && link !== before?.latest; link = link.earlier) added.push(rowOf(terms, link));
  const rows = (link ? before!.rows : []).concat(added.toReversed());
  shown.set(seat, { latest, rows });
  return rows;
}

function rowOf({ space, feedback, boards }: Terms, { clue, count }: ClueChain): Row {
  const guess = space.toSymbols(clue.guess);
  if (boards === 1)
    return { guess, ...showReply(feedback, clue.reply), ...(count === 0 && { given: true }) };
  const replies = splitReply(clue.reply).map((part) => (part ? showReply(feedback, part) : null));
  const words = replies.map((each) => each?.words ?? 'solved').join('; ');
  return { guess, reply: clue.reply, words, marks: [], boards: replies };
}

export function showReply(feedback: Feedback, reply: string): BoardReply {
  const marks = feedback.marks(reply);
  return { reply, words: withLabels(markSetOf(feedback), feedback.describe(reply), marks), marks };
}

export function renderView(view: CodeView): string {
  const { rows, pending } = view;
  const lines = rows.map(
    ({ guess, words, given }, place) =>
      `${place + 1}. ${guess.join('')}  ${words}${given ? ' (given)' : ''}`,
  );
  if (pending) lines.push(`${rows.length + 1}. ${pending.join('')}  ?`);
  if (lines.length === 0) lines.push('No guesses yet.');
  for (const [board, { secret }] of boardsOf(view).entries()) {
    if (secret) lines.push(`Secret${view.boards ? ` ${board + 1}` : ''}: ${secret.join('')}`);
  }
  return lines.join('\n');
}
