import type { GuessingRules } from '@paddock/code-rules';
import { PlainProver } from './exact/plain-prover.ts';
import type { Prover } from './exact/prover.ts';
import { KernelSplitter } from './kernel/kernel-splitter.ts';
import { pathOf } from './limits.ts';
import { PlainSplitter } from './plain-splitter.ts';
import type { Splitter } from './splitter.ts';
import type { Strategy } from './strategy.ts';
import { ReplyTable } from './table/reply-table.ts';
import { TableSplitter } from './table/table-splitter.ts';

const SPLITTERS = {
  kernel: KernelSplitter,
  marks: TableSplitter,
  rules: TableSplitter,
  plain: PlainSplitter,
};

export function splitterFor(rules: GuessingRules, strategy?: Strategy): Splitter {
  return new SPLITTERS[pathOf(rules, strategy)](rules);
}

/** The exact search runs on the table for every game, and shares the splitter's if it has one. */
export function proverFor(splitter: Splitter, memoBytes: number): Prover {
  if (splitter instanceof TableSplitter) return splitter.table.limitMemo(memoBytes);
  if (splitter instanceof KernelSplitter)
    return new ReplyTable(splitter.rules).limitMemo(memoBytes);
  return new PlainProver(splitter, memoBytes);
}
