import type { Tree } from './tree.ts';

/**
 * Stored in place of a lower bound: the task was split, and its subtasks have their own findings.
 */
export const DIVIDED = -1;

/** How far a search has come. A search updates it as it goes, and can resume from it. */
export interface Checkpoint {
  /** The best whole strategy so far. */
  best: Tree | undefined;
  /** The width of the lookahead's next pass. */
  width: number;
  /** By the path of a task in the exact search: its best tree, or a lower bound on its total. */
  readonly findings: Map<string, Tree | number>;
}

export function newCheckpoint(): Checkpoint {
  return { best: undefined, width: 2, findings: new Map() };
}
