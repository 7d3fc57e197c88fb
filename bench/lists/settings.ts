export interface Settings {
  readonly secrets: string;
  readonly guesses: string;
  readonly openings: readonly string[];
  readonly hintOpenings: readonly string[];
  readonly peer?: string;
  readonly hintsPeer?: string;
  readonly lookaheadPeer?: string;
  readonly total: number;
  readonly rounds: number;
}
