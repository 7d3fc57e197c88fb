import type { Board } from '../playout/board.ts';
import type { FastRandom } from '../playout/fast-random.ts';
import { distinctPlaces, rankedClaims } from './choices.ts';
import { Node } from './node.ts';
import { playOut } from './policy.ts';

/** In points, like the rewards. */
const EXPLORATION = 10;
/** The visits that a turn needs before the search looks at the one after it. */
const RIPE = 8;
/** The tree stops growing here, so a long think costs no more memory than this. */
const MOST_NODES = 500_000;

/**
 * Monte Carlo tree search. A turn is three levels of the tree: the draw, which is sampled, then the
 * place and the follower, which the player chooses. Everyone plays for their own final lead.
 */
export class TreeSearch {
  readonly root: Node = new Node();
  /** From the root to where this playout has got to. */
  private readonly path: Node[] = [];
  private nodes = 0;

  /**
   * @param start the position, which is left as it is
   * @param board any board of the same game, to play on
   */
  constructor(
    private readonly start: Board,
    private readonly board: Board,
    private readonly rng: FastRandom,
  ) {}

  runPlayout(): void {
    const { board, path } = this;
    board.copy(this.start);
    path.length = 0;
    path.push(this.root);
    do {
      if (!board.isTileLaid) board.lay(this.choosePlace());
      board.follow(this.chooseFollower());
    } while (this.isRipe() && this.drawFittingTile());
    playOut(board, this.rng);
    for (const node of path) {
      node.visits++;
      node.total += board.players.leadOf(node.seat);
    }
  }

  private get here(): Node {
    return this.path[this.path.length - 1]!;
  }

  private isRipe(): boolean {
    return this.here.visits >= RIPE && this.board.bag.size > 0 && this.nodes < MOST_NODES;
  }

  /** False after a discard, which is too rare to be worth a subtree. */
  private drawFittingTile(): boolean {
    const { bag } = this.board;
    const kind = bag.kindIn(bag.anySlot(this.rng));
    // Always the same tile of its kind, as the moves below this node name that tile's pieces.
    this.board.draw(bag.slotOf(kind));
    const byKind = (this.here.children ??= []);
    this.path.push((byKind[kind] ??= new Node(kind)));
    return this.expand(distinctPlaces).length > 0;
  }

  /** The few likeliest followers are tried first, and more of them as the place earns visits. */
  private chooseFollower(): number {
    this.expand(rankedClaims);
    return this.descend(Math.sqrt(this.here.visits + 1));
  }

  private choosePlace(): number {
    return this.descend(this.expand(distinctPlaces).length);
  }

  private descend(width: number): number {
    this.path.push(this.here.mostPromising(EXPLORATION, width));
    return this.here.move;
  }

  private expand(list: (board: Board, rng: FastRandom) => number[]): readonly Node[] {
    const { here, board } = this;
    if (!here.children) {
      here.children = list(board, this.rng).map((move) => new Node(move, board.players.seat));
      this.nodes += here.children.length;
    }
    return here.children;
  }
}
