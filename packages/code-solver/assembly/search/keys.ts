// A position's key is a sum of 128-bit random numbers: one for each secret, each hint and its depth.
import { addressOf } from '../common/game';
import { numberAt } from '../table/buffer';
import { findHints, hasHints } from '../table/legal';
import { Position } from '../table/position';

/** Two words for each code. */
let secretKeys = new StaticArray<u64>(0);

export function reserveKeys(codes: i32): void {
  secretKeys = new StaticArray<u64>(2 * codes);
  for (let word = 0; word < 2 * codes; word++) secretKeys[word] = mix(word + 1);
}

export function keyOf(position: Position): v128 {
  let key = keyFor(1, position.depth);
  for (let at = 0; at < position.size; at++)
    key = i64x2.add(key, v128.load(addressOf(secretKeys) + (numberAt(position.secrets, at) << 4)));
  if (!hasHints()) return key;
  findHints(position);
  for (let each: Position | null = position; each; each = each.parent) {
    for (let at = 0; at < each.hintCount; at++) key = i64x2.add(key, keyFor(2, each.hints[at]));
  }
  return key;
}

/** Half of a secret's key. */
export function shortKeyOf(secret: i32): u64 {
  return secretKeys[2 * secret];
}

/** The finaliser of SplitMix64. */
export function mix(value: u64): u64 {
  let bits = value * 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

function keyFor(kind: u64, value: i32): v128 {
  const seed = (kind << 40) + 2 * u64(value);
  return i64x2(mix(seed), mix(seed + 1));
}
