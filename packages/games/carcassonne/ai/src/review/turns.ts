import type { CarcassonneGame, CarcassonneState } from '@paddock/carcassonne-rules';
import { InputError, orThrow, Timeline } from '@paddock/engine';

export interface Turn {
  /** With the tile drawn, and still to be laid. */
  readonly before: CarcassonneState;
  /** The tile's move, and the figure's. */
  readonly played: readonly string[];
}

/** The turns of a record. One that was cut short, by a forfeit or the record's end, is left out. */
export function turnsOf(game: CarcassonneGame, moves: readonly string[]): Turn[] {
  const turns: Turn[] = [];
  let open: Turn | undefined;
  const visit = (timeline: Timeline): void => {
    const state = timeline.state as CarcassonneState;
    const { move, by } = timeline.steps().at(-1)!;
    if (state.phase === 'tile') open = { before: state, played: [] };
    else if (open && typeof by === 'number') open = { ...open, played: [...open.played, move] };
    else if (open && state.phase === 'follower') {
      // Another player left in mid-turn, which frees their regions for this turn's figure.
      open = { ...open, before: game.eject(open.before, timeline.forfeits.at(-1)!.seat) };
    } else open = undefined;
    if (open?.played.length === 2) {
      turns.push(open);
      open = undefined;
    }
  };
  orThrow(Timeline.replay(game, moves, visit), InputError);
  return turns;
}
