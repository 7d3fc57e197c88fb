import type { Seat } from '@paddock/engine';
import { NONE } from '../playout/codes.ts';

/** A position in the search tree, and how the playouts through it have ended. */
export class Node {
  visits = 0;
  /** The sum of the rewards of `seat`. */
  total = 0;
  /** Listed only once the search comes back here. */
  children: Node[] | undefined = undefined;

  /**
   * @param move the place, the choice or the kind of tile that leads here
   * @param seat whose turn it was then
   */
  constructor(
    readonly move: number = NONE,
    readonly seat: Seat = 0,
  ) {}

  /** Of the first `width` children, by UCB1: the best mean, with the benefit of the doubt. */
  mostPromising(exploration: number, width: number): Node {
    const children = this.children!;
    const doubt = exploration * Math.sqrt(Math.log(this.visits + 1));
    let best = children[0]!;
    let highest = -Infinity;
    for (let at = 0; at < width && at < children.length; at++) {
      const child = children[at]!;
      if (child.visits === 0) return child;
      const bound = child.total / child.visits + doubt / Math.sqrt(child.visits);
      if (bound > highest) {
        highest = bound;
        best = child;
      }
    }
    return best;
  }

  /** The most visited child, which is steadier than the one with the best mean. */
  mostVisited(): Node {
    return this.children!.reduce((best, child) =>
      (child.visits - best.visits || child.total - best.total) > 0 ? child : best,
    );
  }
}
