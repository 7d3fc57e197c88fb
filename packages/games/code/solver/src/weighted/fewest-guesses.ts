import { repliesTo, type Clue, type Code, type GuessingRules } from '@paddock/code-rules';
import { OutOfTime } from '../deadline.ts';
import { isLegal, limitsGuesses } from '../legal.ts';
import { TIE } from '../measure.ts';
import type { Candidate } from './candidates.ts';

/** The candidates of all the boards that are not solved, one bit for each. */
type CandidateSet = number;

/** What one guess does to the candidates at the start. */
interface Division {
  readonly guess: Code;
  /** For each board, the candidates that each reply would leave. */
  readonly parts: readonly (readonly (readonly [reply: string, left: CandidateSet])[])[];
  /** For each candidate, the chance of any one of its replies. */
  readonly shares: readonly number[];
}

interface Outcome {
  readonly left: CandidateSet;
  readonly chance: number;
  /** The last board's reply. Only rules that limit guesses read it, and those have one board. */
  readonly reply: string;
}

/** By complications: none; either lies or several boards, which multiply the outcomes; both. */
const MOST_CANDIDATES = [30, 12, 5];

/**
 * Finds the fewest expected guesses for a few weighted candidates, by branch and bound. It
 * simplifies in one way: a reply only rules candidates out. It does not reweight the others by how
 * many lies each could have told.
 */
export class FewestGuesses {
  private readonly candidates: readonly Candidate[];
  private readonly boards: readonly CandidateSet[];
  /** The codes that could solve several boards at once. */
  private readonly shared: CandidateSet;
  private readonly known = new Map<CandidateSet, number>();

  static takes({ feedback }: GuessingRules, boards: readonly (readonly Candidate[])[]): boolean {
    const complications = Number(boards.length > 1) + Number(Boolean(feedback.possibleReplies));
    const all = boards.reduce((sum, { length }) => sum + length, 0);
    return all <= MOST_CANDIDATES[complications]!;
  }

  constructor(
    private readonly rules: GuessingRules,
    boards: readonly (readonly Candidate[])[],
    private readonly deadline: number,
  ) {
    this.candidates = boards.flat();
    const texts = this.candidates.map(({ code }) => code.join());
    this.shared = texts.reduce(
      (set, text, place) =>
        texts.indexOf(text) === texts.lastIndexOf(text) ? set : set | (1 << place),
      0,
    );
    let first = 0;
    this.boards = boards.map(({ length }) => (2 ** length - 1) << ((first += length) - length));
  }

  /**
   * The best legal guess, and how many guesses `played` loses against it; undefined if out of time.
   */
  compare(legal: readonly Code[], played: Code): { guess: Code; givenAway: number } | undefined {
    const all = this.boards.reduce((a, b) => a | b);
    try {
      const divisions = this.distinct(
        all,
        legal.map((guess) => this.divide(guess)),
      );
      const best = this.best(all, divisions);
      const own = this.outcomes(all, this.divide(played)).reduce(
        (sum, { left, chance, reply }) =>
          sum + chance * this.value(left, this.after({ guess: played, reply }, divisions)),
        1,
      );
      const givenAway = own - best.guesses;
      return givenAway > TIE ? { guess: best.guess, givenAway } : { guess: played, givenAway: 0 };
    } catch (thrown) {
      if (thrown instanceof OutOfTime) return undefined;
      throw thrown;
    }
  }

  private value(set: CandidateSet, divisions: readonly Division[]): number {
    const isOneBoard = this.boards.some((board) => (set & board) === set);
    if (isOneBoard && this.weightsIn(set).length <= 2) return this.floor(set);
    const guesses = this.known.get(set) ?? this.best(set, this.distinct(set, divisions)).guesses;
    // If rules limit the guesses, the value depends on the path to the set, and cannot be cached.
    if (!limitsGuesses(this.rules)) this.known.set(set, guesses);
    return guesses;
  }

  private best(
    set: CandidateSet,
    divisions: readonly Division[],
  ): { guess: Code; guesses: number } {
    const options = divisions.flatMap((division) => {
      // A reply that rules nothing out leads back here, so it only scales the cost of the others.
      const outcomes = this.outcomes(set, division).filter(({ left }) => left !== set);
      const progress = outcomes.reduce((sum, { chance }) => sum + chance, 0);
      const floor = outcomes.reduce((sum, { left, chance }) => sum + chance * this.floor(left), 1);
      return progress > 0
        ? [{ guess: division.guess, outcomes, progress, floor: floor / progress }]
        : [];
    });
    let best = { guess: options[0]!.guess, guesses: Infinity };
    for (const { guess, outcomes, progress, floor } of options.toSorted(
      (a, b) => a.floor - b.floor,
    )) {
      let guesses = floor;
      for (const { left, chance, reply } of outcomes) {
        if (guesses >= best.guesses - TIE) break;
        const value = this.value(left, this.after({ guess, reply }, divisions));
        guesses += (chance * (value - this.floor(left))) / progress;
      }
      if (guesses < best.guesses - TIE) best = { guess, guesses };
    }
    return best;
  }

  /**
   * A lower bound on the expected guesses: one for each board, and one more if the next guess
   * misses. If one code may solve several boards, only the hardest board is counted.
   */
  private floor(set: CandidateSet): number {
    let [open, surest, leastSure] = [0, 0, 1];
    for (const board of this.boards) {
      const weights = this.weightsIn(set & board);
      if (weights.length === 0) continue;
      const chance = Math.max(...weights) / sumOf(weights);
      [open, surest, leastSure] = [open + 1, Math.max(surest, chance), Math.min(leastSure, chance)];
    }
    if (open === 0) return 0;
    return set & this.shared ? 2 - leastSure : open + 1 - surest;
  }

  private outcomes(set: CandidateSet, { parts, shares }: Division): Outcome[] {
    if (Date.now() > this.deadline) throw new OutOfTime();
    let outcomes: Outcome[] = [{ left: 0, chance: 1, reply: '' }];
    for (const [place, board] of this.boards.entries()) {
      if ((set & board) === 0) continue;
      const total = sumOf(this.weightsIn(set & board));
      const before = outcomes;
      outcomes = parts[place]!.flatMap(([reply, part]) => {
        if ((set & part) === 0) return [];
        const share = sumOf(this.weightsIn(set & part, shares)) / total;
        const rest = reply === this.rules.feedback.win ? 0 : set & part;
        return before.map(({ left, chance }) => ({
          left: left | rest,
          chance: chance * share,
          reply,
        }));
      });
    }
    return outcomes;
  }

  private divide(guess: Code): Division {
    const parts = this.boards.map(() => new Map<string, CandidateSet>());
    const shares = this.candidates.map(({ code }, place) => {
      const byReply = parts[this.boards.findIndex((board) => board & (1 << place))]!;
      const replies = repliesTo(this.rules.feedback, code, guess);
      for (const reply of replies) byReply.set(reply, (byReply.get(reply) ?? 0) | (1 << place));
      return 1 / replies.length;
    });
    return { guess, parts: parts.map((byReply) => [...byReply]), shares };
  }

  /**
   * Keeps one of each group of guesses that divide the set alike. If rules limit the guesses it
   * keeps all, as they may differ in what they allow later.
   */
  private distinct(set: CandidateSet, divisions: readonly Division[]): readonly Division[] {
    const { rules } = this;
    if (limitsGuesses(rules)) return divisions;
    const firsts = new Map<string, Division>();
    for (const division of divisions) {
      const key = division.parts
        .flat()
        .map(([reply, part]) => (reply === rules.feedback.win ? -(set & part) : set & part))
        .filter((part) => part !== 0)
        .toSorted((a, b) => a - b)
        .join();
      if (!firsts.has(key)) firsts.set(key, division);
    }
    return [...firsts.values()];
  }

  private after(clue: Clue, divisions: readonly Division[]): readonly Division[] {
    if (!limitsGuesses(this.rules)) return divisions;
    return divisions.filter(({ guess }) => isLegal(this.rules, [clue], guess));
  }

  private weightsIn(set: CandidateSet, shares?: readonly number[]): number[] {
    const weights: number[] = [];
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const place = 31 - Math.clz32(rest & -rest);
      weights.push(this.candidates[place]!.weight * (shares?.[place] ?? 1));
    }
    return weights;
  }
}

function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0);
}
