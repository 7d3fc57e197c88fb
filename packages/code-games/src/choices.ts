import type { Random } from '@paddock/engine';
import type { Clue, Code } from './code.ts';
import type { Puzzle } from './feedback.ts';
import type { CodeMove } from './move.ts';
import { Budget } from './search/budget.ts';
import { firstMisfit, judgeClues } from './search/fitting.ts';
import type { CodeView } from './view.ts';

export function cluesOf({ space }: Puzzle, view: CodeView): Clue[] {
  return view.rows.map(({ guess, reply }) => ({ guess: space.fromSymbols(guess), reply }));
}

/** `reveal` is left out: it is a way to close a game early, not a way to play it. */
export function* legalMoves(puzzle: Puzzle, view: CodeView): Generator<CodeMove> {
  const { space, feedback, hard } = puzzle;
  const clues = cluesOf(puzzle, view);
  if (view.phase === 'secret') {
    yield { kind: 'keep' };
    for (const code of space.secrets.codes()) yield { kind: 'secret', code };
  } else if (view.phase === 'guess') {
    const searched = hard ? feedback.search?.(space, clues, new Budget(Infinity)) : undefined;
    for (const code of searched ?? space.codes()) {
      if (!hard || firstMisfit(feedback, clues, code) < 0) yield { kind: 'guess', code };
    }
  } else if (view.phase === 'reply' && view.pending) {
    const guess = space.fromSymbols(view.pending);
    for (const reply of feedback.replies) {
      const verdict = judgeClues(puzzle, [...clues, { guess, reply }]);
      if (verdict.kind !== 'contradiction') yield { kind: 'reply', reply };
    }
  }
}

/** Guesses are drawn from the codes that still fit, or a game would hardly ever end. */
export function randomMove(puzzle: Puzzle, view: CodeView, random: Random): CodeMove {
  const { space, feedback } = puzzle;
  if (view.phase === 'secret') return { kind: 'secret', code: space.secrets.pick(random) };
  const code = anyFittingCode(puzzle, cluesOf(puzzle, view), random);
  if (!view.pending) return { kind: 'guess', code };
  return { kind: 'reply', reply: feedback.reply(code, space.fromSymbols(view.pending)) };
}

function anyFittingCode(puzzle: Puzzle, clues: readonly Clue[], random: Random): Code {
  const verdict = clues.length > 0 ? judgeClues(puzzle, clues, random) : undefined;
  return verdict?.kind === 'fits' ? verdict.code : puzzle.space.secrets.pick(random);
}
