import { CUT_SHORT, seededRandom } from '@paddock/engine';
import { joinReplies } from './boards.ts';
import type { Clue, Code } from './code.ts';
import { repliesFor, repliesTo, type GuessingRules } from './feedback.ts';
import { cluesOf, knowledgeOf } from './knowledge.ts';
import type { CodeMove } from './move.ts';
import { makeClues } from './puzzle/make-puzzle.ts';
import { Budget } from './search/budget.ts';
import { judgeClues, STEPS_FOR_A_VERDICT } from './search/fitting.ts';
import { listHardGuesses } from './search/hard-guesses.ts';
import type { Terms } from './terms.ts';
import { boardsOf, type CodeView } from './view.ts';

type Listing<T> = Generator<T, typeof CUT_SHORT | undefined>;

const STEPS_TO_LIST_REPLIES = 5 * STEPS_FOR_A_VERDICT;

/** `reveal` is left out: it is a way to close a game early, not a way to play it. */
export function* legalMoves(terms: Terms, view: CodeView): Listing<CodeMove> {
  const { space } = terms;
  if (view.phase === 'secret') {
    if (!terms.isPuzzle && boardsOf(view).every(({ secret }) => !secret)) yield { kind: 'keep' };
    for (const code of space.secrets.codes()) yield { kind: 'secret', code };
    // Rarer secrets are legal too, but are left out so that a program that picks from this list
    // avoids them.
    return space.held === space.secrets ? undefined : CUT_SHORT;
  }
  if (view.phase === 'clues' && view.secret) {
    // The legal sets of clues are too many to list, so only one is offered.
    const clues = makeClues(terms, space.fromSymbols(view.secret), seededRandom('clues'));
    yield { kind: 'clues', clues };
    return CUT_SHORT;
  }
  if (view.phase === 'guess') return yield* legalGuesses(terms, cluesOf(terms, view));
  if (view.phase === 'reply' && view.pending)
    return yield* legalReplies(terms, view, space.fromSymbols(view.pending));
  return undefined;
}

function* legalGuesses(rules: GuessingRules, clues: readonly Clue[]): Listing<CodeMove> {
  if (!rules.hard && !rules.keepHints) {
    for (const code of rules.space.codes()) yield { kind: 'guess', code };
    return undefined;
  }
  const guesses = listHardGuesses(rules, clues);
  for (let next = guesses.next(); ; next = guesses.next()) {
    if (next.done) return next.value ? undefined : CUT_SHORT;
    yield { kind: 'guess', code: next.value };
  }
}

function* legalReplies(terms: Terms, view: CodeView, guess: Code): Listing<CodeMove> {
  const { space, feedback } = terms;
  const knowledge = knowledgeOf(terms, view);
  let isComplete = true;
  function* repliesOn(board: number): Generator<string> {
    const { secret, solved } = boardsOf(view)[board]!;
    if (solved) return yield '';
    if (secret) return yield* repliesTo(feedback, space.fromSymbols(secret), guess);
    let steps = 0;
    for (const reply of repliesFor(terms, guess)) {
      if (steps > STEPS_TO_LIST_REPLIES) return void (isComplete = false);
      const budget = new Budget(STEPS_FOR_A_VERDICT);
      const verdict = judgeClues(
        terms,
        [...knowledge[board]!, { guess, reply }],
        undefined,
        budget,
      );
      if (verdict.kind !== 'contradiction') yield reply;
      steps += budget.used;
    }
  }
  // The first board's replies are generated lazily. The others' are kept, as each combination
  // reuses them.
  const others = knowledge.slice(1).map((_, later) => [...repliesOn(later + 1)]);
  for (const first of repliesOn(0)) {
    for (const rest of combinations(others))
      yield { kind: 'reply', reply: joinReplies([first, ...rest]) };
  }
  return isComplete ? undefined : CUT_SHORT;
}

function* combinations([first, ...rest]: readonly (readonly string[])[]): Generator<string[]> {
  if (!first) return yield [];
  for (const each of first) for (const tail of combinations(rest)) yield [each, ...tail];
}
