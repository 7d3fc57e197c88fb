// Finds the cheapest guesses. It prunes whole families by their lower bound, then blocks of 16
// guesses, then single guesses.
import { LANES, length } from '../common/game';
import { bonus, evenSplit } from '../common/measure';
import { limitFor, offer, PROBE } from '../common/shortlist';
import { loadBlock, unloadFamily } from './bulls';
import {
  blockAt,
  familyCount,
  familyOf,
  filledLanes,
  firstBlock,
  firstOf,
  numbers,
  spellingOf,
  symbolsOf,
} from './families';
import { aimAtFamilies, MOST_SCREENED, screenFamilies } from './family-screen';
import { fillGroups, groupCount, order, sizeGroups, sizes, tabulateFloors } from './groups';
import { forgetScale, screen } from './screen';
import { secretCount } from './secrets';
import { isNeeded, neededLanes } from './symmetry';
import { costs, weigh } from './weigh';

/** A larger group has parts too large for the table of weights in screen.ts. */
const LARGEST_SCREENED: i32 = 100;

/** By code number. */
let isSecret = new StaticArray<bool>(0);
/** By family. */
let holdsSecret = new StaticArray<bool>(0);

export function reserveRanking(codeCount: i32): void {
  isSecret = new StaticArray<bool>(codeCount);
  holdsSecret = new StaticArray<bool>(familyCount);
}

export function rankGuesses(secrets: StaticArray<i32>, hard: bool): void {
  forgetScale();
  tabulateFloors();
  for (let at = 0; at < secretCount; at++) isSecret[secrets[at]] = true;
  // The secrets' own families go first: they win ties, and often end the search.
  for (let at = 0; at < secretCount; at++) {
    const family = familyOf[secrets[at]];
    if (holdsSecret[family]) continue;
    holdsSecret[family] = true;
    rankFamily(family, 0, hard);
  }
  if (!hard) rankOtherFamilies(secrets);
  for (let at = 0; at < secretCount; at++) {
    isSecret[secrets[at]] = holdsSecret[familyOf[secrets[at]]] = false;
  }
}

function rankOtherFamilies(secrets: StaticArray<i32>): void {
  // A probe can get any pair of bulls and cows but two: the win, and the impossible "all bulls but
  // one, and one cow". An even split over the rest is a lower bound for every probe.
  const floor = evenSplit(secretCount, max(1, ((length + 1) * (length + 2)) / 2 - 2));
  let isAimed = false;
  for (let first = 0; first < familyCount; first += LANES) {
    const limit = limitFor(PROBE + firstOf(first));
    if (floor > limit) break;
    let families = 0;
    for (let lane = 0; lane < min(LANES, familyCount - first); lane++)
      families |=
        i32(!holdsSecret[first + lane] && inline.always(isNeeded(symbolsOf[first + lane]))) << lane;
    if (popcnt(families) > 1 && secretCount <= MOST_SCREENED && isFinite(limit)) {
      if (!isAimed) aimAtFamilies(secrets, limit);
      isAimed = true;
      families &= screenFamilies(first, limit);
    }
    for (; families !== 0; families &= families - 1)
      rankFamily(first + ctz(families), PROBE, false);
  }
}

/** @param keyBase `PROBE` if none of the family's guesses can be the secret */
function rankFamily(family: i32, keyBase: i32, hard: bool): void {
  const symbols = symbolsOf[family];
  if (!inline.always(isNeeded(symbols))) return;
  const floor = sizeGroups(spellingOf(firstOf(family)));
  if (floor > limitFor(keyBase + firstOf(family)) + (keyBase === PROBE ? 0 : bonus)) return;
  fillGroups();
  const isSmall = groupCount > 0 && sizes[order[0]] <= LARGEST_SCREENED;
  for (let block = firstBlock[family]; block < firstBlock[family + 1]; block++) {
    const possible = keyBase === PROBE ? 0 : possibleLanes(block);
    const first = numbers[block * LANES];
    const limit = possible === 0 ? limitFor(PROBE + first) : limitFor(first) + bonus;
    let lanes = neededLanes(blockAt(block), filledLanes[block]) & (hard ? possible : -1);
    if (floor > limit || lanes === 0) continue;
    loadBlock(blockAt(block), symbols);
    if (isSmall && isFinite(limit)) lanes = screen(lanes, limit);
    if (lanes !== 0) offerLanes(block, weigh(lanes, limit), possible);
  }
  unloadFamily(symbols);
}

function possibleLanes(block: i32): i32 {
  let lanes = 0;
  for (let lane = 0; lane < LANES; lane++)
    lanes |= i32(isSecret[numbers[block * LANES + lane]]) << lane;
  return lanes & filledLanes[block];
}

function offerLanes(block: i32, lanes: i32, possible: i32): void {
  for (let left = lanes; left !== 0; left &= left - 1) {
    const lane = ctz(left);
    const number = numbers[block * LANES + lane];
    if ((possible >> lane) & 1) offer(costs[lane] - bonus, number);
    else offer(costs[lane], PROBE + number);
  }
}
