// The number of parts into which each guess splits a large position. A search asks about the same
// position several times, so the counts for the latest positions are cached.
import { LANES } from '../common/game';
import { Buffer } from './buffer';
import { columns, everyCode } from './columns';
import { sumOfKeys } from './keys';
import { replyCount } from './rows';
import { readAhead, rows, secretCount, secrets } from './tile';

const POSITIONS_KEPT: i32 = 32;

/** By reply, then lane: 1 if a secret gives it. It is all zero between calls. */
const SEEN = memory.data(256 * LANES, LANES);
const KEYS = memory.data(POSITIONS_KEPT * LANES, LANES);

/** For each position that is kept, a byte for each code: its parts, or 0 until they are counted. */
const kept = new Buffer();
let oldest: i32 = 0;
/** The address of the current secrets' counts, or 0 in a narrowed table, which is not cached. */
let counts: usize = 0;

/** Call this whenever the secrets change. */
export function openPartCounts(): void {
  counts = 0;
  if (columns !== everyCode) return;
  const bytes = columns.blocks * LANES;
  const first = kept.reserve(POSITIONS_KEPT * bytes);
  const key = sumOfKeys(secrets, secretCount);
  for (let place = 0; place < POSITIONS_KEPT; place++) {
    if (v128.any_true(v128.xor(v128.load(KEYS + place * LANES), key))) continue;
    counts = first + place * bytes;
    return;
  }
  v128.store(KEYS + oldest * LANES, key);
  counts = first + oldest * bytes;
  memory.fill(counts, 0, bytes);
  oldest = (oldest + 1) % POSITIONS_KEPT;
}

/** How many different replies each lane gets, up to 255. The table must not be wide. */
export function partsIn(block: i32): v128 {
  if (counts === 0) return countParts(block);
  const at = counts + block * LANES;
  if (load<u8>(at) === 0) v128.store(at, countParts(block));
  return v128.load(at);
}

function countParts(block: i32): v128 {
  readAhead(block);
  const offset = block * LANES;
  for (let at = rows, end = rows + (secretCount << 2); at < end; at += 4) {
    const replies = load<usize>(at) + offset;
    inline.always(seeFour(replies, 0));
    inline.always(seeFour(replies, 4));
    inline.always(seeFour(replies, 8));
    inline.always(seeFour(replies, 12));
  }
  const none = i8x16.splat(0);
  let parts = none;
  for (let at = 0, bytes = replyCount * LANES; at < bytes; at += LANES) {
    parts = i8x16.add_sat_u(parts, v128.load(at, SEEN));
    v128.store(at, none, SEEN);
  }
  return parts;
}

function seeFour(replies: usize, lane: i32): void {
  store<u8>((i32(load<u8>(replies + lane)) << 4) + lane, 1, SEEN);
  store<u8>((i32(load<u8>(replies + lane, 1)) << 4) + lane, 1, SEEN + 1);
  store<u8>((i32(load<u8>(replies + lane, 2)) << 4) + lane, 1, SEEN + 2);
  store<u8>((i32(load<u8>(replies + lane, 3)) << 4) + lane, 1, SEEN + 3);
}
