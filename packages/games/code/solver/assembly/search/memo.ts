// The transposition table: what has been proved about each position, by its 128-bit hash. A full
// bucket evicts the position with the fewest secrets.
import { keyFor, sumOfKeys } from '../table/keys';
import { findHints, hasHints } from '../table/legal';
import { KernelPosition, Stage } from '../table/position';

// An entry is a 16-byte key, followed by fields at these offsets.
const FLOOR: usize = 16;
const STAGE: usize = 20;
const HUNCH: usize = 24;
/** 0 in an empty entry. */
const SIZE: usize = 28;
const ENTRY_BYTES: i32 = 32;
const BUCKET_BYTES: i32 = 4 * ENTRY_BYTES;

const FIRST_BYTES: i32 = 1 << 18;
const GROWTH: i32 = 4;

let table: usize = 0;
let bytes: i32 = 0;
let mostBytes: i32 = FIRST_BYTES;
let filled: i32 = 0;

export function limitMemo(most: i32): void {
  mostBytes = most;
}

/** Sets the position's key and copies in its entry, if it has one. Call this before `remember`. */
export function recall(position: KernelPosition): void {
  position.key = keyOf(position);
  if (table === 0) return;
  const entry = entryFor(position.key);
  if (!holds(entry, position.key)) return;
  position.floor = max(position.floor, load<i32>(entry, FLOOR));
  position.stage = load<Stage>(entry, STAGE);
  position.hunch = load<i32>(entry, HUNCH);
}

export function remember(position: KernelPosition): void {
  // Outgrown tables are never freed. They add a third to the newest, hence the margin.
  if (2 * filled >= bytes / ENTRY_BYTES && bytes <= mostBytes / (GROWTH + 2)) grow();
  const entry = entryFor(position.key);
  filled += i32(load<i32>(entry, SIZE) === 0);
  v128.store(entry, position.key);
  store<i32>(entry, position.floor, FLOOR);
  store<Stage>(entry, position.stage, STAGE);
  store<i32>(entry, position.hunch, HUNCH);
  store<i32>(entry, position.size, SIZE);
}

function keyOf(position: KernelPosition): v128 {
  let key = i64x2.add(sumOfKeys(position.secrets, position.size), keyFor(1, position.depth));
  if (!hasHints()) return key;
  findHints(position);
  for (let each: KernelPosition | null = position; each; each = each.parent) {
    for (let at = 0; at < each.hintCount; at++) key = i64x2.add(key, keyFor(2, each.hints[at]));
  }
  return key;
}

/** The entry that has this key, or else an empty one, or else the one to evict. */
function entryFor(key: v128): usize {
  const bucket = table + (i32x4.extract_lane(key, 1) & (bytes - BUCKET_BYTES));
  let least = bucket;
  for (let entry = bucket; entry < bucket + BUCKET_BYTES; entry += ENTRY_BYTES) {
    if (holds(entry, key) || load<i32>(entry, SIZE) === 0) return entry;
    if (load<i32>(entry, SIZE) < load<i32>(least, SIZE)) least = entry;
  }
  return least;
}

function holds(entry: usize, key: v128): bool {
  return !v128.any_true(v128.xor(v128.load(entry), key));
}

function grow(): void {
  const old = table;
  const end = old + bytes;
  bytes = max(FIRST_BYTES, bytes * GROWTH);
  table = (heap.alloc(bytes + BUCKET_BYTES) + BUCKET_BYTES) & ~usize(BUCKET_BYTES - 1);
  for (let entry = old; entry < end; entry += ENTRY_BYTES) {
    if (load<i32>(entry, SIZE) === 0) continue;
    const moved = entryFor(v128.load(entry));
    v128.store(moved, v128.load(entry));
    v128.store(moved, v128.load(entry, 16), 16);
  }
}
