import type { CodeSpace, GuessingRules } from '@paddock/code-rules';
import { count, digits, hasWebAssembly } from '@paddock/engine';
import type { Strategy } from './strategy.ts';
import { hasShortMarks, isBullsAndCows } from './traits.ts';

/** The most codes that are tried one by one for a single guess. */
export const MOST_LISTED = 500_000;
/** So few codes are worth showing in full. */
export const FEW_CODES = 12;

/**
 * Where replies come from. Bulls and cows have a kernel of their own. Other games have a table, which
 * the kernel fills with `marks`, or else the `rules` do. Without WebAssembly all are `plain`.
 */
export type Path = 'kernel' | 'marks' | 'rules' | 'plain';

type Work = 'guess' | 'tree';

/** What can be listed: for one guess in a second or so, and for a whole tree in minutes. */
const KERNEL_CODES = { guess: MOST_LISTED, tree: 2 ** 21 };
/** A table that has a row for every secret keeps so many pairs of a secret and a guess, in a byte or two each. */
const TABLE_PAIRS = 400_000_000;
const PAIRS: Readonly<Record<Exclude<Path, 'kernel'>, Record<Work, number>>> = {
  marks: { guess: TABLE_PAIRS, tree: 10 * TABLE_PAIRS },
  rules: { guess: 30_000_000, tree: TABLE_PAIRS },
  plain: { guess: 30_000_000, tree: TABLE_PAIRS },
};
export const PLAIN_PAIRS_KEPT = 100_000_000;
const PLAIN_CODES_PROVED = 10_000;
const MOST_CODES_IN_A_ROW = 100_000;

export function pathOf(rules: GuessingRules, strategy?: Strategy): Path {
  return hasWebAssembly() ? quickestPath(rules, strategy) : 'plain';
}

function quickestPath(rules: GuessingRules, strategy?: Strategy): Path {
  // A plugin's measure is called for each guess, which takes as long as the rules' replies do.
  if (strategy?.isCustom) return 'rules';
  if (isBullsAndCows(rules)) return 'kernel';
  return hasShortMarks(rules.feedback, rules.space.length) ? 'marks' : 'rules';
}

function mostListed({ space }: GuessingRules, path: Path, work: Work, strategy?: Strategy): number {
  if (path === 'kernel') return KERNEL_CODES[work];
  // A search asks for the same replies again and again.
  const kept = path === 'plain' && strategy?.search ? PLAIN_PAIRS_KEPT : Infinity;
  return codesWithin(space, Math.min(PAIRS[path][work], kept));
}

/** The most codes that a game may have for the exact search. */
export function mostProved({ space }: GuessingRules): number {
  return hasWebAssembly() ? codesWithin(space, TABLE_PAIRS) : PLAIN_CODES_PROVED;
}

export function canProve(rules: GuessingRules): boolean {
  return rules.space.size <= mostProved(rules);
}

/** Whether a few hundred secrets can be proved, even where the whole game cannot. */
export function canProveParts({ space }: GuessingRules): boolean {
  return hasWebAssembly() && space.size <= MOST_CODES_IN_A_ROW;
}

function codesWithin(space: CodeSpace, pairs: number): number {
  const secrets = space.secrets === space ? Math.sqrt(pairs) : space.secrets.size;
  return Math.min(MOST_LISTED, Math.floor(pairs / secrets));
}

/** Whether every guess can be weighed against every secret, in the time of one move. */
export function canList(rules: GuessingRules, strategy?: Strategy): boolean {
  return rules.space.size <= mostListed(rules, pathOf(rules, strategy), 'guess', strategy);
}

export const SAMPLED =
  'This game is too large to list, so the solver works from a sample of the codes.';

/** Whether the solver picks its guesses from a sample of the codes, as it cannot list them all. */
export function isSampled(rules: GuessingRules): boolean {
  return !rules.space.secrets.isListed && !canList(rules);
}

/** The sentence that refuses a game of more than `most` codes; nothing for a smaller one. */
export function tooLarge(space: CodeSpace, most: number, task: string): string | undefined {
  if (space.size <= most) return undefined;
  return `This game has ${count(space.size, 'code')}, and ${task} takes at most ${digits(most)}.`;
}

/** The same for a game whose codes cannot be listed, with the cause if WebAssembly could have listed them. */
export function tooLargeForTree(rules: GuessingRules, strategy?: Strategy): string | undefined {
  const { space } = rules;
  const task = strategy?.search ? `a whole tree by ${strategy.id}` : 'a whole strategy';
  const mostOn = (path: Path): number => mostListed(rules, path, 'tree', strategy);
  const objection = tooLarge(space, mostOn(pathOf(rules, strategy)), task);
  const cause = ' without WebAssembly, which is turned off here or has no room for its memory.';
  const lacksKernel = space.size <= mostOn(quickestPath(rules, strategy));
  return lacksKernel ? objection?.replace(/\.$/, cause) : objection;
}
