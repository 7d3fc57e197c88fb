import type { Tree } from './tree.ts';

/** In place of a floor: the task has been divided, and its parts have findings of their own. */
export const DIVIDED = -1;

/** How far a search has come. A search keeps it up to date, and goes on from one that it is given. */
export interface Checkpoint {
  /** The best whole strategy so far. */
  best: Tree | undefined;
  /** The lookahead's next pass. */
  width: number;
  /** By the path of a task of the exact search: its best tree, or a floor for its total. */
  readonly findings: Map<string, Tree | number>;
}

export function newCheckpoint(): Checkpoint {
  return { best: undefined, width: 2, findings: new Map() };
}
