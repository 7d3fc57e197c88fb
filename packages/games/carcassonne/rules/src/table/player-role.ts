import type { Agent, Outcome, Role, Seating } from '@paddock/engine';
import { FAMILY } from '../games.ts';
import { FOLLOWERS, type Action, type GameResult, type Player } from '../interfaces/index.ts';
import type { CarcassonneGame } from '../rules/game.ts';
import { NO_FOLLOWER, type CarcassonneMove } from '../rules/move.ts';
import type { GameEvent } from '../rules/state.ts';
import type { CarcassonneView } from '../rules/view.ts';
import { Deferred } from './deferred.ts';
import { GrantedTurn } from './granted-turn.ts';

/** A role for a plugin's list, which seats a new `Player` in each game. */
export function playerRole(id: string, description: string, createPlayer: () => Player): Role {
  const role: Role<CarcassonneGame> = {
    id,
    description,
    family: FAMILY,
    create: (seating) => new PlayerAgent(createPlayer(), seating),
  };
  return role;
}

export function resultOf({ scores, ranks, forfeits }: Outcome): GameResult {
  return scores.map((score, seat) => ({
    follower: FOLLOWERS[seat]!,
    score,
    rank: ranks[seat]!,
    putOut: forfeits.find((forfeit) => forfeit.seat === seat)?.reason ?? null,
  }));
}

/** The engine puts out an agent that throws, so that is how a player's fouls are reported. */
class PlayerAgent implements Agent<CarcassonneMove, CarcassonneView> {
  private readonly foul = new Deferred<never>();
  private current: { granted: GrantedTurn; followerMove: Promise<CarcassonneMove> } | undefined;
  /** How many events the player has heard of; nothing before the welcome. */
  private told: number | undefined;

  constructor(
    private readonly player: Player,
    private readonly seating: Seating<CarcassonneGame>,
  ) {}

  move(view: CarcassonneView): Promise<CarcassonneMove> {
    return this.unlessFoul(
      view.phase === 'tile' ? this.askForTile(view) : this.askForFollower(view),
    );
  }

  observe({ events }: CarcassonneView): Promise<void> {
    return this.unlessFoul(this.catchUp(events));
  }

  async finish(outcome: Outcome): Promise<void> {
    await this.player.onGameOver?.(resultOf(outcome));
  }

  close(): void {
    this.current?.granted.withdraw();
  }

  private unlessFoul<T>(answer: Promise<T>): Promise<T> {
    return Promise.race([this.foul.promise, answer]);
  }

  private async askForTile(view: CarcassonneView): Promise<CarcassonneMove> {
    // The engine asks again if someone else is put out meanwhile; the same turn then answers.
    if (!this.current?.granted.isFor(view)) {
      const granted = new GrantedTurn(this.seating.game, view, this.foul.reject);
      this.current = { granted, followerMove: this.takeTurn(granted) };
    }
    return Promise.race([this.current.granted.tileMove.promise, this.current.followerMove]);
  }

  private async takeTurn(granted: GrantedTurn): Promise<CarcassonneMove> {
    await this.player.takeTurn(granted.turn);
    return granted.end();
  }

  private async askForFollower(view: CarcassonneView): Promise<CarcassonneMove> {
    // A game that is resumed between the tile and the follower has no turn to go on with.
    if (!this.current) return NO_FOLLOWER;
    this.current.granted.resume(view);
    return this.current.followerMove;
  }

  private async catchUp(events: readonly GameEvent[]): Promise<void> {
    const { told } = this;
    this.told = events.length;
    if (told === undefined) await this.welcome();
    for (const event of events.slice(told)) await this.tell(event);
  }

  private async welcome(): Promise<void> {
    const { game, seat, random } = this.seating;
    const { players, order, farmers } = game.terms;
    const colours = FOLLOWERS.slice(0, players);
    await this.player.onStart?.({
      follower: colours[seat]!,
      players: colours,
      order,
      farmers,
      random,
    });
  }

  private async tell(event: GameEvent): Promise<void> {
    const { player } = this;
    const own = this.seating.seat;
    if (event.kind === 'bonus' && event.seat === own)
      await player.onPointsScored?.(event.points, null);
    if (event.kind !== 'award') {
      if (!isAction(event)) return;
      const { seat, ...action } = event;
      if (seat !== own) await player.onOpponentAction?.(FOLLOWERS[seat]!, action);
      return;
    }
    const returned = event.final ? 0 : event.followers[own]!;
    if (returned > 0) await player.onFollowersReturned?.(returned);
    if (event.winners.includes(own)) await player.onPointsScored?.(event.points, event.region);
  }
}

/** A `Player` hears only of the kinds of event that the base game has. */
function isAction(event: GameEvent): event is Extract<GameEvent, Action> {
  return ['tile', 'follower', 'discard', 'out'].includes(event.kind);
}
