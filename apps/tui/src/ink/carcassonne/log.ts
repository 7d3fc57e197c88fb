import type { CarcassonneView, GameEvent } from '@paddock/carcassonne';
import { describeEvent } from '@paddock/carcassonne-ui';
import { Participants, type Notice } from '@paddock/client';

export const LOG_ROWS = 4;

/** What has happened since the player to move last did. If it is too much, scores are kept. */
export function recentEvents(
  { events, players }: CarcassonneView,
  participants: Participants,
): Notice[] {
  const turnStarts = [...events.keys()].filter((place) => events[place]!.kind === 'tile');
  const round = events.slice(turnStarts.at(-players.length) ?? 0);
  const moves: GameEvent[] = round.filter((event) => event.kind !== 'award');
  const dropped = moves.slice(0, Math.max(0, round.length - LOG_ROWS));
  return round
    .filter((event) => !dropped.includes(event))
    .map((event) => ({
      tone: event.kind === 'award' ? 'success' : 'plain',
      text: describeEvent(event, participants),
    }));
}
