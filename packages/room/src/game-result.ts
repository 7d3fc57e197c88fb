import type { Outcome } from '@paddock/engine';
import type { GameResult, SaveMetadata } from '@paddock/storage';
import type { FamilyPolicy, GameState } from './family-policy.ts';
import { changedOptions, nameGame } from './game-name.ts';
import type { Player } from './protocol.ts';

interface FinishedGame {
  readonly state: GameState;
  readonly policy: FamilyPolicy;
  readonly outcome: Outcome;
  readonly players: readonly Player[];
  readonly sitting: SaveMetadata;
}

/** What statistics keep of one person's game; nothing if its family does not count it. */
export function resultOf(game: FinishedGame): GameResult | undefined {
  const { state, policy, outcome, players, sitting } = game;
  const seat = players.findIndex(({ isPerson }) => isPerson);
  const roles = players.map(({ role }) => role);
  const own = policy.result
    ? policy.result(state, seat, roles)
    : { won: outcome.ranks.every((rank, each) => rank > 1 !== (each === seat)) };
  if (!own) return undefined;
  const { assisted, daily, isChallenge } = sitting;
  const { against, ...figures } = { against: undefined, ...own };
  const name = [
    nameGame(state.setup, daily !== undefined),
    against && ` against ${against}`,
    isChallenge && ', challenges',
  ]
    .filter(Boolean)
    .join('');
  return {
    name,
    game: state.setup.preset.id,
    options: changedOptions(state.setup),
    assisted,
    daily,
    ...figures,
  };
}
