import type { GameRecord, Replay } from '@paddock/engine';

export interface ReviewFlags {
  readonly json?: true;
  readonly playouts?: number;
}

/** Prints one family's review of a record. */
export type Reviewer = (opened: { record: GameRecord; replay: Replay }, flags: ReviewFlags) => void;
