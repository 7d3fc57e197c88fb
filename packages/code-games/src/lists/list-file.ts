import { count, digits, ok, quote, refuse, series, type Result } from '@paddock/engine';
import { hasOpenQuote, splitLines, type Line } from '../csv-lines.ts';
import { entriesOf, LONGEST_LIST } from './code-list.ts';
import { isJson, jsonItems } from './json-list.ts';
import { findItems, type Item, type Items } from './list-layout.ts';

export interface ListFile {
  /** The value of the option `secretList` or `guessList`. */
  readonly list: string;
  /** What was left out, a sentence for each kind. */
  readonly warnings: readonly string[];
}

/** A cell may hold the later ones without being quoted. */
const DELIMITERS = ['\t', ';', ',', ' '];
/** The space is needed, as `#` may be a symbol. Excel's line `sep=;` goes the same way. */
const COMMENT = /(?:^|[ \t])(?:#+|\/\/) .*|^\ufeff?"?(?:# .*|sep=.*)/gm;
const QUOTED = /^['‘“]([\p{L}\p{M}\p{N}]+)['’”]$/u;
const MOST_NAMED = 3;

/**
 * Finds the codes in a file, whatever the game: a list, a table, JSON or a Hunspell dictionary.
 * @returns a refusal that begins with "It", if the file has none or can be read in two ways
 */
export function readCodeList(file: string): Result<ListFile> {
  if (/[\p{Cc}\ufffd]/u.test(file.replace(/\s/g, '')))
    return refuse('It is not plain text in UTF-8; save it as that.');
  const text = file.replace(/\u200b/g, '');
  const found = isJson(text) ? jsonItems(text) : textItems(text);
  if (!found.ok) return found;

  const codes: string[] = [];
  const unusable = [...found.value.unusable];
  for (const item of found.value.items) {
    const words = entriesOf(item.text);
    if (words.length === 1) codes.push(words[0]!.replace(QUOTED, '$1'));
    else if (words.length > 1) unusable.push(item);
  }
  const warnings = [
    ...found.value.headings.map(
      ({ place, text: heading }) => `${quote(heading)} (${place}) is passed over as a heading.`,
    ),
    ...(unusable.length > 0 ? [describeUnusable(unusable)] : []),
  ];
  const list = codes.join(' ');
  if (list === '')
    return refuse(unusable.length > 0 ? `It has no code. ${warnings.at(-1)}` : 'It is empty.');
  if (list.length <= LONGEST_LIST) return ok({ list, warnings });
  return refuse(`It is too long: a list has at most ${digits(LONGEST_LIST)} characters.`);
}

function textItems(file: string): Result<Items> {
  const text = withoutAffixes(file.replace(COMMENT, ''));
  const delimiter = delimiterOf(text);
  const lines = splitLines(text, delimiter, Infinity);
  const open = lines.find(hasOpenQuote);
  if (open) return refuse(`It leaves a quote open on line ${open.number}.`);
  return findItems(delimiter === ' ' ? joinSpacedCodes(lines) : lines, delimiter === ' ');
}

/** A Hunspell dictionary has a count, and then a word a line with its flags: `apple/SM`. */
function withoutAffixes(text: string): string {
  if (!/^\s*\d+\s*[\r\n]/.test(text) || !/^\p{L}[\p{L}\p{M}]*\//mu.test(text)) return text;
  return text.replace(/\d+/, '').replace(/(?:[/\t]| \w\w:).*/g, '');
}

/** The first that is common in the file, so that a comma in a title does not decide. */
function delimiterOf(text: string): string {
  const lines = text.split(/[\r\n]+/).map((line) => line.replace(/"[^"]*"/g, '""').trim());
  const counts = DELIMITERS.map((each) => lines.filter((line) => line.includes(each)).length);
  const most = Math.max(1, ...counts);
  return DELIMITERS.find((_, nth) => counts[nth]! >= most / 2) ?? ' ';
}

/** `A B C D` on a line among others is one code, as it is when typed. */
function joinSpacedCodes(lines: readonly Line[]): readonly Line[] {
  if (lines.length === 1) return lines;
  return lines.map((line) =>
    line.cells.every((cell) => /^.?$/u.test(cell))
      ? { ...line, cells: [line.cells.join('')] }
      : line,
  );
}

function describeUnusable(items: readonly Item[]): string {
  const named = items.slice(0, MOST_NAMED).map(({ place, text }) => `${quote(text)} (${place})`);
  if (items.length > MOST_NAMED) named.push(`${digits(items.length - MOST_NAMED)} more`);
  return `${count(items.length, 'entry', 'entries')} cannot be used, as a code is one word: ${series(named)}.`;
}
