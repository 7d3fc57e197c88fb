import type { Clue, Code } from './code.ts';

export type Phase = 'secret' | 'guess' | 'reply' | 'over';

export type Ending = 'broken' | 'out-of-guesses' | 'revealed' | 'maker-forfeit' | 'breaker-forfeit';

/** The latest clue, linked to the earlier ones, so that a long game is not copied at each guess. */
export interface ClueChain {
  readonly clue: Clue;
  readonly count: number;
  readonly earlier: ClueChain | undefined;
}

export interface CodeState {
  /** Unknown until it is chosen; if it is kept, until it is broken or revealed. */
  readonly secret?: Code;
  readonly kept: boolean;
  readonly latest?: ClueChain;
  /** A guess that awaits the maker's reply. */
  readonly pending?: Code | undefined;
  /** A code that fits a kept secret's replies. While it goes on fitting, no search is needed. */
  readonly witness?: Code | undefined;
  readonly ending?: Ending | undefined;
}

export function phaseOf(state: CodeState): Phase {
  if (state.ending) return 'over';
  if (state.pending) return 'reply';
  return state.kept || state.secret ? 'guess' : 'secret';
}

export function cluesIn(state: CodeState): Clue[] {
  const clues: Clue[] = [];
  for (let link = state.latest; link; link = link.earlier) clues.push(link.clue);
  return clues.toReversed();
}

export function guessesUsed(state: CodeState): number {
  return (state.latest?.count ?? 0) + (state.pending ? 1 : 0);
}
