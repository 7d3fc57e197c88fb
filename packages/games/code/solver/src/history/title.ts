import { BullsAndCows, type CodeSpace, type Line, type GuessingRules } from '@paddock/code-rules';
import { graphemes } from '@paddock/engine';
import { isNumbered, LONGEST_ROW, readReply, readRow, wordsOf } from './row.ts';

const NUMBER = /^[-+]?\d+(?:\.\d+)?$/;
const CAPITALISED = /^\p{Lu}\p{Ll}+\P{L}?$/u;
/** Enough for a word about each place of the longest code. */
const MOST_REPLY_WORDS = 16;

/** Whether a reply stands anywhere in the line, which makes it a row even if its guess is faulty. */
export function holdsReply(rules: GuessingRules, line: Line): boolean {
  const { space, feedback } = rules;
  if (readRow(rules, line.cells.join(' ')).ok) return true;
  const words = wordsIn(rules, line);
  const first = words[0] ?? '';
  // `Game 1` is a title even where 1 is a reply.
  const fewest = CAPITALISED.test(first) && symbolsIn(space, first) === 0 ? 2 : 1;
  const isReply = (start: number, size: number): boolean => {
    const reply = readReply(rules, words.slice(start, start + size));
    // Rules with no parser accept any text as a reply, so only a reply that they list counts.
    return reply.ok && (feedback instanceof BullsAndCows || feedback.replies.includes(reply.value));
  };
  if (words.length >= fewest && isReply(0, words.length)) return true;
  for (let start = 1; start < words.length; start++) {
    const most = Math.min(MOST_REPLY_WORDS, words.length - start);
    for (let size = fewest; size <= most; size++) if (isReply(start, size)) return true;
  }
  return false;
}

/**
 * How many lines at the top are titles: they resemble no row, even a faulty one. 0 if no row
 * follows.
 */
export function countTitles(rules: GuessingRules, top: readonly Line[]): number {
  const { space } = rules;
  const firstReply = top.findIndex((line) => holdsReply(rules, line));
  const isCapitalised = (line: Line | undefined): boolean =>
    line !== undefined && CAPITALISED.test(wordsIn(rules, line)[0] ?? '');
  // `Today` may be a valid code, but it is a title if the rows below are not capitalised like it.
  const isProse = (line: Line): boolean =>
    firstReply >= 0 && isCapitalised(line) && !isCapitalised(top[firstReply]);
  const firstRow = top.findIndex(
    (line, place) =>
      place === firstReply || (!isProse(line) && resemblesRow(space, wordsIn(rules, line))),
  );
  return Math.max(0, firstRow);
}

/**
 * Whether the words are a word and two numbers, or begin with a code. The code may have one wrong
 * or missing symbol, if something other than a word follows it.
 */
function resemblesRow(space: CodeSpace, words: readonly string[]): boolean {
  if (words.length === 3 && words.slice(1).every((word) => NUMBER.test(word))) return true;
  const [first = '', second = ''] = words.slice(isNumbered(space, words) ? 1 : 0);
  const known = symbolsIn(space, first);
  const strays = graphemes(first).length - known;
  if (strays === 0 && known === space.length) return true;
  if (strays === 0 && known === 1 && graphemes(second).length === 1) return true;
  return strays <= 1 && Math.abs(known - space.length) <= 1 && /^\P{L}/u.test(second);
}

function symbolsIn(space: CodeSpace, word: string): number {
  return graphemes(word).filter((each) => space.findSymbol(each, { ignoreCase: true }) >= 0).length;
}

function wordsIn(rules: GuessingRules, { cells }: Line): string[] {
  return wordsOf(rules, cells.join(' ').slice(0, LONGEST_ROW));
}
