import { ok, refuse, type Result } from '@paddock/engine';
import { cluesByBoard, joinReplies, onBoard, repliesByBoard } from './boards.ts';
import { isSame, type Clue, type Code } from './code.ts';
import { explainConflict, explainMisfit } from './explain.ts';
import { fitsClue } from './feedback.ts';
import type { CodeMove } from './move.ts';
import { refuseClues } from './puzzle/check-clues.ts';
import { refuseGuess } from './refuse-guess.ts';
import { findConflict, judgeClues } from './search/fitting.ts';
import {
  phaseOf,
  rowsIn,
  type BoardState,
  type ClueChain,
  type CodeState,
  type Phase,
} from './state.ts';
import type { Terms } from './terms.ts';

const AWAITED: Readonly<Record<Phase, string>> = {
  secret: 'The maker must first choose or keep a secret.',
  clues: "The puzzle's clues are next.",
  guess: 'A guess is next.',
  reply: "The maker's reply is next.",
  over: 'The game is over.',
};

export function applyMove(terms: Terms, state: CodeState, move: CodeMove): Result<CodeState> {
  const phase = phaseOf(state);
  if (move.kind === 'reveal') return reveal(terms, state, move.code);
  if (phase === 'secret' && move.kind === 'secret') return ok(withNextSecret(state, move.code));
  if (phase === 'secret' && move.kind === 'keep') return keep(terms, state);
  if (phase === 'clues' && move.kind === 'clues') return giveClues(terms, state, move.clues);
  if (phase === 'guess' && move.kind === 'guess') return makeGuess(terms, state, move.code);
  if (state.pending && phase === 'reply' && move.kind === 'reply') {
    return takeReply(terms, state, { guess: state.pending, reply: move.reply });
  }
  return refuse(AWAITED[phase]);
}

/** Secrets are chosen, and revealed, in the order of their boards. */
function withNextSecret(state: CodeState, secret: Code): CodeState {
  const board = state.boards.findIndex((each) => !each.secret);
  return { ...state, boards: state.boards.with(board, { secret, solved: false }) };
}

function keep(terms: Terms, state: CodeState): Result<CodeState> {
  if (terms.isPuzzle) return refuse('A puzzle is made from its secret, so that cannot be kept.');
  if (state.boards.some(({ secret }) => secret))
    return refuse('The secrets are all entered or all kept, and one has been entered.');
  return ok({ ...state, kept: true });
}

function giveClues(terms: Terms, state: CodeState, clues: readonly Clue[]): Result<CodeState> {
  const refusal = refuseClues(terms, clues, state.boards[0]!.secret!);
  if (refusal) return refuse(refusal);
  const latest = clues.reduce<ClueChain | undefined>(
    (earlier, clue) => ({ clue, count: 0, earlier }),
    undefined,
  );
  return ok({ ...state, latest, awaitsClues: false });
}

function makeGuess(terms: Terms, state: CodeState, guess: Code): Result<CodeState> {
  const isRestricted = terms.hard || terms.keepHints;
  const refusal = isRestricted ? refuseGuess(terms, rowsIn(state), guess) : undefined;
  return refusal ? refuse(refusal) : ok(answerIfKnown(terms, { ...state, pending: guess }));
}

/** The maker is asked only if it has kept a secret, or has a choice of replies. */
function answerIfKnown(terms: Terms, state: CodeState): CodeState {
  const { feedback } = terms;
  const guess = state.pending;
  if (!guess || feedback.possibleReplies || state.boards.some(({ secret }) => !secret))
    return state;
  const replies = state.boards.map(({ secret, solved }) =>
    solved ? '' : feedback.reply(secret!, guess),
  );
  return withRow(terms, state, { guess, reply: joinReplies(replies) });
}

function takeReply(terms: Terms, state: CodeState, row: Clue): Result<CodeState> {
  const replies = repliesByBoard(terms.boards, row.reply);
  const boards: BoardState[] = [];
  for (const board of state.boards.keys()) {
    const after = judgeReply(terms, state, board, { ...row, reply: replies[board] ?? '' });
    if (!after.ok) return refuse(onBoard(terms.boards, board, after.reason));
    boards.push(after.value);
  }
  return ok(withRow(terms, { ...state, boards }, row));
}

/**
 * Refuses a reply that contradicts earlier ones. If the search cannot decide, the reply is
 * accepted.
 */
function judgeReply(terms: Terms, state: CodeState, place: number, clue: Clue): Result<BoardState> {
  const { feedback } = terms;
  const board = state.boards[place]!;
  if (board.solved)
    return clue.reply === '' ? ok(board) : refuse('It is solved, so it gets no reply.');
  if (clue.reply === '') return refuse('It is not solved, so it needs a reply.');
  const known = board.secret ?? board.witness;
  if (known && fitsClue(feedback, clue, known)) return ok(board);
  if (board.secret)
    return refuse(`With this secret, the reply cannot be ${feedback.describe(clue.reply)}.`);
  const clues = [...cluesByBoard(terms.boards, rowsIn(state))[place]!, clue];
  const verdict = judgeClues(terms, clues);
  if (verdict.kind === 'contradiction') {
    return refuse(explainConflict(terms, clues, findConflict(terms, clues)));
  }
  return ok({ ...board, witness: verdict.kind === 'fits' ? verdict.code : undefined });
}

function reveal(terms: Terms, state: CodeState, secret: Code): Result<CodeState> {
  if (!state.kept) return refuse('Only a secret that was kept can be revealed.');
  const board = state.boards.findIndex((each) => !each.secret);
  if (board < 0) {
    const isKnown = state.boards.some((each) => isSame(each.secret!, secret));
    return isKnown ? ok(state) : refuse('That cannot be the secret: another is already known.');
  }
  const clues = cluesByBoard(terms.boards, rowsIn(state))[board]!;
  const misfit = explainMisfit(terms, clues, secret);
  if (misfit) return refuse(onBoard(terms.boards, board, `That cannot be the secret: ${misfit}.`));
  const shown = withNextSecret(state, secret);
  if (state.ending) return ok(shown);
  const answered = answerIfKnown(terms, shown);
  return ok({ ...answered, ending: answered.ending ?? 'revealed' });
}

function withRow(terms: Terms, state: CodeState, clue: Clue): CodeState {
  const latest = { clue, count: (state.latest?.count ?? 0) + 1, earlier: state.latest };
  const replies = repliesByBoard(terms.boards, clue.reply);
  const boards = state.boards.map((board, place) =>
    replies[place] === terms.feedback.win ? { secret: clue.guess, solved: true } : board,
  );
  const after = { ...state, boards, latest, pending: undefined };
  if (boards.every(({ solved }) => solved)) return { ...after, ending: 'broken' };
  return latest.count < terms.maxGuesses ? after : { ...after, ending: 'out-of-guesses' };
}
