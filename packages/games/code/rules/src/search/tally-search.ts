import type { Random } from '@paddock/engine';
import type { Budget } from './budget.ts';
import type { Range } from './range.ts';

/** A claim that is true or false. Claims come in pairs: an even number, and its denial after it. */
export type Claim = number;

export function not(claim: Claim): Claim {
  return claim ^ 1;
}

/** Of these claims, from `least` to `most` are true. */
export interface Tally extends Range {
  readonly claims: readonly Claim[];
}

interface Counter extends Tally {
  held: number;
  open: number;
  /** How often it has been the one that failed. Such tallies are best settled first. */
  failures: number;
}

const OPEN = 0;
const TRUE = 1;
const FALSE = 2;

/** Finds the ways to satisfy a set of tallies, by backtracking and drawing every forced conclusion. */
export class TallySearch {
  private readonly truth: Uint8Array;
  private readonly countersOf: Counter[][];
  private readonly stages: Counter[][];
  private readonly all: Counter[];
  private readonly trail: Claim[] = [];

  /**
   * @param stages tallies to branch on; each stage is satisfied before the next is begun, and
   * together they must settle every claim
   * @param links tallies that only pass conclusions on
   */
  constructor(
    claims: number,
    stages: readonly (readonly Tally[])[],
    links: readonly Tally[],
    private readonly budget: Budget,
    private readonly random?: Random,
  ) {
    this.truth = new Uint8Array(claims);
    this.countersOf = Array.from({ length: claims }, () => []);
    this.stages = stages.map((stage) => stage.map((tally) => this.count(tally)));
    this.all = [...this.stages.flat(), ...links.map((tally) => this.count(tally))];
  }

  holds(claim: Claim): boolean {
    return this.truth[claim] === TRUE;
  }

  /** Pauses at each solution, which `holds` then describes. */
  *solutions(): Generator<void> {
    if (!this.all.every((counter) => this.enforce(counter)) || !this.propagate(0)) return;
    const choices: number[] = [];
    while (!this.budget.isSpent) {
      const claim = this.choose();
      if (claim === undefined) yield;
      else {
        choices.push(this.trail.length);
        if (this.assume(claim)) continue;
      }
      if (!this.backtrack(choices)) return;
    }
  }

  private count({ claims, least, most }: Tally): Counter {
    const counter = { claims, least, most, held: 0, open: claims.length, failures: 0 };
    for (const claim of claims) this.countersOf[claim]!.push(counter);
    this.budget.spend(claims.length);
    return counter;
  }

  /** Denies the latest choice that can be denied. `choices` holds their places on the trail. */
  private backtrack(choices: number[]): boolean {
    for (let mark = choices.pop(); mark !== undefined; mark = choices.pop()) {
      const chosen = this.trail[mark]!;
      while (this.trail.length > mark) this.retract(this.trail.pop()!);
      if (this.assume(not(chosen))) return true;
    }
    return false;
  }

  private choose(): Claim | undefined {
    for (const stage of this.stages) {
      let tightest: Counter | undefined;
      let leastSlack = Infinity;
      for (const counter of stage) {
        const needed = counter.least - counter.held;
        if (needed <= 0) continue;
        const slack =
          (counter.open * Math.min(needed, counter.open - needed)) / (1 + counter.failures);
        if (slack < leastSlack) [tightest, leastSlack] = [counter, slack];
      }
      if (!tightest) continue;
      const open = tightest.claims.filter((claim) => this.truth[claim] === OPEN);
      return this.random ? this.random.pick(open) : open[0];
    }
    return undefined;
  }

  private assume(claim: Claim): boolean {
    const mark = this.trail.length;
    this.assert(claim);
    return this.propagate(mark);
  }

  private propagate(mark: number): boolean {
    let isSound = true;
    for (let at = mark; isSound && at < this.trail.length; at++) {
      const claim = this.trail[at]!;
      for (const counter of this.countersOf[claim]!) isSound &&= this.enforce(counter);
      for (const counter of this.countersOf[not(claim)]!) isSound &&= this.enforce(counter);
    }
    this.budget.spend(this.trail.length - mark);
    return isSound;
  }

  /** Settles a tally's open claims if it leaves them no choice. False if it is broken. */
  private enforce(counter: Counter): boolean {
    const { held, open, least, most } = counter;
    if (held > most || held + open < least) {
      counter.failures++;
      return false;
    }
    if (open === 0 || (held < most && held + open > least)) return true;
    for (const claim of counter.claims) {
      if (this.truth[claim] === OPEN) this.assert(held === most ? not(claim) : claim);
    }
    return true;
  }

  private assert(claim: Claim): void {
    this.trail.push(claim);
    this.truth[claim] = TRUE;
    this.truth[not(claim)] = FALSE;
    for (const counter of this.countersOf[claim]!) {
      counter.held++;
      counter.open--;
    }
    for (const counter of this.countersOf[not(claim)]!) counter.open--;
  }

  private retract(claim: Claim): void {
    this.truth[claim] = this.truth[not(claim)] = OPEN;
    for (const counter of this.countersOf[claim]!) {
      counter.held--;
      counter.open++;
    }
    for (const counter of this.countersOf[not(claim)]!) counter.open++;
  }
}
