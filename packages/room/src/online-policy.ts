import type { Seat } from '@paddock/engine';

/** What a server must know of one game beyond its rules. All of it may be left out. */
export interface OnlinePolicy<View = unknown> {
  /** Why its rules could keep the other rooms waiting. */
  readonly tooLarge?: string | undefined;
  /** Why a seat may not make a move that the rules would take from anyone. */
  refuseMove?(seat: Seat, move: string): string | undefined;
  /** What a correction changes of what the others have been told, such as `change row 1 to 2 Bulls`. */
  describeChange?(before: View, after: View): string | undefined;
  /** Moves to show a client that lacks the rules, where listing the legal ones would take long. */
  examples?(view: View): string[] | undefined;
  readonly race?: RacePolicy<View>;
}

/** How a game is raced: each racer plays a copy, in which the same seed fills the other seats. */
export interface RacePolicy<View = unknown> {
  readonly seat: Seat;
  /** All that rivals learn of each guess so far. */
  marks(view: View): string[];
  isBroken(view: View): boolean;
  /** A finished game's view, without what would help those who are still racing. */
  conceal(view: View): View;
  secret(view: View): string | null;
}
