import type { CodeSpace, Puzzle } from '@paddock/code-games';
import { count, digits, hasWebAssembly } from '@paddock/engine';
import type { Strategy } from './strategy.ts';
import { isSymmetric } from './traits.ts';

/** The most codes that are tried one by one for a single guess. */
export const MOST_LISTED = 500_000;
/** So few codes are worth showing in full. */
export const FEW_CODES = 12;

/** What can be listed: for one guess in a second or so, and for a whole tree in minutes. */
const KERNEL_CODES = { guess: MOST_LISTED, tree: 2 ** 21 };
/** The plain path asks for the reply of each pair of a secret and a guess, and keeps this many. */
export const MOST_PAIRS_KEPT = 100_000_000;
const PLAIN_PAIRS = { guess: 30_000_000, tree: 400_000_000 };
const PLAIN_CODES_PROVED = 10_000;

type Work = 'guess' | 'tree';

/** Bulls and cows have a kernel of their own, and other games a table. Both need WebAssembly. */
export function pathOf(puzzle: Puzzle, strategy?: Strategy): 'kernel' | 'table' | 'plain' {
  if (!hasWebAssembly()) return 'plain';
  return suitsKernel(puzzle, strategy) ? 'kernel' : 'table';
}

function suitsKernel(puzzle: Puzzle, strategy?: Strategy): boolean {
  return isSymmetric(puzzle) && !strategy?.isCustom;
}

function mostListed(puzzle: Puzzle, work: Work, strategy?: Strategy): number {
  if (pathOf(puzzle, strategy) === 'kernel') return KERNEL_CODES[work];
  const { space } = puzzle;
  // A search asks for the same replies again and again.
  const pairs = Math.min(
    PLAIN_PAIRS[work],
    strategy?.search && !hasWebAssembly() ? MOST_PAIRS_KEPT : Infinity,
  );
  return codesWithin(space, pairs);
}

/** The most codes that a game may have for the exact search, which keeps the reply of every pair. */
export function mostProved({ space }: Puzzle): number {
  return hasWebAssembly() ? codesWithin(space, PLAIN_PAIRS.tree) : PLAIN_CODES_PROVED;
}

export function canProve(puzzle: Puzzle): boolean {
  return puzzle.space.size <= mostProved(puzzle);
}

function codesWithin(space: CodeSpace, pairs: number): number {
  const secrets = space.secrets === space ? Math.sqrt(pairs) : space.secrets.size;
  return Math.min(MOST_LISTED, Math.floor(pairs / secrets));
}

/** Whether every guess can be weighed against every secret, in the time of one move. */
export function canList(puzzle: Puzzle, strategy?: Strategy): boolean {
  return puzzle.space.size <= mostListed(puzzle, 'guess', strategy);
}

export const SAMPLED =
  'This game is too large to list, so the solver works from a sample of the codes.';

/** Whether the solver picks its guesses from a sample of the codes, as it cannot list them all. */
export function isSampled(puzzle: Puzzle): boolean {
  return !puzzle.space.secrets.isListed && !canList(puzzle);
}

/** The sentence that refuses a game of more than `most` codes; nothing for a smaller one. */
export function tooLarge(space: CodeSpace, most: number, task: string): string | undefined {
  if (space.size <= most) return undefined;
  return `This game has ${count(space.size, 'code')}, and ${task} takes at most ${digits(most)}.`;
}

/** The same for a game whose codes cannot be listed, with the cause if the kernel could have listed them. */
export function tooLargeForTree(puzzle: Puzzle, strategy?: Strategy): string | undefined {
  const { space } = puzzle;
  const task = strategy?.search ? `a whole tree by ${strategy.id}` : 'a whole strategy';
  const lacksKernel =
    suitsKernel(puzzle, strategy) && space.size <= KERNEL_CODES.tree && !hasWebAssembly();
  const objection = tooLarge(space, mostListed(puzzle, 'tree', strategy), task);
  const cause = ' without WebAssembly, which is turned off here or has no room for its memory.';
  return lacksKernel ? objection?.replace(/\.$/, cause) : objection;
}
