import { ok, orThrow, Timeline, type Result, type Seat } from '@paddock/engine';
import type { OnlinePolicy } from './hosting.ts';
import type { LiveGame } from './live-game.ts';
import type { Proposal, Refusal } from './protocol.ts';
import { denied } from './refusals.ts';

type Request = Pick<Proposal, 'by' | 'type' | 'wish'>;

/** Collects the other people's answers to a request to change what has been played. */
export class Consent {
  private declinedBy: number | null = null;

  /** @param awaited the players who must agree, by their numbers */
  constructor(
    private readonly request: Request,
    private awaited: readonly number[],
    readonly carryOut: () => Promise<void>,
  ) {}

  get proposal(): Proposal {
    return { ...this.request, awaited: this.awaited, declinedBy: this.declinedBy };
  }

  get isGiven(): boolean {
    return this.awaited.length === 0 && this.declinedBy === null;
  }

  /** Why a new request may not replace this one. A player who was told no cannot ask again. */
  objectionTo({ by, wish }: Request): Refusal | undefined {
    if (this.awaited.length > 0)
      return denied('An earlier request is still waiting for its answer.');
    const isRepeated =
      this.declinedBy !== null && by === this.request.by && wish === this.request.wish;
    return isRepeated ? denied('That has been declined already.') : undefined;
  }

  /** @returns whether one of these players' answers was awaited */
  answer(players: readonly number[], agree: boolean): boolean {
    const player = this.awaited.find((each) => players.includes(each));
    if (player === undefined) return false;
    this.awaited = agree ? this.awaited.filter((each) => each !== player) : [];
    if (!agree) this.declinedBy = player;
    return true;
  }
}

/**
 * Tries a correction on a copy of the game, so that no one is asked about an illegal one.
 * @returns what it changes, in words that follow `asks to`; nothing if it takes nothing back
 */
export function describeCorrection(
  game: LiveGame,
  seat: Seat,
  moves: readonly string[],
  policy: OnlinePolicy | undefined,
): Result<string | undefined> {
  const { rules } = game;
  const before = orThrow(Timeline.replay(rules, game.moves), Error);
  const after = before.revise(seat, moves);
  if (!after.ok) return after;
  if (!policy?.describeChange) return ok('change earlier moves');
  return ok(
    policy.describeChange(rules.view(before.state, null), rules.view(after.value.state, null)),
  );
}
