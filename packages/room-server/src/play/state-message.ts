import { makeRecord, type GameRecord } from '@paddock/engine';
import type { CompanyMessage, StateMessage } from '@paddock/online/protocol';
import type { Snapshot } from '@paddock/room';
import type { Save } from '@paddock/storage';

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

function recordOf({ game, options, roles, moves }: Save): GameRecord {
  return makeRecord({ game, options, roles, moves });
}
