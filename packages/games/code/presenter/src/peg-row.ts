import type { Code, CodeSpace } from '@paddock/code-rules';

/** A guess being put together peg by peg. */
export class PegRow {
  private constructor(
    private readonly space: CodeSpace,
    /** Each place's symbol, or `null` for a hole. */
    readonly pegs: readonly (number | null)[],
    /** A held peg stays for the next guess, and typing passes over it. */
    readonly held: readonly boolean[],
    readonly cursor: number,
  ) {}

  static empty(space: CodeSpace): PegRow {
    const places = Array.from({ length: space.length });
    return new PegRow(
      space,
      places.map(() => null),
      places.map(() => false),
      0,
    );
  }

  /** Nothing while there is a hole. */
  get code(): Code | undefined {
    return this.pegs.every((peg) => peg !== null) ? this.pegs : undefined;
  }

  get isEmpty(): boolean {
    return this.pegs.every((peg) => peg === null);
  }

  moveTo(place: number): PegRow {
    return this.with({ cursor: Math.max(0, Math.min(this.pegs.length - 1, place)) });
  }

  /** Turns the peg at the cursor to the next symbol, or the one before, that the rules allow. */
  spin(step: 1 | -1): PegRow {
    const { symbols, repeats } = this.space;
    const current = this.pegs[this.cursor] ?? null;
    const open = [...symbols.keys()].filter(
      (symbol) => repeats || symbol === current || !this.pegs.includes(symbol),
    );
    const from = current === null ? Math.min(0, -step) : open.indexOf(current);
    return this.with({ pegs: this.pegs.with(this.cursor, open.at((from + step) % open.length)!) });
  }

  /**
   * Lays symbols from the cursor on, around the held pegs. More than there is room for are taken
   * for a whole guess, and laid from the first place.
   */
  put(...symbols: readonly number[]): PegRow {
    const all = [...this.pegs.keys()];
    const free = all.filter((place) => place >= this.cursor && !this.held[place]);
    const places = symbols.length <= free.length ? free : all;
    const pegs = this.pegs.map((peg, place) => symbols[places.indexOf(place)] ?? peg);
    return this.with({ pegs, cursor: places[symbols.length] ?? places.at(-1) ?? this.cursor });
  }

  /** Takes out the peg at the cursor or, at a hole, the nearest before it that is not held. */
  erase(): PegRow {
    const cursor = this.pegs.findLastIndex(
      (peg, place) =>
        peg !== null && (place === this.cursor || (place < this.cursor && !this.held[place])),
    );
    if (cursor < 0) return this;
    return this.with({
      pegs: this.pegs.with(cursor, null),
      held: this.held.with(cursor, false),
      cursor,
    });
  }

  /** Holds a peg, or lets it go. A hole cannot be held. */
  toggleHold(place: number = this.cursor): PegRow {
    return this.with({
      held: this.held.with(place, this.pegs[place] !== null && !this.held[place]),
    });
  }

  /** Copies an earlier guess, or a hint, into the places that are not held. */
  recall(code: Code): PegRow {
    return this.with({ pegs: this.pegs.map((peg, at) => (this.held[at] ? peg : code[at]!)) });
  }

  /** The row for the next guess: the held pegs, and holes. */
  next(): PegRow {
    return this.with({
      pegs: this.pegs.map((peg, place) => (this.held[place] ? peg : null)),
      cursor: Math.max(0, this.held.indexOf(false)),
    });
  }

  private with(change: Partial<Pick<PegRow, 'pegs' | 'held' | 'cursor'>>): PegRow {
    const { pegs = this.pegs, held = this.held, cursor = this.cursor } = change;
    return new PegRow(this.space, pegs, held, cursor);
  }
}
