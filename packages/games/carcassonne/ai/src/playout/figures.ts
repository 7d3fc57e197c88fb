import type { Seat } from '@paddock/engine';
import { choiceOf, NONE } from './codes.ts';
import { oneFollowerOf, strengthIn, type Players } from './players.ts';
import type { Regions } from './regions.ts';
import type { Tables } from './tables.ts';

/** Tracks where each special figure stands. Plain followers are only counted, in `Regions`. */
export class Figures {
  /** How many are on the board. */
  placed = 0;
  /** What `list` found. */
  readonly choices: Int32Array;
  /** By seat and figure: its piece, or `NONE` if it is in hand. */
  private readonly posts: Int32Array;
  private readonly perSeat: number;

  constructor(
    private readonly tables: Tables,
    private readonly regions: Regions,
    private readonly players: Players,
  ) {
    this.perSeat = tables.figures.length;
    this.posts = new Int32Array(players.scores.length * this.perSeat).fill(NONE);
    this.choices = new Int32Array(
      this.perSeat * Math.max(...tables.faces.map((face) => face.length)),
    );
  }

  copy(other: Figures): void {
    this.placed = other.placed;
    this.posts.set(other.posts);
  }

  /** The piece that the figure stands on, or `NONE` if it is in hand. */
  pieceUnder(seat: Seat, figure: number): number {
    return this.posts[seat * this.perSeat + figure]!;
  }

  /**
   * Fills `choices` with what the player whose turn it is may do, having laid this tile.
   * @returns how many there are
   */
  list(tile: number): number {
    // The loop is a separate method, so that this one is inlined and costs the base game next to
    // nothing.
    return this.perSeat === 0 ? 0 : this.fillChoices(tile);
  }

  private fillChoices(tile: number): number {
    const { traits, features, firstPieces } = this.tables;
    const { heads, followers } = this.regions;
    const { seat } = this.players;
    const { choices } = this;
    const first = firstPieces[tile]!;
    const end = firstPieces[tile + 1]!;
    let count = 0;
    let offered = NONE;
    for (let figure = 0; figure < traits.length; figure++) {
      const own = traits[figure]!;
      const post = this.pieceUnder(seat, figure);
      if (post !== NONE && own.recallable) choices[count++] = choiceOf(post, figure);
      // Two of one kind in hand are one choice.
      if (post !== NONE || own.kind === offered) continue;
      offered = own.kind;
      for (let piece = first; piece < end; piece++) {
        if (((own.features >> features[piece]!) & 1) === 0) continue;
        const there = followers[heads[piece]!]!;
        if (own.strength > 0 ? there === 0 : strengthIn(there, seat) > 0)
          choices[count++] = choiceOf(piece, figure);
      }
    }
    return count;
  }

  place(seat: Seat, figure: number, piece: number): void {
    const { heads, followers } = this.regions;
    followers[heads[piece]!]! += this.tables.traits[figure]!.strength * oneFollowerOf(seat);
    this.posts[seat * this.perSeat + figure] = piece;
    this.placed++;
  }

  /** Whether this tile extends a region in which the player has a figure that earns a turn. */
  earnsTurn(tile: number): boolean {
    const { traits, firstPieces } = this.tables;
    const { heads } = this.regions;
    for (let figure = 0; figure < this.perSeat; figure++) {
      const post = this.pieceUnder(this.players.seat, figure);
      if (post === NONE || !traits[figure]!.earnsTurn) continue;
      for (let piece = firstPieces[tile]!; piece < firstPieces[tile + 1]!; piece++) {
        if (heads[piece] === heads[post]) return true;
      }
    }
    return false;
  }

  /**
   * Pays the bonuses of the figures in a region that has just been scored, and returns them to
   * hand.
   * @param most how many followers a winner had
   */
  settle(head: number, most: number): void {
    const { posts, perSeat, players, regions, tables } = this;
    for (let at = 0; at < posts.length; at++) {
      if (posts[at] === NONE || regions.heads[posts[at]!] !== head) continue;
      const seat = Math.floor(at / perSeat);
      const kind = tables.figures[at % perSeat]!;
      // `Players.award` gave this figure back as `strength` plain followers, so undo that.
      players.supplies[seat]! -= kind.strength;
      if (kind.bonus && strengthIn(regions.followers[head]!, seat) === most) {
        players.scores[seat]! += tables.tallies.bonus(kind, regions.tally(head));
      }
      posts[at] = NONE;
      this.placed--;
    }
  }
}
