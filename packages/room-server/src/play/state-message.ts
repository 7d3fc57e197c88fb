import { makeRecord, type Game, type GameRecord, type Setup } from '@paddock/engine';
import type { CompanyMessage, GameText, StateMessage } from '@paddock/online/protocol';
import type { Snapshot } from '@paddock/room';
import type { Save } from '@paddock/storage';

/** One more than a screen offers as buttons, so that it can tell that there are more. */
const MOST_MOVES = 25;

/** Listing moves may take a search, which asking again or from another device must not repeat. */
const listed = new WeakMap<object, readonly string[]>();

/**
 * Each field is named here, so that nothing which a snapshot or a save gains is sent unnoticed.
 * @param finished the save, only once its record may be known
 */
export function stateMessage(
  snapshot: Snapshot,
  finished: Save | undefined,
  { company, time }: CompanyMessage,
): StateMessage {
  const { revision, seat, turn, view, scores, outcome, choice } = snapshot;
  const { saveId: id, level, alternate, assisted, notes } = snapshot;
  return {
    type: 'state',
    revision,
    seat,
    turn,
    view,
    scores,
    outcome,
    over: finished !== undefined,
    record: finished && recordOf(finished),
    game: choice.game,
    options: choice.options ?? {},
    players: snapshot.players.map(({ number, role, total }) => ({ number, role, total })),
    id,
    level,
    alternate,
    assisted,
    notes,
    company,
    time,
  };
}

/** @param moment the same object for all who are shown one position */
export function textOf(
  { game, preset }: Setup,
  { view, seat, turn }: Snapshot,
  moment: object,
): GameText {
  const moves = seat !== null && seat === turn ? movesAt(moment, game, view) : [];
  return { description: preset.description, seats: game.seats, picture: game.render(view), moves };
}

function movesAt(moment: object, game: Game, view: unknown): readonly string[] {
  const known = listed.get(moment);
  if (known) return known;
  const moves: string[] = [];
  for (const move of game.legalMoves(view)) {
    if (moves.push(game.format(move)) === MOST_MOVES) break;
  }
  listed.set(moment, moves);
  return moves;
}

function recordOf({ game, options, roles, moves }: Save): GameRecord {
  return makeRecord({ game, options, roles, moves });
}
