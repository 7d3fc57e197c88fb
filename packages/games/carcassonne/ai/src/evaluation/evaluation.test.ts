import { carcassonneExpansions } from '@paddock/carcassonne-expansions';
import { BASE_TILES, expansion } from '@paddock/carcassonne-rules';
import { expect, test } from 'vitest';
import { gameOf } from '../playout/comparison.fixture.ts';
import { bestOf, Judge, play } from '../search/judge.ts';
import { boardAfter, boardWithTilesLeft } from '../search/position.fixture.ts';

const ALL = { farmers: true, players: 3, river: true, inns: true, traders: true, abbot: true };
/** The first seat holds a castle of two tiles, open at one end. */
const OPEN_CASTLE = ['draw 8', 'place 0,-1 90', 'follower 0,-1 INNER'];

function leadOn(board): number {
  return new Judge(board).leadOf(board, 0);
}

test('after the last tile it gives the final lead, with figures and goods', async () => {
  const game = await gameOf('follower-first', ALL, BASE_TILES, carcassonneExpansions.expansions);
  const board = boardWithTilesLeft(game, 0, 'last');
  const { seat } = board.players;
  const turn = bestOf(new Judge(board).turnsOn(board));
  play(board, turn);
  board.scoreUnfinished();
  expect(turn.lead).toBe(board.players.leadOf(seat));
});

test('a castle is worth less when no tile that is left can continue it', async () => {
  const leadWith = async (index: string) => {
    const counts = { '00': 1, 8: 1, [index]: 20 };
    const tiles = BASE_TILES.filter((shape) => shape.index in counts).map((shape) => ({
      ...shape,
      count: counts[shape.index],
    }));
    return leadOn(boardAfter(await gameOf('follower-first', {}, tiles), OPEN_CASTLE));
  };
  const [caps, roads] = [await leadWith('16'), await leadWith('21')];
  expect(caps).toBeGreaterThan(roads + 2);
});

test('it expects more of a region when a house rule pays more for completing it', async () => {
  const rich = expansion({
    id: 'rich',
    description: 'Completed regions pay three times over',
    worth: ({ complete }, points) => (complete ? 3 * points : points),
  });
  const leadIf = async (isRich: boolean) =>
    leadOn(
      boardAfter(await gameOf('follower-first', {}, BASE_TILES, isRich ? [rich] : []), OPEN_CASTLE),
    );
  expect(await leadIf(true)).toBeGreaterThan((await leadIf(false)) + 5);
});
