import {
  hasOpenQuote,
  splitLines,
  type Clue,
  type Line,
  type GuessingRules,
} from '@paddock/code-rules';
import { count, digits, ok, quote, refuse, type Result } from '@paddock/engine';
import { boardCount } from '../traits.ts';
import { columnsOf, IN_DOUBT, isHeader, mayNameColumns, putsCowsFirst } from './header.ts';
import { LONGEST_ROW, readClue, readRow, wordsOf } from './row.ts';
import { countTitles, holdsReply } from './title.ts';

export const HISTORY_LIMITS = { megabytes: 1, rows: 1000 } as const;
export const TOO_MANY_ROWS = `That is more than the limit of ${digits(HISTORY_LIMITS.rows)} rows.`;

const MOST_HEADING_LINES = 20;
/** With room for the last line of `solve`, and for one row too many. */
const MOST_LINES = MOST_HEADING_LINES + HISTORY_LIMITS.rows + 2;
/** In order of preference. A cell may contain a later delimiter without being quoted. */
const DELIMITERS = ['\t', ';', ',', ' '];
const SOLVE_SUMMARY = /^(?:Not s|S)olved in \d+ guess(?:es)?\.$/;

interface Table {
  readonly titles: readonly Line[];
  readonly header?: Line;
  readonly rows: readonly Line[];
}

/**
 * Reads one row from each line. Titles and a header may come first; any other line must be a row,
 * or blank.
 * @param onSkip is called with a sentence for each line or column that is skipped
 */
export function readHistory(
  rules: GuessingRules,
  text: string,
  onSkip: (sentence: string) => void = () => {},
): Result<Clue[]> {
  if (text.length > HISTORY_LIMITS.megabytes * 1e6)
    return refuse(`It is over the limit of ${HISTORY_LIMITS.megabytes} MB.`);
  const { titles, header, rows: body } = findTable(rules, text);
  const summary = body.slice(-1).filter((line) => SOLVE_SUMMARY.test(line.text.trim()));
  const rows = body.slice(0, body.length - summary.length);
  if (rows.length > HISTORY_LIMITS.rows) return refuse(TOO_MANY_ROWS);

  const open = [...titles, ...(header ? [header] : []), ...rows].find(hasOpenQuote);
  if (open) return unreadable(open, 'A quote is left open.');
  const columns = header ? columnsOf(rules, header) : ok(undefined);
  if (!columns.ok) return unreadable(header!, columns.reason);
  const places = columns.value;
  const doubtful = places
    ? undefined
    : titles.find(
        (title) => putsCowsFirst(title) || (!header && mayNameColumns(rules, title, rows[0])),
      );
  if (doubtful) return unreadable(doubtful, IN_DOUBT);

  const clues: Clue[] = [];
  for (const row of rows) {
    const clue =
      header && places && !isUsual(header, places)
        ? readColumns(rules, header, places, row)
        : readRow(rules, row.cells.join(' '));
    if (!clue.ok) return unreadable(row, clue.reason);
    clues.push(clue.value);
  }

  for (const line of [...titles, ...(header && !places ? [header] : []), ...summary])
    onSkip(`${cite(line)} holds no reply, and is passed over.`);
  for (const [place, name] of header?.cells.entries() ?? []) {
    if (name !== '' && places?.includes(place) === false)
      onSkip(`The column ${quote(name)} is passed over.`);
  }
  return ok(clues);
}

/**
 * Splits the text with the first delimiter that reveals a header, or else the first that occurs.
 */
function findTable(rules: GuessingRules, text: string): Table {
  const usable = DELIMITERS.filter((each) => each !== ';' || boardCount(rules) === 1);
  const delimiters = usable.filter((each) => each === ' ' || text.includes(each));
  for (const delimiter of delimiters) {
    const lines = splitLines(text, delimiter, MOST_LINES);
    let at = -1;
    for (const [place, line] of lines.slice(0, MOST_HEADING_LINES).entries()) {
      if (isHeader(rules, line, delimiter)) at = place;
      else if (holdsReply(rules, line)) break;
    }
    if (at >= 0)
      return { titles: lines.slice(0, at), header: lines[at]!, rows: lines.slice(at + 1) };
  }
  const lines = splitLines(text, delimiters[0]!, MOST_LINES);
  const titles = countTitles(rules, lines.slice(0, MOST_HEADING_LINES + 1));
  return { titles: lines.slice(0, titles), rows: lines.slice(titles) };
}

/** Whether the header has just the usual columns, in order. Its rows are then read as free text. */
function isUsual({ cells }: Line, places: readonly number[]): boolean {
  return places.every((place, nth) => place === nth) && cells.slice(places.length).join('') === '';
}

function readColumns(
  rules: GuessingRules,
  header: Line,
  places: readonly number[],
  { cells }: Line,
): Result<Clue> {
  const [width, named] = [widthOf(cells), widthOf(header.cells)];
  // Extra cells are harmless if the last column is ignored. Otherwise they may have shifted the
  // reply.
  if (width <= Math.max(...places) || (width > named && places.includes(named - 1)))
    return refuse(`It has ${count(width, 'column')}, and the header has ${named}.`);
  const empty = places.find((place) => cells[place] === '');
  if (empty !== undefined) return refuse(`Its column ${quote(header.cells[empty]!)} is empty.`);
  const wanted = places.map((place) => cells[place]).join(' ');
  if (wanted.length > LONGEST_ROW) return refuse('It is too long.');
  return readClue(rules, wordsOf(rules, wanted));
}

function widthOf(cells: readonly string[]): number {
  return cells.findLastIndex(Boolean) + 1;
}

function unreadable(line: Line, reason: string): Result<never> {
  return refuse(`${cite(line)} cannot be read. ${reason}`);
}

function cite({ number, text }: Line): string {
  return `Line ${number}, ${quote(text.trim())},`;
}
