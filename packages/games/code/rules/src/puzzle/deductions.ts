import { series } from '@paddock/engine';
import type { Clue, Code } from '../code.ts';
import type { GuessingRules } from '../feedback.ts';
import { Budget } from '../search/budget.ts';
import { firstMisfit, fittingCodes, judgeClues, STEPS_FOR_A_VERDICT } from '../search/fitting.ts';
import { namePlace, nameRows, nounsOf } from '../wording.ts';

/** Something about the secret that a person can note down. */
type Fact = { readonly symbol: number } & (
  | { readonly kind: 'absent' | 'present' }
  | { readonly kind: 'placed' | 'misplaced'; readonly place: number }
);

const MOST_SCANNED = 1_000_000;
/** In a larger game, rows that leave more codes than this are passed over. */
const MOST_SEARCHED = 200;
/** A prime above `MOST_SCANNED`. Steps of it visit every code, and soon meet one that refutes a fact. */
const STRIDE = 15_485_863;

/**
 * One thing that follows from as few of the clues as possible, as a sentence. Later steps need more
 * clues, and end with the whole secret if the clues settle it. Nothing when no step is left.
 * @param step from 0
 */
export function explainDeduction(
  rules: GuessingRules,
  clues: readonly Clue[],
  step: number = 0,
): string | undefined {
  let passed = 0;
  for (const sentence of deductions(rules, clues)) if (passed++ === step) return sentence;
  return undefined;
}

function* deductions(rules: GuessingRules, clues: readonly Clue[]): Generator<string> {
  const verdict = judgeClues(rules, clues);
  if (verdict.kind !== 'fits') return;
  let open = factsAbout(verdict.code, clues);
  for (const rows of rowSets(clues.length)) {
    const proven = provenBy(
      rules,
      rows.map((row) => clues[row]!),
      open,
    );
    const isImplied = (fact: Fact): boolean => proven.some((other) => implies(other, fact));
    open = open.filter((fact) => !proven.includes(fact) && !isImplied(fact));
    // What holds without any clue is no deduction.
    if (rows.length === 0) continue;
    // That a symbol is not in some place is only worth saying if a single row shows it.
    const worthSaying = proven.filter(
      (fact) => !isImplied(fact) && (rows.length === 1 || fact.kind !== 'misplaced'),
    );
    for (const finding of wordFacts(rules, worthSaying))
      yield `From ${citeRows(rules, clues, rows)}, ${finding}.`;
    if (!open.some(({ kind }) => kind === 'placed')) return;
  }
}

function factsAbout(secret: Code, clues: readonly Clue[]): Fact[] {
  const played = [...new Set(clues.flatMap(({ guess }) => guess))].toSorted((a, b) => a - b);
  return [
    ...played.map((symbol): Fact => ({
      kind: secret.includes(symbol) ? 'present' : 'absent',
      symbol,
    })),
    ...secret.map((symbol, place): Fact => ({ kind: 'placed', symbol, place })),
    ...secret.flatMap((right, place) =>
      [...new Set(clues.map(({ guess }) => guess[place]!))]
        .filter((symbol) => symbol !== right)
        .map((symbol): Fact => ({ kind: 'misplaced', symbol, place })),
    ),
  ];
}

function implies(known: Fact, fact: Fact): boolean {
  if (fact.kind === 'present') return known.kind === 'placed' && known.symbol === fact.symbol;
  if (fact.kind !== 'misplaced') return false;
  if (known.kind === 'placed') return known.place === fact.place;
  return known.kind === 'absent' && known.symbol === fact.symbol;
}

/** No rows, each row, each pair, and then ever more of the first rows. */
function* rowSets(rows: number): Generator<number[]> {
  yield [];
  for (let row = 0; row < rows; row++) yield [row];
  for (let row = 1; row < rows; row++) for (let other = 0; other < row; other++) yield [other, row];
  for (let length = 3; length <= rows; length++) yield [...Array(length).keys()];
}

function provenBy(
  rules: GuessingRules,
  clues: readonly Clue[],
  facts: readonly Fact[],
): readonly Fact[] {
  const { held } = rules.space;
  const isScanned = held.size <= MOST_SCANNED;
  const budget = new Budget(STEPS_FOR_A_VERDICT);
  const codes = isScanned
    ? scan(rules, clues)
    : fittingCodes(rules, clues, budget, undefined, held);
  let [standing, found] = [facts, 0];
  for (const code of codes) {
    standing = standing.filter((fact) => holds(fact, code));
    if (standing.length === 0 || (!isScanned && ++found > MOST_SEARCHED)) return [];
  }
  return budget.isSpent ? [] : standing;
}

function* scan(
  { space: { held }, feedback }: GuessingRules,
  clues: readonly Clue[],
): Generator<Code> {
  for (let tried = 0; tried < held.size; tried++) {
    const code = held.at((tried * STRIDE) % held.size);
    if (firstMisfit(feedback, clues, code) < 0) yield code;
  }
}

function holds(fact: Fact, code: Code): boolean {
  if ('place' in fact) return (code[fact.place] === fact.symbol) === (fact.kind === 'placed');
  return code.includes(fact.symbol) === (fact.kind === 'present');
}

function wordFacts(rules: GuessingRules, facts: readonly Fact[]): string[] {
  const { symbols } = rules.space;
  const ofKind = (kind: Fact['kind']): string[] =>
    facts.filter((fact) => fact.kind === kind).map(({ symbol }) => symbols[symbol]!);
  const [absent, present, noun] = [ofKind('absent'), ofKind('present'), nounsOf(rules).code];
  const atPlaces = (kind: Fact['kind'], verb: string): string[] =>
    facts.flatMap((fact) =>
      fact.kind === kind && 'place' in fact
        ? [`the ${namePlace(rules, fact.place)} ${verb} ${symbols[fact.symbol]}`]
        : [],
    );
  return [
    absent.length > 0 ? `the ${noun} has no ${series(absent, 'or')}` : '',
    present.length > 0 ? `the ${noun} must contain ${series(present)}` : '',
    ...atPlaces('placed', 'must be'),
    series(atPlaces('misplaced', 'is not')),
  ].filter(Boolean);
}

/** One or two rows are quoted, so that the reason can be followed without looking for them. */
function citeRows(
  { space, feedback }: GuessingRules,
  clues: readonly Clue[],
  rows: readonly number[],
): string {
  if (rows.length > 2) return `rows 1 to ${rows.length} together`;
  const quoted = rows.map(
    (row) => `${space.format(clues[row]!.guess)}: ${feedback.describe(clues[row]!.reply)}`,
  );
  return `${nameRows(rows)} (${quoted.join('; ')})`;
}
