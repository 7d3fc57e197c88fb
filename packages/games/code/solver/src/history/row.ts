import {
  BullsAndCows,
  joinReplies,
  splitRow,
  type Clue,
  type Code,
  type CodeSpace,
  type GuessingRules,
} from '@paddock/code-rules';
import { graphemes, ok, refuse, type Result } from '@paddock/engine';
import { boardCount } from '../traits.ts';

/**
 * None of these can be a symbol, so a row needs no quoting. `=` separates too, unless it is a
 * symbol.
 */
const SEPARATORS = /[\s,"]+|(;)/;
/** What `solve` writes for a board that was solved earlier. */
const SOLVED = 'solved';
const QUOTED = /^['‘’“”]+|['‘’“”]+$/g;
/** A spreadsheet may show 1 as 1.00, or as 1E+00. */
const WHOLE = /^(\d+)(?:\.0+)?(?:E\+0+)?$/;
const ROW_NUMBER = /^[#(]?\d{1,4}[.):]?$/;
/** What `solve` writes after a reply. */
const NOTE = /\((?:given|a probe: [^()]*)\)\s*$/;

/** Far longer than any row. */
export const LONGEST_ROW = 1000;

/** Reads `AABB=1,1`, or a guess and its reply with any of the usual separators, numbered or not. */
export function readRow(rules: GuessingRules, text: string): Result<Clue> {
  if (text.length > LONGEST_ROW) return refuse('It is too long.');
  const words = wordsOf(rules, text.replace(NOTE, ''));
  const clue = readClue(rules, words);
  return !clue.ok && isNumbered(rules.space, words) ? readClue(rules, words.slice(1)) : clue;
}

/** Reads the words as a guess and its reply, and nothing else. */
export function readClue(rules: GuessingRules, words: readonly string[]): Result<Clue> {
  const { space } = rules;
  const isSpaced =
    words.length > space.length &&
    words.slice(0, space.length).every((word) => graphemes(word).length === 1);
  const end = isSpaced ? space.length : 1;
  const code = words.slice(0, end).join('');
  const guess = readGuess(space, code);
  if (!guess.ok) {
    const isShortOfZeros =
      /^\d+$/.test(code) && code.length < space.length && space.symbols.includes('0');
    return refuse(
      guess.reason + (isShortOfZeros ? ' A spreadsheet may have dropped a leading zero.' : ''),
    );
  }
  const reply = readReply(rules, words.slice(end));
  return reply.ok ? ok({ guess: guess.value, reply: reply.value }) : reply;
}

/** A guess that was played elsewhere need not be in our list. */
function readGuess(space: CodeSpace, text: string): Result<Code> {
  const listed = space.parse(text, { ignoreCase: true });
  return listed.ok ? listed : space.anyLetters.parse(text, { ignoreCase: true });
}

export function readReply(rules: GuessingRules, words: readonly string[]): Result<string> {
  const boards = boardCount(rules);
  if (boards === 1) return readBoardReply(rules, words);
  const parts = words
    .join(' ')
    .split(';')
    .map((part) => part.trim());
  if (parts.length > boards || parts.join('') === '')
    return refuse(`Give a reply for each of the ${boards} boards, with ; between them.`);
  const replies = Array<string>(boards).fill('');
  for (const [board, part] of parts.entries()) {
    if (part === '' || part === SOLVED) continue;
    const reply = readBoardReply(rules, part.split(' '));
    if (!reply.ok) return refuse(`Board ${board + 1}: ${reply.reason}`);
    replies[board] = reply.value;
  }
  return ok(joinReplies(replies));
}

function readBoardReply(
  { space, feedback }: GuessingRules,
  words: readonly string[],
): Result<string> {
  const typed = words.map((word) => word.replace(WHOLE, '$1')).join(' ');
  // "All bulls but one, and one cow" is impossible, and `parse` refuses it. Accept it here, so that
  // the solver reports this row as a conflict.
  const nearMiss = `${space.length - 1},1`;
  const isNearMiss = feedback instanceof BullsAndCows && typed.replace(' ', ',') === nearMiss;
  return isNearMiss ? ok(nearMiss) : feedback.parse(typed);
}

/** With several boards, each `;` between their replies is a word. */
export function wordsOf(rules: GuessingRules, text: string): string[] {
  const { space } = rules;
  const isQuoteASymbol = space.symbols.some((symbol) => symbol.replace(QUOTED, '') === '');
  const words = text
    .split(SEPARATORS)
    .filter((word) => word && (word !== ';' || boardCount(rules) > 1))
    .flatMap((word) => splitAtEquals(space, word))
    .map((word) => (isQuoteASymbol ? word : word.replace(QUOTED, '')));
  return words.filter((word) => word !== '');
}

function splitAtEquals(space: CodeSpace, word: string): string[] {
  if (!space.symbols.includes('=')) return word.split('=');
  const row = splitRow(space, word);
  if (row) return [row.guess, row.reply];
  return word === '=' ? [] : [word];
}

/**
 * Whether the first word is a row number. Where digits are symbols it may be a faulty guess
 * instead, so it counts only if a whole code follows.
 */
export function isNumbered(space: CodeSpace, [first = '', second]: readonly string[]): boolean {
  if (second === undefined || !ROW_NUMBER.test(first)) return false;
  if (first.split('').some((character) => space.findSymbol(character) < 0)) return true;
  const isCode = (word: string): boolean => readGuess(space, word).ok;
  return isCode(second) && (!isCode(first) || space.length === 1);
}
