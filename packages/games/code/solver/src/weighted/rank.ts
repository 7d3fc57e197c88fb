import type { Code, GuessingRules } from '@paddock/code-rules';
import type { Measure } from '../measure.ts';
import { thin, type Candidate } from './candidates.ts';
import { judgeOn, type Judgement } from './judge.ts';
import { shortlistOnTable } from './shortlist.ts';

/** The pairs of a secret and a guess in one round. It is a count, so that every machine plays alike. */
const PAIRS_A_ROUND = { truthful: 1_000_000, lying: 400_000 };
/** Fewer say nothing of a guess. */
const FEWEST_CANDIDATES = 12;
const NARROWING = 10;
/** So few guesses are judged on every candidate, however many there are. */
const FEWEST_GUESSES = 50;
/** A guess's chance to win shows only if it is in the sample, so the likeliest are always judged. */
const LIKELIEST = 20;

/**
 * Judges the guesses that are worth it on every candidate, in the order given. Where that is too much
 * work for all, rounds on ever larger samples each keep the tenth that tells most.
 */
export function judgeBest(
  rules: GuessingRules,
  boards: readonly (readonly Candidate[])[],
  guesses: readonly Code[],
  measure: Measure,
): Judgement[] {
  const { feedback } = rules;
  const pairs = PAIRS_A_ROUND[feedback.possibleReplies ? 'lying' : 'truthful'];
  const all = boards.reduce((sum, candidates) => sum + candidates.length, 0);
  const areTooMany = ({ length }: readonly Code[]): boolean =>
    length > FEWEST_GUESSES && length * all > 1.5 * pairs;
  let rivals = guesses;
  if (
    areTooMany(guesses) &&
    boards.length === 1 &&
    !measure.ofParts &&
    guesses.length === rules.space.size
  )
    rivals = shortlistOnTable(rules, boards[0]!) ?? guesses;
  while (areTooMany(rivals)) {
    const size = Math.max(FEWEST_CANDIDATES, Math.floor(pairs / rivals.length / boards.length));
    const samples = boards.map((candidates) => thin(candidates, size));
    const judge = judgeOn(feedback, samples, measure);
    const keep = Math.max(FEWEST_GUESSES, Math.ceil(rivals.length / NARROWING));
    rivals = rivals
      .map(judge)
      .toSorted((a, b) => (measure.ofParts ? a.cost - b.cost : a.bitsLeft - b.bitsLeft))
      .slice(0, keep)
      .map(({ guess }) => guess);
  }
  const likeliest = boards.flatMap((each) => each.slice(0, LIKELIEST).map(({ code }) => code));
  const finalists =
    rivals === guesses ? guesses : guesses.filter(isAmong([...rivals, ...likeliest]));
  return finalists.map(judgeOn(feedback, boards, measure));
}

function isAmong(codes: readonly Code[]): (code: Code) => boolean {
  const texts = new Set(codes.map(textOf));
  return (code) => texts.has(textOf(code));
}

function textOf(code: Code): string {
  return String.fromCharCode(...code);
}
