import { ok, refuse, type Result } from '@paddock/engine';
import type { Clue, Code } from './code.ts';
import { explainConflict, explainMisfit } from './explain.ts';
import type { Puzzle } from './feedback.ts';
import type { CodeMove } from './move.ts';
import { findConflict, judgeClues } from './search/fitting.ts';
import { cluesIn, phaseOf, type CodeState, type Phase } from './state.ts';

interface Terms extends Puzzle {
  readonly maxGuesses: number;
}

const AWAITED: Readonly<Record<Phase, string>> = {
  secret: 'The maker must first choose or keep a secret.',
  guess: 'A guess is next.',
  reply: "The maker's reply is next.",
  over: 'The game is over.',
};

export function applyMove(terms: Terms, state: CodeState, move: CodeMove): Result<CodeState> {
  const phase = phaseOf(state);
  if (move.kind === 'reveal') return reveal(terms, state, move.code);
  if (phase === 'secret' && move.kind === 'secret') return ok({ ...state, secret: move.code });
  if (phase === 'secret' && move.kind === 'keep') return ok({ ...state, kept: true });
  if (phase === 'guess' && move.kind === 'guess') return makeGuess(terms, state, move.code);
  if (state.pending && phase === 'reply' && move.kind === 'reply') {
    return takeReply(terms, state, { guess: state.pending, reply: move.reply });
  }
  return refuse(AWAITED[phase]);
}

function makeGuess(terms: Terms, state: CodeState, guess: Code): Result<CodeState> {
  const misfit = terms.hard ? explainMisfit(terms, cluesIn(state), guess) : undefined;
  if (misfit) return refuse(`In hard mode a guess must fit every reply, and ${misfit}.`);
  if (!state.secret) return ok({ ...state, pending: guess });
  return ok(withClue(terms, state, { guess, reply: terms.feedback.reply(state.secret, guess) }));
}

/** A contradiction is refused, so no record holds one. One too hard to decide is let through. */
function takeReply(terms: Terms, state: CodeState, clue: Clue): Result<CodeState> {
  const after = withClue(terms, state, clue);
  if (state.witness && terms.feedback.reply(state.witness, clue.guess) === clue.reply) {
    return ok(after);
  }
  const clues = cluesIn(after);
  const verdict = judgeClues(terms, clues);
  if (verdict.kind === 'contradiction') {
    return refuse(explainConflict(terms, clues, findConflict(terms, clues)));
  }
  return ok({ ...after, witness: verdict.kind === 'fits' ? verdict.code : undefined });
}

function reveal(terms: Terms, state: CodeState, secret: Code): Result<CodeState> {
  if (!state.kept) return refuse('Only a secret that was kept can be revealed.');
  const misfit = explainMisfit(terms, cluesIn(state), secret);
  if (misfit) return refuse(`That cannot be the secret: ${misfit}.`);
  if (state.secret?.some((symbol, place) => symbol !== secret[place])) {
    return refuse('Another secret has already been revealed.');
  }
  if (state.ending) return ok({ ...state, secret });
  const guess = state.pending;
  const answered = guess
    ? withClue(terms, state, { guess, reply: terms.feedback.reply(secret, guess) })
    : state;
  return ok({ ...answered, secret, ending: answered.ending ?? 'revealed' });
}

function withClue(terms: Terms, state: CodeState, clue: Clue): CodeState {
  const latest = { clue, count: (state.latest?.count ?? 0) + 1, earlier: state.latest };
  const after = { ...state, latest, pending: undefined };
  if (clue.reply === terms.feedback.win) return { ...after, secret: clue.guess, ending: 'broken' };
  return latest.count < terms.maxGuesses ? after : { ...after, ending: 'out-of-guesses' };
}
