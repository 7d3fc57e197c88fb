// Finds a position's least total by branch and bound. Each call is given a budget, the upper bound
// to beat. A result below the budget is exact; any other is only a lower bound ("floor").
// src/splitter.ts and src/exact/floors.ts define the terms.
import { columns, hasColumn } from '../table/columns';
import { isLate } from '../table/host';
import { KernelPosition, Stage } from '../table/position';
import { scanned } from '../table/scan';
import { areAllAlike, glance, lookAhead, mostParts } from './bounds';
import { Candidates } from './candidates';
import { idealTotal, UNSOLVABLE } from './floors';
import { remember } from './memo';
import { Narrowing } from './narrowing';
import { Parts } from './parts';

const OUT_OF_TIME: i32 = -1;
/** The clock is read after so many guesses, or so many pairs of a secret and a block. */
const GUESSES_A_READING: i32 = 4096;
const PAIRS_A_READING: i64 = 1 << 20;
/** Narrow the table once the search under a position has cost as much as this many scans of it. */
const SCANS_BEFORE_NARROWING: i64 = 4;
const FEW_CANDIDATES: i32 = 8;

/** The working memory of one level of the search. */
class Level {
  readonly candidates: Candidates = new Candidates();
  readonly parts: Parts = new Parts();
  readonly narrowing: Narrowing = new Narrowing();
}

const levels: Level[] = [];
let isStopped: bool = false;
let guessesToReading: i32 = 0;
let nextReading: i64 = 0;

/**
 * @param opening the first guess, or -1 to let the search choose
 * @param isFloor return only a quick lower bound, without searching
 */
export function search(position: KernelPosition, budget: i32, opening: i32, isFloor: bool): i32 {
  isStopped = false;
  let total: i32;
  if (opening >= 0) total = totalWith(position, opening, budget);
  else {
    position.floor = idealTotal(position.size, position.depth, position.branching);
    if (position.size <= 2 || position.floor >= budget) return position.floor;
    glance(position);
    if (position.stage < Stage.Scanned && position.floor < budget) lookAhead(position, budget);
    if (!isFloor && position.stage < Stage.Solved && position.floor < budget)
      solve(position, budget);
    total = position.floor;
  }
  return isStopped ? OUT_OF_TIME : total;
}

/** Searches a scanned position, raising its lower bound to its least total or to the budget. */
function solve(position: KernelPosition, budget: i32): void {
  const best = areAllAlike(position)
    ? idealTotal(position.size, position.depth, 1)
    : tryGuesses(position, budget);
  if (isStopped) return;
  if (best < budget) position.stage = Stage.Solved;
  // Subtracting bounds can leave an unsolvable total below UNSOLVABLE, but no real one is near it.
  position.floor = best > UNSOLVABLE / 2 ? UNSOLVABLE : best;
  remember(position);
}

/**
 * Returns the least total, or the budget if no guess beats it. `hunch` is tried first: it often
 * meets the lower bound, and otherwise its total prunes the list of other guesses.
 */
function tryGuesses(position: KernelPosition, budget: i32): i32 {
  const candidates = levelOf(position).candidates;
  const narrowing = levelOf(position).narrowing;
  const narrowAt = scanned + SCANS_BEFORE_NARROWING * position.size * columns.blocks;
  const hunch = position.hunch;
  let best = hasColumn(hunch) ? min(budget, totalWith(position, hunch, budget)) : budget;
  if (best === position.floor || isStopped) return best;

  // Tightening `branching` takes a scan, and raises the bounds only of parts with more secrets than
  // `branching`. A guess that leaves such a part totals about 2.5 guesses a secret or more, so the
  // scan is skipped when `best` is already below that.
  if (2 * (best - 2 * position.size) >= position.size - 2) position.branching = mostParts(position);
  candidates.list(position, best);
  for (let guess = candidates.next(best); guess >= 0; guess = candidates.next(best)) {
    const isWorthIt = scanned > narrowAt && candidates.count > FEW_CANDIDATES;
    if (isWorthIt && !narrowing.isOpen && Narrowing.suits(position)) narrowing.open(position);
    if (guess !== hunch && hasColumn(guess)) best = min(best, totalWith(position, guess, best));
    if (best === position.floor || isStopped) break;
  }
  if (narrowing.isOpen) narrowing.close(position);
  return best;
}

/** The least total with this first guess. Every part gets a cheap bound before any is searched. */
function totalWith(position: KernelPosition, guess: i32, budget: i32): i32 {
  if (isTimeUp()) return budget;
  const parts = levelOf(position).parts;
  let total = parts.split(position, guess);
  for (let stage = Stage.Sized; stage < Stage.Solved; stage++) {
    for (let place = 0; place < parts.count; place++) {
      if (total >= budget || isStopped) return budget;
      // Searches go from the smallest part up, which leaves the largest the tightest budget.
      const part = parts.list[stage === Stage.Scanned ? parts.count - 1 - place : place];
      if (part.stage !== stage) continue;
      total -= part.floor;
      if (stage === Stage.Sized) glance(part);
      else if (stage === Stage.Glanced) lookAhead(part, budget - total);
      else solve(part, budget - total);
      total += part.floor;
    }
  }
  return total;
}

function levelOf(position: KernelPosition): Level {
  while (levels.length <= position.level) levels.push(new Level());
  return levels[position.level];
}

function isTimeUp(): bool {
  if (--guessesToReading > 0 && scanned < nextReading) return isStopped;
  guessesToReading = GUESSES_A_READING;
  nextReading = scanned + PAIRS_A_READING;
  return (isStopped = isStopped || isLate());
}
