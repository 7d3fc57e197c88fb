// A smaller reply table, used while one position and its descendants are searched. It drops the
// guesses that are illegal, tell nothing, or split the secrets as an earlier guess does. The rest
// are sorted so that those with the most parts come first.
import { LANES, vectorsFor, sparseArray, MOST_REPLIES } from '../common/game';
import { Buffer, lanesAt, numberAt, setNumber } from '../table/buffer';
import { columnOf, columns, Columns, everyCode, switchColumns } from '../table/columns';
import { mix, shortKeyOf } from '../table/keys';
import { hasHints, legalIn } from '../table/legal';
import { KernelPosition } from '../table/position';
import { highOffset, isWide, rowAt } from '../table/rows';
import { fillTile, readAhead, secretCount, takeSecrets, tile } from '../table/tile';

const MOST_BYTES: i32 = 16 << 20;

/** By reply: the sum of the keys of the secrets that give it. They are all zero between calls. */
const sums = sparseArray<u64>(MOST_REPLIES);
const met = sparseArray<u16>(MOST_REPLIES + 1);
const keyList = new Buffer();
/** By column of the wider table: its number of parts, or 0 if it is left out. */
const partList = new Buffer();
/**
 * A hash table with open addressing, from a split's fingerprint to the column kept for that split.
 */
const splits = new Buffer();
const starts = new Buffer();
/** The number of parts that the last call of `fingerprint` found. */
let partCount: i32 = 0;

export class Narrowing {
  isOpen: bool = false;
  private wider: Columns = everyCode;
  private widerLegal: usize = 0;
  private readonly own: Columns = new Columns();
  /** By column: the same guess's column in the wider table. */
  private readonly sources: Buffer = new Buffer();
  private readonly widerRows: Buffer = new Buffer();
  private readonly rows: Buffer = new Buffer();

  static suits(position: KernelPosition): bool {
    return legalIn(position) !== 0 && position.size <= MOST_BYTES / (2 * highOffset());
  }

  open(position: KernelPosition): void {
    const parts = partList.reserve(columns.count << 2);
    countParts(position, parts);
    const count = this.order(parts, position.size);
    this.copyRows(position, count);
    const own = this.own;
    own.resize(count);
    for (let column = count - 1; column >= 0; column--) {
      const source = numberAt(this.sources.address, column);
      own.setGuess(column, numberAt(columns.guesses, source));
      setNumber(own.mostParts, column >> 4, numberAt(parts, source));
    }
    this.wider = columns;
    this.widerLegal = position.legal;
    position.legal = own.all;
    switchColumns(own);
    this.isOpen = true;
  }

  close(position: KernelPosition): void {
    for (let column = 0; column < this.own.count; column++)
      columnOf[numberAt(this.own.guesses, column)] = numberAt(this.sources.address, column);
    for (let at = 0; at < position.size; at++)
      rowAt[numberAt(position.secrets, at)] = numberAt(this.widerRows.address, at);
    position.legal = this.widerLegal;
    switchColumns(this.wider);
    this.isOpen = false;
  }

  /** Fills `sources` by a counting sort, and gives the number of columns. */
  private order(parts: usize, most: i32): i32 {
    const next = starts.reserve((most + 1) << 2);
    memory.fill(next, 0, (most + 1) << 2);
    for (let column = 0; column < columns.count; column++)
      setNumber(next, numberAt(parts, column), numberAt(next, numberAt(parts, column)) + 1);
    let count = 0;
    for (let each = most; each > 1; each--) {
      const alike = numberAt(next, each);
      setNumber(next, each, count);
      count += alike;
    }
    const sources = this.sources.reserve(count << 2);
    for (let column = 0; column < columns.count; column++) {
      const each = numberAt(parts, column);
      if (each < 2) continue;
      setNumber(sources, numberAt(next, each), column);
      setNumber(next, each, numberAt(next, each) + 1);
    }
    return count;
  }

  private copyRows(position: KernelPosition, count: i32): void {
    const plane = vectorsFor(count) * LANES;
    const widerRows = this.widerRows.reserve(position.size << 2);
    let row = this.rows.reserve((position.size * plane) << i32(isWide));
    for (let at = 0; at < position.size; at++, row += plane << i32(isWide)) {
      const secret = numberAt(position.secrets, at);
      setNumber(widerRows, at, i32(rowAt[secret]));
      gather(row, rowAt[secret], this.sources.address, count);
      if (isWide) gather(row + plane, rowAt[secret] + highOffset(), this.sources.address, count);
      rowAt[secret] = row;
    }
  }
}

function gather(out: usize, row: usize, sources: usize, count: i32): void {
  for (let column = 0; column < count; column++)
    store<u8>(out + column, load<u8>(row + numberAt(sources, column)));
  // Pad the last block with a valid reply number, as all 16 lanes are read.
  for (let column = count; column & 15; column++) store<u8>(out + column, 0);
}

function countParts(position: KernelPosition, parts: usize): void {
  const legal = legalIn(position);
  const size = position.size;
  const keys = keyList.reserve(size << 3);
  for (let at = 0; at < size; at++)
    store<u64>(keys + (at << 3), shortKeyOf(numberAt(position.secrets, at)));
  const slots = 1 << (33 - clz(columns.count));
  memory.fill(splits.reserve(slots << 4), 0, slots << 4);
  memory.fill(parts, 0, columns.count << 2);
  takeSecrets(position.secrets, size, false);

  for (let block = 0; block < columns.blocks; block++) {
    if (!hasHints()) readAhead(block);
    if (lanesAt(legal, block) !== 0) fillTile(block);
    for (let left = lanesAt(legal, block); left !== 0; left &= left - 1) {
      const column = block * LANES + ctz(left);
      const split = isWide ? fingerprint<u16>(ctz(left), keys) : fingerprint<u8>(ctz(left), keys);
      setNumber(parts, column, partCount);
      // With hints, keep duplicates: guesses that split alike may differ in what they make legal
      // later.
      if (!hasHints()) keepFirstOfSplit(split, column, slots, parts);
    }
  }
  // Restore any secret that was dropped as a duplicate: as a guess it may win.
  for (let at = 0; at < size; at++) {
    const column = columnOf[numberAt(position.secrets, at)];
    if (numberAt(parts, column) >= 2) continue;
    fillTile(column >> 4);
    if (isWide) fingerprint<u16>(column & 15, keys);
    else fingerprint<u8>(column & 15, keys);
    setNumber(parts, column, partCount);
  }
}

function keepFirstOfSplit(split: u64, column: i32, slots: i32, parts: usize): void {
  for (let slot = i32(split >> 32); ; slot++) {
    const entry = splits.address + ((slot & (slots - 1)) << 4);
    const known = load<u64>(entry);
    if (known !== 0 && known !== split) continue;
    const rival = load<i32>(entry, 8);
    const isFirst =
      known === 0 || numberAt(columns.guesses, column) < numberAt(columns.guesses, rival);
    if (known !== 0) setNumber(parts, isFirst ? rival : column, 0);
    store<u64>(entry, split);
    if (isFirst) store<i32>(entry, column, 8);
    return;
  }
}

/** A hash of how one lane's guess partitions the secrets. It ignores which reply each part gets. */
function fingerprint<T>(lane: i32, keys: usize): u64 {
  const step = LANES * sizeof<T>();
  const table = changetype<usize>(sums);
  const first = changetype<usize>(met);
  let next = first;
  let at = tile + lane * sizeof<T>();
  for (let key = keys, end = keys + (secretCount << 3); key < end; key += 8, at += step) {
    const reply = i32(load<T>(at));
    const sum = load<u64>(table + (reply << 3));
    store<u64>(table + (reply << 3), sum + load<u64>(key));
    store<u16>(next, reply);
    next += i32(sum === 0) << 1;
  }
  partCount = i32(next - first) >> 1;
  let split: u64 = 0;
  for (let each = first; each < next; each += 2) {
    const entry = table + (i32(load<u16>(each)) << 3);
    split += mix(load<u64>(entry));
    store<u64>(entry, 0);
  }
  return split;
}
