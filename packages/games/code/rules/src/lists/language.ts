import { MAX_LENGTH, MAX_SYMBOLS } from '../code.ts';
import { bare, capital, isTurkic, lettersOf } from '../letter-case.ts';

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The shape of the words in a game. */
export interface Language {
  readonly symbols: readonly string[];
  readonly length: number;
}

/**
 * The length and the letters that lists of one's own give a game of words. It keeps the very symbols
 * of `usual` if those spell every word.
 * @param lists the secrets' first, as theirs is the length that counts
 */
export function languageOf(usual: Language, lists: readonly (readonly string[])[]): Language {
  const texts = lists.map((list) => list.join(' '));
  const turkic = texts.some(isTurkic);
  const known = usual.symbols.map((symbol) => capital(symbol, false));
  // Most lists are plain, and to take thousands of words apart would double a program's start.
  const isPlain = ALPHABET.split('').every((letter) => known.includes(letter));
  if (isPlain && texts.every((text) => /^[a-z ]*$/i.test(text)))
    return { symbols: usual.symbols, length: lengthOf(lists[0]!, usual.length) };

  const spelt = lists.map((list) => list.map(lettersOf).filter((word) => word !== undefined));
  const length = lengthOf(spelt[0]!, usual.length);
  const typed = tally(
    spelt
      .flat()
      .filter((word) => word.length === length)
      .flat(),
  );
  const letters = [...new Set(typed.map(([letter]) => capital(letter, turkic)))];
  // An alphabet is recognised as Turkic by its İ, so that is added even if no word has it.
  if (turkic && !letters.includes('İ')) letters.unshift('İ');
  const foreign = letters.filter((letter) => !known.includes(letter));
  if (foreign.length === 0) return { symbols: usual.symbols, length };
  // If most letters are the usual ones, all the usual ones are kept: a short German list may lack
  // Q, which a guess copied into the assistant can still have. A Greek list gets only its own
  // letters.
  const all = foreign.length < letters.length / 2 ? [...letters, ...known] : letters;
  return { symbols: [...new Set(all)].slice(0, MAX_SYMBOLS).toSorted(byBareLetter), length };
}

/** Keeps the length that was asked for, unless the list has no words of it, or only a stray few. */
function lengthOf(words: readonly ArrayLike<string>[], asked: number): number {
  const lengths = tally(words.map((word) => word.length).filter((length) => length <= MAX_LENGTH));
  const [commonest, most] = lengths[0] ?? [asked, 0];
  const found = lengths.find(([length]) => length === asked)?.[1] ?? 0;
  const isStray = most > words.length / 2 && found <= Math.max(1, most / 10);
  return found === 0 || isStray ? commonest : asked;
}

/** Each item with its count, the most frequent first. */
export function tally<T>(items: readonly T[]): [item: T, count: number][] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].toSorted(([, one], [, other]) => other - one);
}

/** Not by locale, since a seed must give the same word on every machine. */
function byBareLetter(one: string, other: string): number {
  return bare(one) + one.normalize('NFD') < bare(other) + other.normalize('NFD') ? -1 : 1;
}
