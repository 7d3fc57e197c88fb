import type { Code, Feedback } from '@paddock/code-rules';
import { MarkColumns } from '../mark-columns.ts';
import { hasShortMarks } from '../traits.ts';
import type { Candidate } from './candidates.ts';

/**
 * The candidates that one reply would leave. If the maker may lie, a candidate is in several parts.
 */
export interface WeightedPart {
  readonly isWin: boolean;
  count: number;
  /**
   * The relative chance of this reply. Each candidate's weight is shared among its possible
   * replies.
   */
  weight: number;
  heaviest: number;
  /** The sum of w·log₂w over those shares. */
  weightedLogs: number;
}

/** The candidates that allow the maker the same set of replies, and the parts for those replies. */
interface Group extends WeightedPart {
  readonly targets: readonly WeightedPart[];
}

interface Marks {
  readonly columns: MarkColumns;
  /** Each candidate's reply to the current guess. */
  readonly replies: Uint16Array;
  readonly byNumber: (WeightedPart | undefined)[];
}

const EMPTY = { count: 0, weight: 0, heaviest: 0, weightedLogs: 0 };

/** The entropy of a part, in bits. */
export function bitsLeftIn({ count, weight, weightedLogs }: WeightedPart): number {
  return count === 1 ? 0 : Math.max(0, Math.log2(weight) - weightedLogs / weight);
}

/** Divides one board's candidates by the replies that a guess would get. */
export class Divider {
  private readonly logs: readonly number[];
  /** Parts and groups are made as they occur, and used again for every guess. */
  private readonly byReply = new Map<string, WeightedPart>();
  private readonly byChoice = new WeakMap<readonly string[], Group>();
  private parts: WeightedPart[] = [];
  /** For marks, the rules are asked only the first time that each reply's number occurs. */
  private readonly marks: Marks | undefined;

  constructor(
    private readonly feedback: Feedback,
    private readonly candidates: readonly Candidate[],
  ) {
    this.logs = candidates.map(({ weight }) => weight * Math.log2(weight));
    const codes = candidates.map(({ code }) => code);
    if (!codes[0] || !hasShortMarks(feedback, codes[0].length)) return;
    const columns = new MarkColumns(codes);
    const byNumber = Array<undefined>(columns.replies).fill(undefined);
    this.marks = { columns, replies: new Uint16Array(codes.length), byNumber };
  }

  /** The parts are valid only until the next call. */
  divide(guess: Code): readonly WeightedPart[] {
    const { feedback, candidates, logs, marks } = this;
    marks?.columns.answer(guess, marks.replies);
    this.parts.forEach(clear);
    const met: WeightedPart[] = [];
    for (let place = 0; place < candidates.length; place++) {
      const { code, weight } = candidates[place]!;
      const part = marks
        ? (marks.byNumber[marks.replies[place]!] ??= this.ask(code, guess))
        : this.ask(code, guess);
      if (part.count++ === 0) met.push(part);
      part.weight += weight;
      part.weightedLogs += logs[place]!;
      if (weight > part.heaviest) part.heaviest = weight;
    }
    return (this.parts = feedback.possibleReplies ? shareOut(met as Group[]) : met);
  }

  private ask(secret: Code, guess: Code): WeightedPart {
    const { feedback } = this;
    return feedback.possibleReplies
      ? this.groupOf(feedback.possibleReplies(secret, guess))
      : this.partOf(feedback.reply(secret, guess));
  }

  private partOf(reply: string): WeightedPart {
    const known = this.byReply.get(reply);
    if (known) return known;
    const part = { isWin: reply === this.feedback.win, ...EMPTY };
    this.byReply.set(reply, part);
    return part;
  }

  private groupOf(replies: readonly string[]): Group {
    const known = this.byChoice.get(replies);
    if (known) return known;
    const group = { isWin: false, ...EMPTY, targets: replies.map((reply) => this.partOf(reply)) };
    this.byChoice.set(replies, group);
    return group;
  }
}

function shareOut(groups: readonly Group[]): WeightedPart[] {
  const parts: WeightedPart[] = [];
  for (const group of groups) {
    const ways = group.targets.length;
    const [weight, heaviest] = [group.weight / ways, group.heaviest / ways];
    const weightedLogs = group.weightedLogs / ways - weight * Math.log2(ways);
    for (const part of group.targets) {
      if (part.count === 0) parts.push(part);
      part.count += group.count;
      part.weight += weight;
      part.weightedLogs += weightedLogs;
      if (heaviest > part.heaviest) part.heaviest = heaviest;
    }
    clear(group);
  }
  return parts;
}

function clear(part: WeightedPart): void {
  part.count = part.weight = part.heaviest = part.weightedLogs = 0;
}
