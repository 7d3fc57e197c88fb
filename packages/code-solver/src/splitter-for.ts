import type { Puzzle } from '@paddock/code-games';
import { KernelSplitter } from './kernel/kernel-splitter.ts';
import { PlainSplitter } from './plain-splitter.ts';
import { pathOf } from './limits.ts';
import type { Splitter } from './splitter.ts';
import type { Strategy } from './strategy.ts';

export function splitterFor(puzzle: Puzzle, strategy?: Strategy): Splitter {
  return pathOf(puzzle, strategy) === 'kernel'
    ? new KernelSplitter(puzzle)
    : new PlainSplitter(puzzle);
}
