import { BullsAndCows, type Puzzle } from '@paddock/code-games';
import { count, digits } from '@paddock/engine';
import { KernelSplitter } from './kernel/kernel-splitter.ts';
import { PlainSplitter } from './plain-splitter.ts';
import type { Splitter } from './splitter.ts';

/** The most codes that are listed: for one guess in about a second, and for a whole tree in minutes. */
const MOST_CODES = {
  kernel: { guess: 500_000, tree: 2 ** 21 },
  plain: { guess: 3_000, tree: 10_000 },
};

type Work = 'guess' | 'tree';

export function hasKernel({ feedback }: Puzzle): boolean {
  return feedback instanceof BullsAndCows;
}

export function mostListed(puzzle: Puzzle, work: Work): number {
  return MOST_CODES[hasKernel(puzzle) ? 'kernel' : 'plain'][work];
}

export const SAMPLED =
  'This game is too large to list, so the solver works from a sample of the codes.';

/** Whether the solver picks its guesses from a sample of the codes, as it cannot list them all. */
export function isSampled(puzzle: Puzzle): boolean {
  return puzzle.space.size > mostListed(puzzle, 'guess');
}

export function splitterFor(puzzle: Puzzle): Splitter {
  return hasKernel(puzzle) ? new KernelSplitter(puzzle) : new PlainSplitter(puzzle);
}

/** The sentence that refuses a game of more than `most` codes; nothing for a smaller one. */
export function tooLarge({ space }: Puzzle, most: number, task: string): string | undefined {
  if (space.size <= most) return undefined;
  return `This game has ${count(space.size, 'code')}, and ${task} takes at most ${digits(most)}.`;
}
