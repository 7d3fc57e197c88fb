/** Reusable memory. The kernel never frees, so a buffer that must grow at least doubles. */
export class Buffer {
  address: usize = 0;
  private bytes: i32 = 0;

  /** Returns the address of at least `bytes` bytes. The contents are lost if the buffer grows. */
  reserve(bytes: i32): usize {
    if (bytes > this.bytes) {
      this.bytes = max(bytes, 2 * this.bytes);
      this.address = heap.alloc(this.bytes);
    }
    return this.address;
  }
}

export function numberAt(list: usize, place: i32): i32 {
  return load<i32>(list + (place << 2));
}

export function setNumber(list: usize, place: i32, value: i32): void {
  store<i32>(list + (place << 2), value);
}

/** A mask has 16 bits for each block of guesses, one for each lane. */
export function lanesAt(mask: usize, block: i32): i32 {
  return load<u16>(mask + (block << 1));
}

export function setLanes(mask: usize, block: i32, lanes: i32): void {
  store<u16>(mask + (block << 1), lanes);
}
