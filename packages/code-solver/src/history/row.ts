import {
  BullsAndCows,
  graphemes,
  type Clue,
  type CodeSpace,
  type Puzzle,
} from '@paddock/code-games';
import { ok, refuse, type Result } from '@paddock/engine';

/** No symbol can be any of these, so a row needs no rules for quoting. */
const SEPARATORS = /[\s,;="]+/;
const QUOTED = /^['‘’“”]+|['‘’“”]+$/g;
/** A spreadsheet may show 1 as 1.00, or as 1E+00. */
const WHOLE = /^(\d+)(?:\.0+)?(?:E\+0+)?$/;
const ROW_NUMBER = /^[#(]?\d{1,4}[.):]?$/;
/** What `solve` writes after a reply. */
const PROBE_NOTE = /\(a probe: [^()]*\)\s*$/;

/** Far longer than any row. */
export const LONGEST_ROW = 1000;

/** Reads `AABB=1,1`, or a guess and its reply with any of the usual separators, numbered or not. */
export function readRow(puzzle: Puzzle, text: string): Result<Clue> {
  if (text.length > LONGEST_ROW) return refuse('It is too long.');
  const words = wordsOf(puzzle.space, text.replace(PROBE_NOTE, ''));
  const clue = readClue(puzzle, words);
  return !clue.ok && isNumbered(puzzle.space, words) ? readClue(puzzle, words.slice(1)) : clue;
}

/** Reads the words as a guess and its reply, and nothing else. */
export function readClue(puzzle: Puzzle, words: readonly string[]): Result<Clue> {
  const { space } = puzzle;
  const isSpaced =
    words.length > space.length &&
    words.slice(0, space.length).every((word) => graphemes(word).length === 1);
  const end = isSpaced ? space.length : 1;
  const code = words.slice(0, end).join('');
  const guess = space.parse(code, { ignoreCase: true });
  if (!guess.ok) {
    const isShortOfZeros =
      /^\d+$/.test(code) && code.length < space.length && space.symbols.includes('0');
    return refuse(
      guess.reason + (isShortOfZeros ? ' A spreadsheet may have dropped a leading zero.' : ''),
    );
  }
  const reply = readReply(puzzle, words.slice(end));
  return reply.ok ? ok({ guess: guess.value, reply: reply.value }) : reply;
}

export function readReply({ space, feedback }: Puzzle, words: readonly string[]): Result<string> {
  const typed = words.map((word) => word.replace(WHOLE, '$1')).join(' ');
  // It reads well enough, and is for the search to name as a conflict of one row.
  const nearMiss = `${space.length - 1},1`;
  const isNearMiss = feedback instanceof BullsAndCows && typed.replace(' ', ',') === nearMiss;
  return isNearMiss ? ok(nearMiss) : feedback.parse(typed);
}

export function wordsOf({ symbols }: CodeSpace, text: string): string[] {
  const isQuoteASymbol = symbols.some((symbol) => symbol.replace(QUOTED, '') === '');
  const words = text
    .split(SEPARATORS)
    .map((word) => (isQuoteASymbol ? word : word.replace(QUOTED, '')));
  return words.filter((word) => word !== '');
}

/** Where digits are symbols, a number may be a faulty guess, unless a whole code follows it. */
export function isNumbered(space: CodeSpace, [first = '', second]: readonly string[]): boolean {
  if (second === undefined || !ROW_NUMBER.test(first)) return false;
  if (first.split('').some((character) => space.findSymbol(character) < 0)) return true;
  const isCode = (word: string): boolean => space.parse(word, { ignoreCase: true }).ok;
  return isCode(second) && (!isCode(first) || space.length === 1);
}
