import type { Game, Next, Random, Result, Seat } from '@paddock/engine';
import { applyMove } from './apply.ts';
import { cluesOf, legalMoves, randomMove } from './choices.ts';
import type { CodeSpace } from './code-space.ts';
import { BREAKER, MAKER, type Clue } from './code.ts';
import type { Feedback, Puzzle } from './feedback.ts';
import { formatMove, parseMove, type CodeMove } from './move.ts';
import { guessesUsed, phaseOf, type CodeState, type Ending } from './state.ts';
import { renderView, viewOf, type CodeView, type ShownRows } from './view.ts';

/** The maker's rank, then the breaker's. */
const RANKS: Readonly<Record<Ending, readonly number[]>> = {
  broken: [2, 1],
  'maker-forfeit': [2, 1],
  'out-of-guesses': [1, 2],
  'breaker-forfeit': [1, 2],
  revealed: [1, 1],
};

/** Any game in which one seat makes a code and the other breaks it. The feedback makes it which. */
export class CodeGame implements Game<CodeState, CodeMove, CodeView>, Puzzle {
  readonly seats: readonly string[] = ['maker', 'breaker'];
  readonly start: CodeState = { kept: false };
  readonly #shown: ShownRows = new Map();

  constructor(
    readonly space: CodeSpace,
    readonly feedback: Feedback,
    readonly hard: boolean,
    /** `Infinity` where there is no limit. */
    readonly maxGuesses: number,
  ) {}

  next(state: CodeState): Next<CodeMove> {
    if (state.ending) return { kind: 'over', ranks: RANKS[state.ending] };
    return { kind: 'seat', seat: phaseOf(state) === 'guess' ? BREAKER : MAKER };
  }

  apply(state: CodeState, move: CodeMove): Result<CodeState> {
    const space = move.kind === 'guess' ? this.space : this.space.secrets;
    const checked = 'code' in move ? space.check(move.code) : undefined;
    return checked?.ok === false ? checked : applyMove(this, state, move);
  }

  /** The maker scores a point for each guess that the breaker has needed. */
  scores(state: CodeState): readonly number[] {
    return [guessesUsed(state), 0];
  }

  view(state: CodeState, seat: Seat | null): CodeView {
    return viewOf(this, state, seat, this.#shown);
  }

  /** The rows of a view, in the form that searches and solvers take. */
  clues(view: CodeView): Clue[] {
    return cluesOf(this, view);
  }

  legalMoves(view: CodeView): Iterable<CodeMove> {
    return legalMoves(this, view);
  }

  randomMove(view: CodeView, random: Random): CodeMove {
    return randomMove(this, view, random);
  }

  parse(text: string): Result<CodeMove> {
    return parseMove(this, text);
  }

  format(move: CodeMove): string {
    return formatMove(this, move);
  }

  render(view: CodeView): string {
    return renderView(view);
  }

  eject(state: CodeState, seat: Seat): CodeState {
    return { ...state, ending: seat === MAKER ? 'maker-forfeit' : 'breaker-forfeit' };
  }

  isConcealed(move: CodeMove): boolean {
    return move.kind === 'secret';
  }

  mayFollowEnd(move: CodeMove): boolean {
    return move.kind === 'reveal';
  }
}
