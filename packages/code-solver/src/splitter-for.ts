import type { Puzzle } from '@paddock/code-games';
import { KernelSplitter } from './kernel/kernel-splitter.ts';
import { PlainSplitter } from './plain-splitter.ts';
import { pathOf } from './limits.ts';
import type { Splitter } from './splitter.ts';

export function splitterFor(puzzle: Puzzle): Splitter {
  return pathOf(puzzle) === 'kernel' ? new KernelSplitter(puzzle) : new PlainSplitter(puzzle);
}
