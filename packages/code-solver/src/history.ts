import {
  BullsAndCows,
  graphemes,
  type Clue,
  type CodeSpace,
  type Puzzle,
} from '@paddock/code-games';
import { ok, quote, refuse, type Result } from '@paddock/engine';
import { dsvFormat } from 'd3-dsv';

/** No symbol can be any of these, so a row needs no rules for quoting. */
const SEPARATORS = /[\s,;="]+/;
const QUOTED = /^['‘’“”]+|['‘’“”]+$/g;
const NUMBER = /^[-+]?\d+(?:\.\d+)?$/;
/** A spreadsheet may show 1 as 1.00, or as 1E+00. */
const WHOLE = /^(\d+)(?:\.0+)?(?:E\+0+)?$/;
const COLUMN_NAME = /^(?:bulls|cows|reply|feedback)$/i;

/** Far longer than any row. */
const LONGEST_ROW = 1000;
const MOST_HEADING_LINES = 5;

/** Reads `AABB=1,1`, or a guess and its reply with any of the usual separators. */
export function readRow(puzzle: Puzzle, text: string): Result<Clue> {
  const { space, feedback } = puzzle;
  if (text.length > LONGEST_ROW) return refuse('It is too long.');
  const cells = cellsOf(space, text);
  const isSpaced =
    cells.length > space.length &&
    cells.slice(0, space.length).every((cell) => graphemes(cell).length === 1);
  const [code = '', ...rest] = isSpaced
    ? [cells.slice(0, space.length).join(''), ...cells.slice(space.length)]
    : cells;
  const guess = space.parse(code, { ignoreCase: true });
  if (!guess.ok) {
    const isShortOfZeros =
      /^\d+$/.test(code) && code.length < space.length && space.symbols.includes('0');
    return refuse(
      guess.reason + (isShortOfZeros ? ' A spreadsheet may have dropped a leading zero.' : ''),
    );
  }
  const typed = rest.map((cell) => cell.replace(WHOLE, '$1')).join(' ');
  // It reads well enough, and is for the search to name as a conflict of one row.
  const nearMiss = `${space.length - 1},1`;
  const isNearMiss = feedback instanceof BullsAndCows && typed.replace(' ', ',') === nearMiss;
  const reply = isNearMiss ? ok(nearMiss) : feedback.parse(typed);
  return reply.ok ? ok({ guess: guess.value, reply: reply.value }) : reply;
}

/** Reads a row a line. A title and a header may come first; any other line must be a row, or blank. */
export function readHistory(puzzle: Puzzle, text: string): Result<Clue[]> {
  const lines = text
    .split(/\r\n|[\r\n]/)
    .map((line, place) => ({
      line,
      number: place + 1,
      cells: cellsOf(puzzle.space, line.slice(0, LONGEST_ROW)),
    }))
    .filter(({ cells }) => cells.length > 0);
  const clues: Clue[] = [];
  const heading = headingLines(puzzle, lines);
  const inOrder = byColumnNames(lines[heading - 1]?.line ?? '');
  for (const { line, number } of lines.slice(heading)) {
    const clue = readRow(puzzle, inOrder(line));
    if (!clue.ok)
      return refuse(
        `Line ${number}, ${quote(line.trim().replaceAll('\t', ' '))}, cannot be read. ${clue.reason}`,
      );
    clues.push(clue.value);
  }
  return ok(clues);
}

/** Where a header names the three columns in another order or among others, puts a row's cells as usual. */
function byColumnNames(header: string): (line: string) => string {
  const delimiter = /[\t;,]/.exec(header)?.[0];
  const columnsOf = (line: string): string[] =>
    delimiter ? (dsvFormat(delimiter).parseRows(line)[0] ?? []) : line.trim().split(/\s+/);
  const names = columnsOf(header).map((name) => name.trim().toLowerCase());
  const places = ['guess', 'bulls', 'cows'].map((name) => names.indexOf(name));
  const isUsual = places.join() === '0,1,2' && names.filter(Boolean).length === 3;
  if (isUsual || places.includes(-1)) return (line) => line;
  return (line) => places.map((place) => columnsOf(line)[place] ?? '').join(' ');
}

/** A line is passed over only if it cannot be taken for a row, even a faulty one. */
function headingLines(puzzle: Puzzle, lines: readonly { cells: readonly string[] }[]): number {
  const top = lines.slice(0, MOST_HEADING_LINES).map(({ cells }) => cells);
  const header = top.findLastIndex(namesColumns);
  const isRow = (cells: readonly string[]): boolean =>
    endsInReply(cells) || readRow(puzzle, cells.join(' ')).ok;
  if (header >= 0 && !top.slice(0, header).some(isRow)) return header + 1;
  const row = top.findIndex((cells) => endsInReply(cells) || beginsWithCode(puzzle.space, cells));
  return Math.max(0, row);
}

function namesColumns(cells: readonly string[]): boolean {
  return cells.slice(1).some((cell) => COLUMN_NAME.test(cell)) && !/\d/.test(cells.join());
}

function endsInReply(cells: readonly string[]): boolean {
  return cells.length === 3 && cells.slice(1).every((cell) => NUMBER.test(cell));
}

/** One wrong or missing symbol is allowed for, if a number follows. */
function beginsWithCode(space: CodeSpace, cells: readonly string[]): boolean {
  const known = (text: string): number =>
    graphemes(text).filter((each) => space.findSymbol(each, { ignoreCase: true }) >= 0).length;
  const [first = '', second = ''] = cells;
  const strays = graphemes(first).length - known(first);
  if (strays === 0 && known(first) === space.length) return true;
  if (strays === 0 && known(first) === 1 && graphemes(second).length === 1) return true;
  return strays <= 1 && Math.abs(known(first) - space.length) <= 1 && /^\d/.test(second);
}

function cellsOf({ symbols }: CodeSpace, line: string): string[] {
  const isQuoteASymbol = symbols.some((symbol) => symbol.replace(QUOTED, '') === '');
  const cells = line
    .split(SEPARATORS)
    .map((cell) => (isQuoteASymbol ? cell : cell.replace(QUOTED, '')));
  return cells.filter((cell) => cell !== '');
}
