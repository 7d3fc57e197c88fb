// Tells how a file lays out its codes: in one column of a table, one to a line, or several to a line.
import { ok, quote, refuse, type Result } from '@paddock/engine';
import type { Line } from '../csv-lines.ts';
import { entriesOf } from './code-list.ts';
import { codeColumn, namesCodes, namesOther } from './column-names.ts';
import { tally } from './language.ts';

/** A piece of a file, and where it stands: `line 3`. */
export interface Item {
  readonly place: string;
  readonly text: string;
}

export interface Items {
  /** What stands where a code should. */
  readonly items: readonly Item[];
  readonly headings: readonly Item[];
  readonly unusable: readonly Item[];
}

/** A count, a share, a date, a row's number or its bullet. */
const FIGURE = /^(?:[#($€£]?[-+−]?\d[\d\s.,:/'’-]*(?:e[-+]?\d+)?\s?[%)]?|[-*•|])$/i;
const MOST_TITLES = 20;

/** @param isSpaced the cells are separated by spaces, so a title also splits into cells */
export function findItems(lines: readonly Line[], isSpaced: boolean): Result<Items> {
  const at = findHeader(lines, isSpaced);
  if (at >= 0) {
    const [header, rows] = [lines[at]!, lines.slice(at + 1)];
    const column = namedColumn(header, rows);
    if (column === undefined) return inDoubt(header);
    // A header pasted in again with more rows is no code.
    const body = rows.filter(({ text }) => text !== header.text);
    return ok(fromColumn(body, column, lines.slice(0, at), isSpaced));
  }
  if (lines.length <= 1) return ok({ items: lines.flatMap(cellsOf), headings: [], unusable: [] });
  return isOneToALine(lines) ? ok(fromLines(lines)) : fromGrid(splitSpacedLines(lines), isSpaced);
}

/** In a list with commas, a line with only spaces is no title if its words are like all the others. */
function splitSpacedLines(lines: readonly Line[]): readonly Line[] {
  const words = lines.flatMap(wordsOf);
  if (!hasOneLength(words) || new Set(words.map((word) => caseOf(word))).size > 1) return lines;
  const isSpaced = (line: Line): boolean => filled(line).length === 1 && wordsOf(line).length > 1;
  return lines.map((line) => (isSpaced(line) ? { ...line, cells: wordsOf(line) } : line));
}

/** Finds the header row. Only titles may come before it: lines of prose, or with fewer cells. */
function findHeader(lines: readonly Line[], isSpaced: boolean): number {
  const width = usualWidth(lines);
  for (const [at, line] of lines.slice(0, MOST_TITLES).entries()) {
    const [names, rows] = [filled(line), lines.slice(at + 1)];
    if (names.length < 2 || (isSpaced && names.length !== width)) continue;
    const isNamed =
      names.some(namesCodes) &&
      (names.some(namesOther) || (!isSpaced && rows.length > 0 && names.length >= width));
    const isOverFigures = line.cells.some(
      (cell, place) => /\p{L}/u.test(cell) && hasFigures(rows, place),
    );
    const hasFigure = names.some((name) => /^\d/.test(name) && FIGURE.test(name));
    if (!hasFigure && (isNamed || (isOverFigures && names.length >= width))) return at;
    if (names.length >= width && names.every((name) => !name.includes(' '))) break;
  }
  return -1;
}

function namedColumn(header: Line, rows: readonly Line[]): number | undefined {
  const names = filled(header);
  // `guess,house` above more words of five letters may as well be a row of them.
  const lengths = new Set([header, ...rows].flatMap(filled).map(lengthOf));
  const mayBeCodes =
    lengths.size === 1 &&
    !names.some(namesOther) &&
    header.cells.every((_, place) => !hasFigures(rows, place));
  if (mayBeCodes) return undefined;
  if (names.some(namesCodes)) return codeColumn(header.cells);
  const unknown = usedColumns(rows).filter((place) => !namesOther(header.cells[place] ?? ''));
  return onlyCodeColumn(rows, unknown);
}

/** The one column of text, or else the one of figures that does not just number the rows. */
function onlyCodeColumn(rows: readonly Line[], places: readonly number[]): number | undefined {
  const texts = places.filter((place) => !hasFigures(rows, place));
  const isNumbering = (place: number): boolean =>
    rows.every(({ cells: { [place]: cell = '' } }, nth) =>
      [`${nth}`, `${nth + 1}`, '-', '*', '•'].includes(cell.replace(/[.):]$/, '')),
    );
  const found = texts.length > 0 ? texts : places.filter((place) => !isNumbering(place));
  return found.length === 1 ? found[0] : undefined;
}

/** Whether each line holds one code. A wrapped list whose last line has only one does not count. */
function isOneToALine(lines: readonly Line[]): boolean {
  const singles = lines.filter((line) => wordsOf(line).length === 1);
  const isWrapped =
    singles.length === 1 && singles[0] === lines.at(-1) && hasOneLength(lines.flatMap(wordsOf));
  const isTitle = singles.length === 1 && singles[0] === lines[0];
  return singles.length >= lines.length / 2 && !isWrapped && !isTitle;
}

function fromLines(lines: readonly Line[]): Items {
  const items = lines.map((line) => itemOf(line, filled(line).join(' ')));
  const at = items.findIndex(({ text }) => entriesOf(text).length === 1);
  const [first, ...rest] = items.slice(at).map(({ text }) => text);
  if (!isHeading(first!, rest)) return { items, headings: [], unusable: [] };
  return { items: items.slice(at + 1), headings: items.slice(0, at + 1), unusable: [] };
}

/**
 * The first line is a heading if it is a usual column name, or differs from all the rest in letter
 * case.
 */
function isHeading(first: string, rest: readonly string[]): boolean {
  if (rest.length === 0) return false;
  const standsOut = (pattern: RegExp): boolean =>
    pattern.test(first) && !rest.some((text) => pattern.test(text));
  // In a list in alphabetical order, a first word such as `answer` is where it belongs.
  const isInOrder =
    rest.length >= MOST_TITLES && rest.every((text, nth) => (rest[nth - 1] ?? first) <= text);
  if (isInOrder) return false;
  return namesCodes(first) || (rest.length > 1 && [/\p{Lu}/u, /\p{Ll}(?<!ß)/u].some(standsOut));
}

/** Several cells to a line and no header: one column beside figures, or codes throughout. */
function fromGrid(lines: readonly Line[], isSpaced: boolean): Result<Items> {
  const width = usualWidth(lines);
  const top = lines.findIndex((line) => filled(line).length === width);
  const rows = lines.slice(top);
  const places = usedColumns(rows).filter(
    (place) => rows.filter(({ cells }) => cells[place]).length > rows.length / 2,
  );
  const column = places.length > 1 ? onlyCodeColumn(rows, places) : undefined;
  if (column !== undefined) return ok(fromColumn(rows, column, lines.slice(0, top), isSpaced));

  const [length] = tally(lines.flatMap(wordsOf).map(lengthOf))[0]!;
  const isEven = (line: Line): boolean => filled(line).every((cell) => lengthOf(cell) === length);
  const start = lines.findIndex(isEven);
  const body = lines.slice(start);
  const uneven = body.filter((line) => !isEven(line));
  const hasCounts = rows.length > 1 && places.slice(1).some((place) => isFalling(rows, place));
  // An odd line of the table's own width is more likely its header than a title.
  if (start < 0 || top < start || uneven.length > body.length / 10 || hasCounts)
    return inDoubt(rows[0]!);
  return ok({
    items: body.filter(isEven).flatMap(cellsOf),
    headings: lines.slice(0, start).map(wholeLine),
    unusable: uneven.map(wholeLine),
  });
}

function fromColumn(
  rows: readonly Line[],
  column: number,
  titles: readonly Line[],
  isSpaced: boolean,
): Items {
  const width = usualWidth(rows);
  // Between spaces, `polar bear 12` has a cell too many, and no telling which.
  const isShifted = (row: Line): boolean => isSpaced && filled(row).length > width;
  const isTotal = (row: Line): boolean =>
    row === rows.at(-1) &&
    /^(?:Total|TOTAL|Sum|SUM)$/.test(row.cells[column] ?? '') &&
    !rows.slice(0, -1).some(({ cells }) => caseOf(cells[column]) === caseOf(row.cells[column]));
  return {
    items: rows
      .filter((row) => !isShifted(row) && !isTotal(row))
      .map((row) => itemOf(row, row.cells[column] ?? '')),
    headings: [...titles, ...rows.filter(isTotal)].map(wholeLine),
    unusable: rows.filter(isShifted).map(wholeLine),
  };
}

function inDoubt({ number, text }: Line): Result<never> {
  return refuse(
    `It is not clear which parts of line ${number}, ${quote(text.trim())}, are codes. Put one code on each line, or name one column "word" or "code".`,
  );
}

function hasFigures(rows: readonly Line[], place: number): boolean {
  const cells = rows.map((row) => row.cells[place] ?? '').filter(Boolean);
  return cells.filter((cell) => FIGURE.test(cell)).length > cells.length / 2;
}

/** Whether a column never rises, as with the counts in a list that is sorted by frequency. */
function isFalling(rows: readonly Line[], place: number): boolean {
  const values = rows.map(({ cells }) => Number(cells[place]));
  return values.every((value, nth) => value <= (values[nth - 1] ?? value));
}

function usedColumns(rows: readonly Line[]): number[] {
  const used = rows.flatMap(({ cells }) => [...cells.keys()].filter((place) => cells[place]));
  return [...new Set(used)].toSorted((one, other) => one - other);
}

/** The commonest number of cells in a line. Ties go to later lines, as the first may be titles. */
function usualWidth(lines: readonly Line[]): number {
  return tally(lines.map((line) => filled(line).length).toReversed())[0]?.[0] ?? 0;
}

function caseOf(text: string = ''): string {
  return [/\p{Lu}/u.test(text), /\p{Ll}/u.test(text)].join();
}

function hasOneLength(words: readonly string[]): boolean {
  return new Set(words.map(lengthOf)).size === 1;
}

function lengthOf(word: string): number {
  return word.replace(/\p{M}/gu, '').replace(/./gu, '.').length;
}

function filled({ cells }: Line): string[] {
  return cells.filter(Boolean);
}

function wordsOf({ cells }: Line): string[] {
  return entriesOf(cells.join(' '));
}

function cellsOf(line: Line): Item[] {
  return filled(line).map((cell) => itemOf(line, cell));
}

function wholeLine(line: Line): Item {
  return itemOf(line, filled(line).join(' '));
}

function itemOf({ number }: Line, text: string): Item {
  return { place: `line ${number}`, text };
}
