import type { Line, GuessingRules } from '@paddock/code-rules';
import { ok, refuse, type Result } from '@paddock/engine';
import { LONGEST_ROW, readRow } from './row.ts';
import { holdsReply } from './title.ts';

type Kind = 'guess' | 'bulls' | 'cows' | 'reply' | 'number' | 'blank' | 'other';

const GUESS = /^(?:my |your |the )?(?:guess(?:es)?|code|word)$/;
const ROW_NUMBER = /^(?:#|n|no|nr|row|turn|round|move|try|attempt|index)$/;
const REPLY = /\b(?:reply|feedback|response|result|answer|score|clue|marks?|pattern|colou?rs)\b/;
const BULLS =
  /\b(?:n?bulls?|blacks?|exact|fermis?|strikes?|hits?|(?:right|correct) (?:place|position))\b|^[ab]$/;
const COWS =
  /\b(?:n?cows?|whites?|partial|picos?|balls?|near|close|misplaced|wrong (?:place|position))\b|^[cw]$/;
const GAME_NAME = /\b(?:bulls (?:and|&) cows|cows (?:and|&) bulls)\b/i;
/** Words that show a line to be an English title. */
const PROSE = /\b(?:games?|results?|history|log|and|of|for|my|the)\b/i;

export const IN_DOUBT =
  'It leaves the order of the columns in doubt: name them guess, bulls and cows.';

/** Whether a line names columns. The names may still be too vague for `columnsOf`. */
export function isHeader(rules: GuessingRules, line: Line, delimiter: string): boolean {
  const { cells, text } = line;
  if (text.length > LONGEST_ROW || cells.some((cell) => /^\d+$/.test(cell))) return false;
  const kinds: Kind[] = kindsOf(rules, line).filter((kind) => kind !== 'blank');
  const has = (kind: Kind): boolean => kinds.includes(kind);
  const named = kinds.filter((kind) => kind !== 'other' && kind !== 'number').length;
  // A title also splits into words at spaces, so a space-separated header needs more evidence.
  const isPlain =
    delimiter === ' '
      ? (kinds[0] === 'guess' || !GAME_NAME.test(text)) &&
        named >= 2 &&
        (has('cows') || !has('other'))
      : named >= 2 || (named === 1 && kinds.length >= 3);
  return isPlain && !(has('guess') ? readRow(rules, text).ok : holdsReply(rules, line));
}

/** Whether a line that is no header might still mean that the cows come first. */
export function putsCowsFirst({ text }: Line): boolean {
  const start = text.slice(0, LONGEST_ROW).replace(GAME_NAME, '');
  return /\bcows?\b[^]*\bbulls?\b/i.test(start);
}

/**
 * Whether a title may be a header in words that we do not know, such as `Versuch;Weiß;Schwarz`: it
 * has a name for each column of a row whose reply is two bare numbers.
 */
export function mayNameColumns(rules: GuessingRules, title: Line, row: Line | undefined): boolean {
  if (
    !row ||
    !countsCows(rules) ||
    !/(?:^|[\s,;])[\d.]+[\s,;]+[\d.]+$/.test(row.cells.join(' ').slice(0, LONGEST_ROW).trim())
  )
    return false;
  const [names, cells] = [title.cells.filter(Boolean), row.cells.filter(Boolean)];
  if (names.length < 2 || names.some((name) => /^\d/.test(name))) return false;
  const isSpaced = !/[\t,;]/.test(title.text);
  if (isSpaced) return names.length === cells.length && !PROSE.test(title.text);
  return names.length === cells.length || Math.min(names.length, cells.length) > 2;
}

/**
 * The indices of the guess's column and then of the reply's, bulls before cows. The value is
 * undefined if the header does not name them all, but gives no reason to doubt the usual order.
 */
export function columnsOf(
  rules: GuessingRules,
  header: Line,
): Result<readonly number[] | undefined> {
  const kinds = kindsOf(rules, header);
  const all = (...wanted: readonly Kind[]): number[] =>
    [...kinds.keys()].filter((place) => wanted.includes(kinds[place]!));
  const [bulls, cows] = [all('bulls'), all('cows')];
  if (bulls.length > 1 || cows.length > 1) return refuse(IN_DOUBT);

  const reply = bulls.length > 0 && cows.length > 0 ? [...bulls, ...cows] : all('reply');
  const guess = [
    all('guess').filter((place) => /guess/i.test(header.cells[place]!)),
    all('guess'),
    all('other'),
    all('other', 'number'),
    all('other', 'number', 'blank'),
  ].find((places) => places.length > 0);
  const isReplyClear =
    reply.length === 2
      ? kinds[reply[0]!] === 'bulls'
      : reply.length === 1 &&
        bulls.length + cows.length === 0 &&
        !/\bcows?\b.*\bbulls?\b/.test(nameOf(header.cells[reply[0]!]!));
  if (guess?.length === 1 && isReplyClear) return ok([...guess, ...reply]);
  if (!countsCows(rules)) return ok(undefined);

  const rest = all('bulls', 'cows', 'reply', 'other').map((place) => kinds[place]);
  const isUsual =
    rest.length < 2 || rest.at(-2) === 'bulls' || (rest.at(-1) === 'cows' && bulls.length === 0);
  return isUsual && !putsCowsFirst(header) ? ok(undefined) : refuse(IN_DOUBT);
}

function kindsOf(rules: GuessingRules, { cells }: Line): Kind[] {
  const names = cells.map(nameOf);
  const hasCows = countsCows(rules);
  return names.map((name) => {
    if (name === '') return 'blank';
    if (GUESS.test(name)) return 'guess';
    if (ROW_NUMBER.test(name)) return 'number';
    // As in the replies 1A1B and 1S1B.
    if (hasCows && name === 'b' && (names.includes('a') || names.includes('s'))) return 'cows';
    if (hasCows && name === 's' && names.includes('b')) return 'bulls';
    const [isBulls, isCows] = [BULLS.test(name), COWS.test(name)];
    if (hasCows && isBulls !== isCows) return isBulls ? 'bulls' : 'cows';
    return REPLY.test(name) || (isBulls && isCows) || /^bulls?$/.test(name) ? 'reply' : 'other';
  });
}

/** `numCows` and `Num_cows` are both `num cows`. */
function nameOf(cell: string): string {
  const spaced = cell.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').replace(/[^\p{L}#]+/gu, ' ');
  return spaced.trim().toLowerCase();
}

function countsCows({ feedback }: GuessingRules): boolean {
  return feedback.scoreOf(feedback.win).cows !== undefined;
}
