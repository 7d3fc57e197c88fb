import type { Outcome, Result, Seat } from '@paddock/engine';
import type { Notice, Prompt } from './front-end.ts';

export type Reaction =
  | { readonly kind: 'move'; readonly move: unknown }
  | { readonly kind: 'notice'; readonly notice: Notice }
  /** All the seat's moves so far are to be replaced by these. */
  | { readonly kind: 'revise'; readonly moves: readonly string[]; readonly notice: Notice };

export type Hint = Omit<Notice, 'tone'>;

/** What a seat adds to its player's running score. */
export interface Tally {
  readonly points: number;
  /** The points flatter the player, as when few guesses were used because they gave up. */
  readonly unfinished: boolean;
}

/** All that is said to and heard from people during one match, for one family of games. */
export interface Dialogue {
  /** What the running score counts. */
  readonly scoreName: string;
  /** Lines on what has happened since the last call; at first, an introduction. */
  news(): string[];
  /** A move that a person need not be asked for. */
  obviousMove?(seat: Seat): unknown;
  prompt(seat: Seat): Prompt;
  hear(text: string, seat: Seat): Reaction;
  /** What to say when the rules have refused a move. */
  remind(reason: string, seat: Seat): string;
  help(seat: Seat): string[];
  /** The move that the computer advises, with words for it. A family without this has no hints. */
  hint?(signal: AbortSignal): Promise<Result<Hint>>;
  /**
   * Whether undoing may go back to an earlier question, which was put to `seat` with `view`.
   * Without this, it goes back to the asker's last move.
   */
  isUndoPoint?(seat: Seat, view: unknown, isWholeTurn: boolean): boolean;
  conclude(outcome: Outcome): Notice;
  tally(outcome: Outcome, seat: Seat): Tally;
  /** What may be told once the players leave: `null` for nothing, `undefined` if it is too early. */
  partingWords?(): string | null | undefined;
}

export function problem(text: string): Reaction {
  return { kind: 'notice', notice: { tone: 'problem', text } };
}
