import { FOLLOWER, type Terms } from '@paddock/carcassonne-rules';
import { count } from '@paddock/engine';
import { MOST_STRENGTH } from './players.ts';
import { Tallies } from './tallies.ts';

/** The grid grows with the square of this. */
const MOST_TILES = 2000;

export function tooManyTiles({ shapes }: Terms): string | undefined {
  const tiles = shapes.reduce((sum, shape) => sum + shape.count, 0);
  if (tiles <= MOST_TILES) return undefined;
  return `Playouts take at most ${count(MOST_TILES, 'tile')}, and this game has ${count(tiles, 'tile')}.`;
}

/** Why the playout board would not play by this game's rules; nothing if it would. */
export function whyNoPlayouts(terms: Terms): string | undefined {
  if (terms.hasForeignGraph) {
    return 'This game is played on a graph of its own, whose rules the playout board cannot know.';
  }
  const figures = [FOLLOWER, ...terms.rules.figures];
  if (
    figures.reduce((sum, each) => sum + each.count * Math.max(1, each.strength), 0) > MOST_STRENGTH
  ) {
    return `In playouts, a player's figures may count as at most ${MOST_STRENGTH} followers.`;
  }
  if (new Tallies(terms).keyCount > 2 ** 31)
    return 'This game has more marks than the playout board can count.';
  return tooManyTiles(terms);
}
