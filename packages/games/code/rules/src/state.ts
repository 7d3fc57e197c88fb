import type { Clue, Code } from './code.ts';

/** The maker of a puzzle gives its `clues` after choosing the secret. */
export type Phase = 'secret' | 'clues' | 'guess' | 'reply' | 'over';

export type Ending = 'broken' | 'out-of-guesses' | 'revealed' | 'maker-forfeit' | 'breaker-forfeit';

/** The latest row, linked to the earlier ones, so that a long game is not copied at each guess. */
export interface ClueChain {
  /** With several boards, their replies are joined. */
  readonly clue: Clue;
  /** The guesses up to here. A given clue is none, so it has 0. */
  readonly count: number;
  readonly earlier: ClueChain | undefined;
}

export interface BoardState {
  /** Unknown until it is chosen; if it is kept, until it is broken or revealed. */
  readonly secret?: Code;
  readonly solved: boolean;
  /** A code that fits a kept secret's replies. While it goes on fitting, no search is needed. */
  readonly witness?: Code | undefined;
}

export interface CodeState {
  readonly boards: readonly BoardState[];
  readonly kept: boolean;
  /** It is a puzzle whose clues are still to be given. */
  readonly awaitsClues: boolean;
  readonly latest?: ClueChain | undefined;
  /** A guess that awaits the maker's reply. */
  readonly pending?: Code | undefined;
  readonly ending?: Ending | undefined;
}

export function phaseOf(state: CodeState): Phase {
  if (state.ending) return 'over';
  if (state.pending) return 'reply';
  if (!state.kept && state.boards.some(({ secret }) => !secret)) return 'secret';
  return state.awaitsClues ? 'clues' : 'guess';
}

export function rowsIn(state: CodeState): Clue[] {
  const clues: Clue[] = [];
  for (let link = state.latest; link; link = link.earlier) clues.push(link.clue);
  return clues.toReversed();
}

export function guessesUsed(state: CodeState): number {
  return (state.latest?.count ?? 0) + (state.pending ? 1 : 0);
}
