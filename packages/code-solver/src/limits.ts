import { BullsAndCows, type CodeSpace, type Puzzle } from '@paddock/code-games';
import { count, digits, hasWebAssembly } from '@paddock/engine';
import type { Strategy } from './strategy.ts';

/** What can be listed: for one guess in a second or so, and for a whole tree in minutes. */
const KERNEL_CODES = { guess: 500_000, tree: 2 ** 21 };
/** The plain path keeps a reply for each pair of a secret and a guess. */
const PLAIN_PAIRS = { guess: 30_000_000, tree: 100_000_000 };

type Work = 'guess' | 'tree';

/** Only bulls and cows run on the kernel, and only where there is WebAssembly. */
export function pathOf(puzzle: Puzzle, strategy?: Strategy): 'kernel' | 'plain' {
  return suitsKernel(puzzle, strategy) && hasWebAssembly() ? 'kernel' : 'plain';
}

function suitsKernel({ feedback }: Puzzle, strategy?: Strategy): boolean {
  return feedback instanceof BullsAndCows && !strategy?.isCustom;
}

function mostListed(puzzle: Puzzle, work: Work, strategy?: Strategy): number {
  if (pathOf(puzzle, strategy) === 'kernel') return KERNEL_CODES[work];
  const { space } = puzzle;
  const secrets = space.secrets === space ? Math.sqrt(PLAIN_PAIRS[work]) : space.secrets.size;
  return Math.min(KERNEL_CODES.guess, Math.floor(PLAIN_PAIRS[work] / secrets));
}

export const SAMPLED =
  'This game is too large to list, so the solver works from a sample of the codes.';

/** Whether the solver picks its guesses from a sample of the codes, as it cannot list them all. */
export function isSampled(puzzle: Puzzle): boolean {
  return puzzle.space.size > mostListed(puzzle, 'guess');
}

/** The sentence that refuses a game of more than `most` codes; nothing for a smaller one. */
export function tooLarge(space: CodeSpace, most: number, task: string): string | undefined {
  if (space.size <= most) return undefined;
  return `This game has ${count(space.size, 'code')}, and ${task} takes at most ${digits(most)}.`;
}

/** The same for a game whose codes cannot be listed, with the cause if the kernel could have listed them. */
export function tooLargeToList(
  puzzle: Puzzle,
  work: Work,
  task: string,
  strategy?: Strategy,
): string | undefined {
  const { space } = puzzle;
  const lacksKernel =
    suitsKernel(puzzle, strategy) && space.size <= KERNEL_CODES[work] && !hasWebAssembly();
  const objection = tooLarge(space, mostListed(puzzle, work, strategy), task);
  const cause = ' without WebAssembly, which is turned off here or has no room for its memory.';
  return lacksKernel ? objection?.replace(/\.$/, cause) : objection;
}
