import {
  isSameSquare,
  NO_FOLLOWER,
  type CarcassonneMove,
  type CarcassonneView,
  type Claim,
  type Square,
  type TileSet,
} from '@paddock/carcassonne';
import { covers } from './highlight.ts';
import { rankedClaims, sitesOf } from './options.ts';

/** Somewhere the cursor can rest, and the moves that can be made there. */
interface Stop {
  readonly square: Square;
  readonly moves: readonly CarcassonneMove[];
  readonly claim?: Claim;
}

/** The move that a person is looking at. It is a value, and only ever rests on legal moves. */
export class Cursor {
  private constructor(
    private readonly stops: readonly Stop[],
    private readonly at: number,
    private readonly turns: number = 0,
  ) {}

  /** For a tile, beside the last one laid; for a follower, on `none`, so a stray Enter costs none. */
  static open(tileSet: TileSet, view: CarcassonneView): Cursor {
    const last = view.tiles.at(-1)!;
    if (view.phase !== 'tile') {
      const claims = rankedClaims(view).map((claim): Stop => {
        const spot = claim.spots[0]!;
        return { square: spot, moves: [{ kind: 'follower', spot }], claim };
      });
      return new Cursor([{ square: last, moves: [NO_FOLLOWER] }, ...claims], 0);
    }
    const stops = sitesOf(tileSet, view).map(({ x, y, rotations }): Stop => ({
      square: { x, y },
      moves: rotations.map((rotation) => ({ kind: 'place', x, y, rotation })),
    }));
    return new Cursor(
      stops,
      nearest(stops, ({ x, y }) => Math.hypot(x - last.x, y - last.y))!,
    );
  }

  get square(): Square {
    return this.stop.square;
  }

  get claim(): Claim | undefined {
    return this.stop.claim;
  }

  get move(): CarcassonneMove {
    return this.stop.moves[this.turns]!;
  }

  /** How many ways the tile can be turned here. */
  get rotations(): number {
    return this.stop.moves.length;
  }

  /** To the next stop or the one before, round and round. */
  step(by: 1 | -1): Cursor {
    return new Cursor(this.stops, (this.at + by + this.stops.length) % this.stops.length);
  }

  /** To the nearest place that way. A follower's choices are a list, so it steps through them. */
  head(way: Square): Cursor {
    if (this.move.kind === 'follower') return this.step(way.x + way.y > 0 ? 1 : -1);
    const at = nearest(this.stops, ({ x, y }) => {
      const [right, down] = [x - this.square.x, y - this.square.y];
      const [ahead, aside] = [right * way.x + down * way.y, right * way.y + down * way.x];
      return ahead > 0 ? ahead + 2 * Math.abs(aside) : Infinity;
    });
    return at === undefined ? this : new Cursor(this.stops, at);
  }

  /** To a legal move, or to the one offered that comes to the same. */
  goTo(move: CarcassonneMove): Cursor {
    const at = this.stops.findIndex(({ square, claim }) => {
      if (move.kind === 'place') return isSameSquare(square, move);
      return move.kind === 'follower' && move.spot ? claim && covers(claim, move.spot) : !claim;
    });
    const turns = this.stops[at]?.moves.findIndex(
      (each) => each.kind === 'place' && move.kind === 'place' && each.rotation === move.rotation,
    );
    return turns === undefined ? this : new Cursor(this.stops, at, Math.max(0, turns));
  }

  isAt(other: Cursor): boolean {
    return this.at === other.at && this.turns === other.turns;
  }

  rotate(): Cursor {
    return new Cursor(this.stops, this.at, (this.turns + 1) % this.rotations);
  }

  private get stop(): Stop {
    return this.stops[this.at]!;
  }
}

function nearest(stops: readonly Stop[], distance: (square: Square) => number): number | undefined {
  const distances = stops.map((stop) => distance(stop.square));
  const least = Math.min(...distances);
  return least === Infinity ? undefined : distances.indexOf(least);
}
