import {
  DIRECTIONS,
  FOLLOWERS,
  NO_FOLLOWER,
  type CarcassonneMove,
  type CarcassonneView,
  type Index,
  type Placement,
  type Post,
  type Spot,
  type Terms,
} from '@paddock/carcassonne-rules';
import { Board } from './board.ts';
import { figureIn, NONE, pieceIn } from './codes.ts';
import { oneFollowerOf } from './players.ts';
import { Tables } from './tables.ts';

/** Translates between the rules' views and moves, and a playout board's numbers. */
export class Translation {
  private readonly tables: Tables;

  constructor(private readonly terms: Terms) {
    this.tables = new Tables(terms);
  }

  boardOf(view: CarcassonneView): Board {
    const board = new Board(this.tables, view);
    for (const event of view.events) if (event.kind === 'discard') this.draw(board, event.index);
    for (const tile of view.tiles) {
      this.draw(board, tile.index);
      board.lay(this.placeOf(board, tile));
    }
    for (const post of view.posts) this.post(board, post);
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

  /** The move for a choice. Call it before the choice is played on the board. */
  followerMove(board: Board, choice: number): CarcassonneMove {
    if (choice === NONE) return NO_FOLLOWER;
    const { faces, tiles, firstPieces, figures } = this.tables;
    const [piece, figure] = [pieceIn(choice), figureIn(choice)];
    const tile = tiles[piece]!;
    const { name } = faces[board.faceOf(tile)]![piece - firstPieces[tile]!]!;
    const square = board.land.coordinatesOf(board.places[tile]! >> 2);
    const spot = { ...square, position: name };
    if (figure === NONE) return { kind: 'follower', spot };
    const isInHand = board.figures.pieceUnder(board.players.seat, figure) === NONE;
    return isInHand
      ? { kind: 'follower', spot, figure: figures[figure]!.id }
      : { kind: 'recall', ...square };
  }

  private post(board: Board, post: Post): void {
    const { regions, figures } = board;
    const [piece, seat] = [this.pieceOf(board, post), FOLLOWERS.indexOf(post.follower)];
    const figure = this.tables.figures.findIndex(
      ({ id }, each) => id === post.figure && figures.pieceUnder(seat, each) === NONE,
    );
    if (figure === NONE) regions.followers[regions.heads[piece]!]! += oneFollowerOf(seat);
    else figures.place(seat, figure, piece);
  }
}
