import {
  DIRECTIONS,
  FOLLOWERS,
  NO_FOLLOWER,
  type CarcassonneMove,
  type CarcassonneView,
  type Index,
  type Placement,
  type Spot,
  type Terms,
} from '@paddock/carcassonne';
import { count } from '@paddock/engine';
import { Board } from './board.ts';
import { oneFollowerOf, Players } from './players.ts';
import { NONE, Tables } from './tables.ts';

/** The grid grows with the square of this. */
const MOST_TILES = 2000;

/** Why there can be no playout board for this game; nothing if there can. */
export function tooManyTiles({ shapes }: Terms): string | undefined {
  const tiles = shapes.reduce((sum, shape) => sum + shape.count, 0);
  if (tiles <= MOST_TILES) return undefined;
  return `Playouts take at most ${count(MOST_TILES, 'tile')}, and this game has ${count(tiles, 'tile')}.`;
}

/** Between the rules' views and moves, and a playout board's numbers. */
export class Translation {
  private readonly tables: Tables;

  constructor(private readonly terms: Terms) {
    this.tables = new Tables(terms);
  }

  boardOf(view: CarcassonneView): Board {
    const players = new Players(view.players, view.seat);
    const board = new Board(this.tables, players, this.terms.order === 'score-first');
    for (const event of view.events) if (event.kind === 'discard') this.draw(board, event.index);
    for (const tile of view.tiles) {
      this.draw(board, tile.index);
      board.lay(this.placeOf(board, tile));
    }
    const { heads, followers } = board.regions;
    for (const post of view.posts) {
      followers[heads[this.pieceOf(board, post)]!]! += oneFollowerOf(
        FOLLOWERS.indexOf(post.follower),
      );
    }
    if (view.drawn !== null) this.draw(board, view.drawn);
    return board;
  }

  draw(board: Board, index: Index): void {
    board.draw(board.bag.slotOf(this.terms.shapes.findIndex((shape) => shape.index === index)));
  }

  placeOf({ land }: Board, { rotation, ...square }: Omit<Placement, 'index'>): number {
    return land.squareAt(square) * 4 + DIRECTIONS.indexOf(rotation);
  }

  pieceOf(board: Board, spot: Spot): number {
    const { faces, firstPieces } = this.tables;
    const tile = board.land.tileAt(board.land.squareAt(spot));
    const face = faces[board.faceOf(tile)]!;
    return firstPieces[tile]! + face.findIndex(({ name }) => name === spot.position);
  }

  /** For the tile that was drawn last. */
  drawMove({ tile }: Board): CarcassonneMove {
    return { kind: 'draw', index: this.terms.shapes[this.tables.kinds[tile]!]!.index };
  }

  placeMove({ land }: Board, place: number): CarcassonneMove {
    return { kind: 'place', ...land.coordinatesOf(place >> 2), rotation: DIRECTIONS[place & 3]! };
  }

  followerMove(board: Board, piece: number): CarcassonneMove {
    if (piece === NONE) return NO_FOLLOWER;
    const { faces, tiles, firstPieces } = this.tables;
    const tile = tiles[piece]!;
    const { name } = faces[board.faceOf(tile)]![piece - firstPieces[tile]!]!;
    const square = board.land.coordinatesOf(board.places[tile]! >> 2);
    return { kind: 'follower', spot: { ...square, position: name } };
  }
}
