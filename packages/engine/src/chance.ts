import type { Draw } from './game.ts';
import type { Random } from './random.ts';

export function drawByWeight<Move>(draws: readonly Draw<Move>[], random: Random): Move {
  let ticket = random.below(draws.reduce((sum, draw) => sum + draw.weight, 0));
  return draws.find((draw) => (ticket -= draw.weight) < 0)!.move;
}
