import { expect, test } from 'vitest';
import type { Board } from '../playout/board.ts';
import { claimsOn, gameOf, placesOn } from '../playout/comparison.fixture.ts';
import { bestOf, Judge, play } from './judge.ts';
import { plausibleTurn } from './levels.ts';
import { boardWithTilesLeft, rngOf } from './position.fixture.ts';
import { TurnSearch } from './turn-search.ts';

const game = await gameOf('follower-first', { farmers: true });

function searchOn(board: Board, positions: number, pick = (turns) => turns) {
  const judge = new Judge(board);
  const search = new TurnSearch(board, pick(judge.turnsOn(board)), judge, rngOf('search'));
  search.run((done) => done < positions);
  return search;
}

/** By trying every way to play the last tile, with no evaluation. */
function bestLastLead(board: Board): number {
  const [laid, ended] = [board.clone(), board.clone()];
  const leads = placesOn(board).flatMap((place) => {
    laid.copy(board);
    laid.lay(place);
    return claimsOn(laid).map((choice) => {
      ended.copy(laid);
      ended.follow(choice);
      ended.scoreUnfinished();
      return ended.players.leadOf(board.players.seat);
    });
  });
  return Math.max(...leads);
}

test('with one tile to come it finds the exact lead of every turn, and stops', () => {
  const board = boardWithTilesLeft(game, 1, 'end');
  const { turns, best } = searchOn(board, Infinity);
  const exact = turns.map((turn) => {
    const after = board.clone();
    play(after, turn);
    after.draw(0);
    return 0 - bestLastLead(after);
  });
  expect(turns.map(({ lead }) => lead)).toEqual(exact);
  expect(best.lead).toBe(Math.max(...exact));
});

test('it spends its deals on the turns that look best', () => {
  const { turns, best } = searchOn(boardWithTilesLeft(game, 55, 'middle'), 3000);
  expect(best.visits).toBe(Math.max(...turns.map(({ visits }) => visits)));
  expect(best.visits).toBeGreaterThan(2);
  expect(turns.at(-1).visits).toBe(0);
});

test('given only some of the turns, it compares those', () => {
  const board = boardWithTilesLeft(game, 55, 'middle');
  const { turns } = searchOn(board, 500, (all) => all.slice(0, 2));
  expect(turns.map(({ visits }) => visits > 0)).toEqual([true, true]);
});

test('a plausible turn is within its slack, and has the best figure for its place', () => {
  const board = boardWithTilesLeft(game, 55, 'middle');
  const turns = new Judge(board).turnsOn(board);
  const rng = rngOf('level');
  const chosen = new Set(Array.from({ length: 50 }, () => plausibleTurn(turns, 5, rng)));
  expect(chosen.size).toBeGreaterThan(1);
  for (const turn of chosen) {
    expect(turn.lead).toBeGreaterThanOrEqual(bestOf(turns).lead - 5);
    expect(turn).toBe(bestOf(turns.filter(({ place }) => place === turn.place)));
  }
});
