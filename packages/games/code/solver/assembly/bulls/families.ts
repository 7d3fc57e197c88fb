// A family is the guesses that are anagrams of each other. All of them share the same number of
// symbols with a secret, so within a family only the bulls are left to count. A family's guesses
// lie in blocks of 16, in the alphabet's order, with one vector for each place.
import {
  addressOf,
  bit,
  LANES,
  length,
  MAX_LENGTH,
  repeats,
  symbolCount,
  vectorsFor,
} from '../common/game';

export let familyCount: i32 = 0;
/** By family: its first block. There is one extra entry, so a family ends where the next begins. */
export let firstBlock = new StaticArray<i32>(0);
/** The symbols that a family uses, a bit for each. */
export let symbolsOf = new StaticArray<u64>(0);
/** By code number: the code's family. */
export let familyOf = new StaticArray<i32>(0);
/** The code number in each lane of each block. */
export let numbers = new StaticArray<i32>(0);
/** The lanes of a block that hold a guess, a bit for each. */
export let filledLanes = new StaticArray<i32>(0);

let columns = new StaticArray<u8>(0);
let spellings = new StaticArray<u8>(0);
const code = new StaticArray<u8>(MAX_LENGTH);

/** The address of a block's first vector. */
export function blockAt(block: i32): usize {
  return addressOf(columns) + block * length * LANES;
}

/** The address of a code's symbols. */
export function spellingOf(number: i32): usize {
  return addressOf(spellings) + number * length;
}

/** A family's first guess, whose symbols are sorted. */
export function firstOf(family: i32): i32 {
  return numbers[firstBlock[family] * LANES];
}

export function listFamilies(codeCount: i32): void {
  familyCount = choose(repeats ? symbolCount + length - 1 : symbolCount, length);
  const mostBlocks = vectorsFor(codeCount) + familyCount;
  firstBlock = new StaticArray<i32>(familyCount + 1);
  symbolsOf = new StaticArray<u64>(familyCount);
  familyOf = new StaticArray<i32>(codeCount);
  numbers = new StaticArray<i32>(mostBlocks * LANES);
  filledLanes = new StaticArray<i32>(mostBlocks);
  columns = new StaticArray<u8>(mostBlocks * length * LANES);
  spellings = new StaticArray<u8>(codeCount * length);

  fillFrom(0, 0);
  for (let family = 0; family < familyCount; family++) {
    let slot = firstBlock[family] * LANES;
    do enter(family, slot++);
    while (nextAnagram());
    firstBlock[family + 1] = vectorsFor(slot);
    for (let place = 0; place < length; place++) symbolsOf[family] |= bit(code[place]);
    nextFamily();
  }
}

function enter(family: i32, slot: i32): void {
  const number = numberOfCode();
  const block = slot / LANES;
  const lane = slot % LANES;
  familyOf[number] = family;
  numbers[slot] = number;
  filledLanes[block] |= 1 << lane;
  for (let place = 0; place < length; place++) {
    store<u8>(blockAt(block) + place * LANES + lane, code[place]);
    store<u8>(spellingOf(number) + place, code[place]);
  }
}

function numberOfCode(): i32 {
  let number = 0;
  let taken: u64 = 0;
  for (let place = 0; place < length; place++) {
    const symbol = i32(code[place]);
    number =
      number * (symbolCount - i32(popcnt(taken))) + symbol - i32(popcnt(taken & (bit(symbol) - 1)));
    if (!repeats) taken |= bit(symbol);
  }
  return number;
}

/**
 * Steps `code` to its next permutation. After the last, it sorts `code` again and returns false.
 */
function nextAnagram(): bool {
  let pivot = length - 2;
  while (pivot >= 0 && code[pivot] >= code[pivot + 1]) pivot--;
  if (pivot >= 0) {
    let larger = length - 1;
    while (code[larger] <= code[pivot]) larger--;
    swap(pivot, larger);
  }
  for (let left = pivot + 1, right = length - 1; left < right; left++, right--) swap(left, right);
  return pivot >= 0;
}

function nextFamily(): void {
  let place = length - 1;
  while (place > 0 && i32(code[place]) === symbolCount - (repeats ? 1 : length - place)) place--;
  fillFrom(place, code[place] + 1);
}

/** Fills `code` from place `first` with the lowest sorted run that starts with `symbol`. */
function fillFrom(first: i32, symbol: i32): void {
  for (let place = first; place < length; place++)
    code[place] = u8(repeats ? symbol : symbol + place - first);
}

function swap(one: i32, other: i32): void {
  const symbol = code[one];
  code[one] = code[other];
  code[other] = symbol;
}

function choose(from: i32, taken: i32): i32 {
  let ways: i64 = 1;
  for (let step = 1; step <= taken; step++) ways = (ways * (from - taken + step)) / step;
  return i32(ways);
}
