import { Foul, type Random } from '@paddock/engine';
import type { Clue, Code } from './code.ts';
import type { Puzzle } from './feedback.ts';
import type { CodeMove } from './move.ts';
import { Budget } from './search/budget.ts';
import { firstMisfit, judgeClues, STEPS_FOR_A_VERDICT } from './search/fitting.ts';
import { findFittingCode, listHardGuesses } from './search/hard-guesses.ts';
import type { CodeView } from './view.ts';

/** What the iterator of `legalMoves` returns if it has given up, and there may be more. */
export const CUT_SHORT = 'cut short';

const STEPS_TO_LIST_REPLIES = 5 * STEPS_FOR_A_VERDICT;

export function cluesOf({ space }: Puzzle, view: CodeView): Clue[] {
  return view.rows.map(({ guess, reply }) => ({ guess: space.fromSymbols(guess), reply }));
}

/** `reveal` is left out: it is a way to close a game early, not a way to play it. */
export function* legalMoves(
  puzzle: Puzzle,
  view: CodeView,
): Generator<CodeMove, typeof CUT_SHORT | undefined> {
  const { space, feedback, hard } = puzzle;
  const clues = cluesOf(puzzle, view);
  if (view.phase === 'secret') {
    yield { kind: 'keep' };
    for (const code of space.secrets.codes()) yield { kind: 'secret', code };
  } else if (view.phase === 'guess' && !hard) {
    for (const code of space.codes()) yield { kind: 'guess', code };
  } else if (view.phase === 'guess') {
    const guesses = listHardGuesses(puzzle, clues);
    for (let next = guesses.next(); ; next = guesses.next()) {
      if (next.done) return next.value ? undefined : CUT_SHORT;
      yield { kind: 'guess', code: next.value };
    }
  } else if (view.phase === 'reply' && view.pending) {
    const guess = space.fromSymbols(view.pending);
    let steps = 0;
    for (const reply of feedback.replies) {
      if (steps > STEPS_TO_LIST_REPLIES) return CUT_SHORT;
      const budget = new Budget(STEPS_FOR_A_VERDICT);
      const verdict = judgeClues(puzzle, [...clues, { guess, reply }], undefined, budget);
      if (verdict.kind !== 'contradiction') yield { kind: 'reply', reply };
      steps += budget.used;
    }
  }
  return undefined;
}

/** Guesses are drawn from the codes that still fit, or a game would hardly ever end. */
export function randomMove(puzzle: Puzzle, view: CodeView, random: Random): CodeMove {
  const { space, feedback } = puzzle;
  if (view.phase === 'secret') return { kind: 'secret', code: space.secrets.pick(random) };
  const clues = cluesOf(puzzle, view);
  const verdict = clues.length > 0 ? judgeClues(puzzle, clues, random) : undefined;
  const code = verdict?.kind === 'fits' ? verdict.code : space.secrets.pick(random);
  if (!view.pending) {
    const isLegal = !puzzle.hard || firstMisfit(feedback, clues, code) < 0;
    return { kind: 'guess', code: isLegal ? code : searchLonger(puzzle, clues, random) };
  }
  const guess = space.fromSymbols(view.pending);
  const reply = feedback.reply(code, guess);
  const isLegal =
    verdict?.kind !== 'undecided' ||
    judgeClues(puzzle, [...clues, { guess, reply }]).kind !== 'contradiction';
  return {
    kind: 'reply',
    reply: isLegal ? reply : feedback.reply(searchLonger(puzzle, clues, random), guess),
  };
}

function searchLonger(puzzle: Puzzle, clues: readonly Clue[], random: Random): Code {
  const code = findFittingCode(puzzle, clues, random);
  if (code) return code;
  throw new Foul('gave up: its search found no code that fits every reply');
}
