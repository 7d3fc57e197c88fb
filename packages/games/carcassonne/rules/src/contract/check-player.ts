import { deriveSeed } from '@paddock/engine';
import type { Player, TurnOrder } from '../interfaces/index.ts';
import { createAdministrator } from '../table/administrator.ts';

export interface PlayerCheckSettings {
  /** How long the player may take over a step; 10 seconds by default. */
  readonly timeoutMs?: number;
  readonly seed?: string;
}

const TABLES: readonly { order: TurnOrder; farmers: boolean; players: number }[] = [
  { order: 'follower-first', farmers: false, players: 2 },
  { order: 'score-first', farmers: false, players: 3 },
  { order: 'follower-first', farmers: true, players: 5 },
  { order: 'score-first', farmers: true, players: 2 },
];

/**
 * Seats new players against each other in both orders of play, with and without farmers.
 * @returns why any was put out, in sentences; none if the player conforms
 */
export async function checkPlayer(
  createPlayer: () => Player,
  settings: PlayerCheckSettings = {},
): Promise<string[]> {
  const { timeoutMs = 10_000, seed = 'contract' } = settings;
  const faults = new Set<string>();
  for (const [game, { order, farmers, players }] of TABLES.entries()) {
    const administrator = createAdministrator({
      order,
      farmers,
      timeoutMs,
      seed: deriveSeed(seed, game),
    });
    for (let seat = 0; seat < players; seat++) administrator.register(createPlayer());
    const table = `${order}${farmers ? ' with farmers' : ''}`;
    for (const { putOut } of await administrator.play()) {
      if (putOut !== null) faults.add(`Playing ${table}, it was put out for ${putOut}`);
    }
  }
  return [...faults];
}
