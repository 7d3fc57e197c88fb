// What a server refuses that a room at one screen would allow, or would refuse less plainly.
import { digits } from '@paddock/engine';
import type { GameIntent, OnlinePolicy, Refusal, Snapshot } from '@paddock/room';
import type { Limits } from '../limits.ts';
import type { StoredRoom } from '../store/stored-room.ts';
import type { HostedGame } from './hosted-game.ts';
import { denied } from './refusals.ts';

export interface Situation {
  readonly room: StoredRoom;
  readonly game: HostedGame;
  /** The asker's. */
  readonly snapshot: Snapshot;
  readonly policy: OnlinePolicy;
  readonly limits: Limits;
}

export function refuseIntent(intent: GameIntent, situation: Situation): Refusal | undefined {
  const { room, game, snapshot, policy, limits } = situation;
  const { seat, turn, outcome, players } = snapshot;
  if (intent.type === 'again') return outcome ? undefined : denied('The game is not over yet.');
  if (intent.type === 'undo') {
    if (room.race) return denied('No move is taken back in a race.');
    const isPossible = game.room.canUndo([players[seat!]!.number]) && !isOut(game, seat!);
    return isPossible ? undefined : { kind: 'nothing-to-undo' };
  }
  if (outcome) return denied('The game is over.');
  if (isOut(game, seat!)) return denied('You are out of this game.');
  if (intent.type === 'resign') return undefined;
  if (intent.type === 'hint' && !room.hints) return denied('This room was opened without hints.');
  if (turn !== seat) return denied('It is not your turn.');
  if (intent.type === 'correct' && !game.room.canCorrect) return { kind: 'not-allowed' };
  if (intent.type !== 'move') return undefined;
  if (game.isFull)
    return denied(
      `This game has reached the limit of ${digits(limits.moves)} moves, and can only be given up.`,
    );
  const objection = policy.refuseMove?.(seat!, intent.move);
  return objection === undefined ? undefined : denied(objection);
}

/** The other people who are still in a game, by their numbers. */
export function opponentsOf(game: HostedGame, member: number): number[] {
  return game.latest.players
    .filter(({ isPerson, number }, seat) => isPerson && number !== member && !isOut(game, seat))
    .map(({ number }) => number);
}

function isOut({ stored }: HostedGame, seat: number): boolean {
  return stored.save.moves.some((move) => move.startsWith(`forfeit ${seat} `));
}
