import { HUMAN, type Intent, type Snapshot } from '@paddock/room';
import { newSave, type Save } from '@paddock/storage';
import type { StateMessage } from './protocol.ts';

/** A server's state as a room in this process would have told it. */
export function snapshotOf(state: StateMessage): Snapshot {
  const { revision, seat, turn, scores, outcome, level, alternate, assisted, notes } = state;
  const { company, text } = state;
  return {
    revision,
    saveId: state.id,
    choice: { game: state.game, options: text ? {} : state.options },
    players: state.players.map((player) => ({
      ...player,
      name: company.members[player.number]?.name ?? null,
      isPerson: player.role === HUMAN,
      isRemote: player.role === HUMAN && player.number !== company.you,
    })),
    view: text ?? state.view,
    seat,
    turn,
    scores,
    outcome,
    level,
    alternate,
    assisted,
    notes,
    isPrivate: false,
    daily: null,
    isRepeat: false,
    isChallenge: false,
    isOnline: true,
    isRace: company.race !== null,
    barred: barredIn(state),
  };
}

/** A finished game, to be kept and reviewed like one that was played here. */
export function saveOf(state: StateMessage): Save | undefined {
  const { id, record, level, assisted, text } = state;
  if (!record || text) return undefined;
  const names = snapshotOf(state)
    .players.filter(({ isPerson }) => isPerson)
    .map(({ name, number }) => name ?? `Player ${number + 1}`);
  const isWatched = state.company.you === null;
  return newSave(record, { id, level, assisted, names, isWatched, status: 'finished' });
}

function barredIn({ company, seat, record, text }: StateMessage): Intent['type'][] {
  const isWatcher = seat === null;
  const bars: [Intent['type'], boolean][] = [
    ['hint', isWatcher || !company.hints || text !== undefined],
    ['undo', isWatcher || company.race !== null],
    ['resign', isWatcher],
    ['again', isWatcher],
    ['export', !record || text !== undefined],
  ];
  return bars.filter(([, isBarred]) => isBarred).map(([type]) => type);
}
