import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lines, paddock, scratchFile } from './support/programs.ts';
import { KEY, openTerminal } from './support/terminal.ts';

function saved(moves: string[], roles = ['human', 'greedy']) {
  const record = { format: 'paddock-record', version: 1, game: 'carcassonne', moves, roles };
  return scratchFile('game.json', JSON.stringify(record));
}

const movesIn = (file: string) => JSON.parse(readFileSync(file, 'utf8')).moves;

/** Red holds a castle of two tiles, and the only tile that is all castle has gone into it. */
const HELD_CASTLE = ['draw 3', 'place 0,-1 0', 'follower 0,-1 INNER'];

test('undo takes back the follower, the tile or the turn, and the same tiles come again', () => {
  const after = (...typed: string[]) => {
    const file = saved(['draw 16']);
    paddock(`play --resume ${file} --save ${file} --seed undo`, lines('0,-1', 'none', ...typed));
    return movesIn(file);
  };
  const draws = (moves: string[]) => moves.filter((move) => move.startsWith('draw'));
  expect(after('/undo')).toEqual(['draw 16', 'place 0,-1 180']);
  expect(after('/undo', '/undo')).toEqual(['draw 16']);
  expect(after('/undo turn')).toEqual(['draw 16']);
  expect(draws(after())).toHaveLength(3);
  expect(draws(after('/undo turn', '0,-1', '1'))).toEqual(draws(after()));
});

test('a forfeit cannot be taken back', () => {
  const file = saved([...HELD_CASTLE, 'forfeit 1 resigned'], ['human', 'human', 'human']);
  const record = { ...JSON.parse(readFileSync(file, 'utf8')), options: { players: 3 } };
  const resumed = scratchFile('three.json', JSON.stringify(record));
  expect(paddock(`play --resume ${resumed}`, lines('/undo')).stdout).toContain(
    'nothing to take back',
  );
});

test('the line mode tells the tiles left, and the score if the game ended now', () => {
  const file = saved([...HELD_CASTLE, 'draw 16'], ['human', 'human']);
  const { stdout } = paddock(`play --resume ${file}`, lines('/tiles', '/score'));
  expect(stdout).toMatch(/Still to be drawn: .*4 of tile 16/);
  expect(stdout).not.toMatch(/of tile 3\b/);
  expect(stdout).toContain('If the game ended now: Player 1 3, Player 2 0.');
});

test('a region is inspected, the tiles left are shown, and a key takes a turn back', async () => {
  const terminal = openTerminal(
    `play --resume ${saved([...HELD_CASTLE, 'draw 16'], ['human', 'human'])}`,
  );
  await terminal.sees(/Player 1 +0 +6 +3[^]*Worth here: castle 4 for Player 1/);
  terminal.press('i');
  await terminal.sees(/castle of 2 tiles and 1 pennant, worth 3 so far, held by\s+Player\s+1/);
  terminal.press(KEY.down, KEY.tab);
  await terminal.sees(/road of 1 tile, worth 1 so far, free[^]*Inspecting 0,0/);
  terminal.press('it');
  await terminal.sees(/69 tiles left[^]*× 9/);
  terminal.press('t');
  await terminal.sees('Player 2: tile');
  terminal.press('u');
  await terminal.sees('Player 1: no follower');
  terminal.press('u');
  await terminal.sees('Player 1: tile at 0,-1');
});

test('a record is stepped through on the board', async () => {
  const terminal = openTerminal(`replay ${saved(HELD_CASTLE)} --step`);
  await terminal.sees('move 0 of 3');
  terminal.press(KEY.right, KEY.right);
  await terminal.sees(/move 2 of 3[^]*You extended a castle\./);
  terminal.press(KEY.escape);
  await terminal.exits(0);
  await expect.poll(terminal.isRestored).toBe(true);
});
