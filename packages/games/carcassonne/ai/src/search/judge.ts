import type { Seat } from '@paddock/engine';
import { Evaluation } from '../evaluation/evaluation.ts';
import TRAINED from '../evaluation/weights.json' with { type: 'json' };
import type { Board } from '../playout/board.ts';
import { NONE } from '../playout/codes.ts';
import { distinctChoices, distinctPlaces } from './choices.ts';

/** A place and the choice that follows it. */
export interface Turn {
  /** `NONE` if the tile has been laid already. */
  readonly place: number;
  readonly choice: number;
  /** The final lead that its player expects after it, in points. */
  readonly lead: number;
}

export function play(board: Board, { place, choice }: Omit<Turn, 'lead'>): void {
  if (place !== NONE) board.lay(place);
  board.follow(choice);
}

/** The first of those with the largest lead. */
export function bestOf(turns: readonly Turn[]): Turn {
  return turns.reduce((best, turn) => (turn.lead > best.lead ? turn : best));
}

/** Scores turns by evaluating the positions that they lead to. One judge serves a whole game. */
export class Judge {
  readonly evaluation: Evaluation;
  /** How many positions it has evaluated. */
  positions = 0;
  private readonly scratch: Board;

  /** @param board any board of the game */
  constructor(board: Board, weights: Float64Array = Float64Array.from(TRAINED)) {
    this.evaluation = new Evaluation(board, weights);
    this.scratch = board.clone();
  }

  /**
   * Every way to play the drawn tile, or to end the turn if it is laid. Empty if it fits nowhere.
   */
  turnsOn(board: Board): Turn[] {
    const { scratch, evaluation } = this;
    const { seat } = board.players;
    const turns: Turn[] = [];
    evaluation.countTiles(board.bag);
    for (const place of board.isTileLaid ? [NONE] : distinctPlaces(board)) {
      this.layOnScratch(board, place);
      for (const choice of distinctChoices(scratch)) {
        // `NONE` is the first choice, and can use the scratch board as it is.
        if (choice !== NONE) this.layOnScratch(board, place);
        scratch.follow(choice);
        turns.push({ place, choice, lead: evaluation.leadOf(scratch, seat) });
      }
    }
    this.positions += turns.length;
    return turns;
  }

  /** Draws the tiles in these slots one by one, and plays each the way that looks best. */
  playOn(board: Board, slots: readonly number[]): void {
    for (const slot of slots) {
      board.draw(slot);
      const turns = this.turnsOn(board);
      if (turns.length > 0) play(board, bestOf(turns));
    }
  }

  /** A seat's expected final lead, in a position between turns. */
  leadOf(board: Board, seat: Seat): number {
    this.positions++;
    this.evaluation.countTiles(board.bag);
    return this.evaluation.leadOf(board, seat);
  }

  private layOnScratch(board: Board, place: number): void {
    this.scratch.copy(board);
    if (place !== NONE) this.scratch.lay(place);
  }
}
