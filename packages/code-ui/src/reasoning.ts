import {
  Budget,
  explainMisfit,
  fittingCodes,
  type Clue,
  type Code,
  type Puzzle,
} from '@paddock/code-games';
import { count, digits } from '@paddock/engine';

/** The codes that fit the clues, and how a guess would divide them. */
export interface Split {
  readonly remaining: number;
  /** The first few of them. */
  readonly examples: readonly Code[];
  /** The largest first. There are none where there was no guess. */
  readonly parts: readonly { readonly reply: string; readonly size: number }[];
}

const EXAMPLES = 6;
const MOST_COUNTED = 500_000;
const COUNTING_STEPS = 20_000_000;

/** `null` where there are too many codes to count. It may take a second, so it is for a worker. */
export function splitCodes(puzzle: Puzzle, clues: readonly Clue[], guess?: Code): Split | null {
  const budget = new Budget(COUNTING_STEPS);
  const sizes = new Map<string, number>();
  const examples: Code[] = [];
  let remaining = 0;
  if (clues.length === 0 && puzzle.space.secrets.size > MOST_COUNTED) return null;
  for (const code of fittingCodes(puzzle, clues, budget)) {
    if (++remaining > MOST_COUNTED) return null;
    if (examples.length < EXAMPLES) examples.push(code);
    const reply = guess && puzzle.feedback.reply(code, guess);
    if (reply !== undefined) sizes.set(reply, (sizes.get(reply) ?? 0) + 1);
  }
  if (budget.isSpent) return null;
  const parts = [...sizes].map(([reply, size]) => ({ reply, size }));
  return { remaining, examples, parts: parts.toSorted((a, b) => b.size - a.size) };
}

/** `256 codes left` */
export function describeLeft(split: Split | null): string {
  return split ? `${count(split.remaining, 'code')} left` : 'Too many codes to count';
}

/** What a breaker knew as it made a guess, and what it stood to learn. */
export function describeSplit({ space }: Puzzle, guess: Code, split: Split): string {
  const { remaining, parts } = split;
  if (remaining === 1) return 'Only one code is left.';
  const ways = `${space.format(guess)} splits them ${count(parts.length, 'way')}`;
  return `${digits(remaining)} codes are left. ${ways}, leaving at most ${digits(parts[0]!.size)}.`;
}

/** The warning for a guess that an earlier row has ruled out; nothing for one that may be right. */
export function warnOfContradiction(
  puzzle: Puzzle,
  clues: readonly Clue[],
  guess: Code,
): string | undefined {
  const misfit = explainMisfit(puzzle, clues, guess);
  return misfit && `${puzzle.space.format(guess)} cannot be the secret: ${misfit}.`;
}
