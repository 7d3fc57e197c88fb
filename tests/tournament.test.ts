import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { paddock, recordsIn, scratchFile, SOLVER, solver } from './support/programs.ts';
import { KEY, openTerminal } from './support/terminal.ts';

function recorded(call: string) {
  const file = scratchFile('games.jsonl');
  const { status, json } = solver(`${call} --json --record ${file}`);
  expect(status).toBe(0);
  return { ...json(), records: recordsIn(file) };
}

const finalScores = (record) => {
  const { over, steps } = paddock('replay - --json', JSON.stringify(record)).json();
  expect(over).toBe(true);
  return steps.at(-1).scores;
};
const movesOf = (kind: string, { moves }) => moves.filter((move) => move.startsWith(kind));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

describe('at one table', () => {
  const call = 'tournament carcassonne --farmers --players mcts,random --playouts 100 --games 4';

  test('games come in pairs with the same draws and the seats swapped, and add up to the table', () => {
    const { games, players, ratings, records } = recorded(`${call} --seed pairs`);
    expect(records.map(({ roles }) => roles.indexOf('mcts'))).toEqual([0, 1, 0, 1]);
    const draws = records.map((record) => movesOf('draw', record).join());
    expect(draws.map((each) => draws.indexOf(each))).toEqual([0, 0, 2, 2]);

    const scores = records.map(finalScores);
    const meanOf = (entrant) => mean(scores.map((each, game) => each[(game + entrant) % 2]));
    expect({ games, players }).toEqual({
      games: 4,
      players: [
        { role: 'mcts', wins: 4, draws: 0, losses: 0, forfeits: 0, meanScore: meanOf(0) },
        { role: 'random', wins: 0, draws: 0, losses: 4, forfeits: 0, meanScore: meanOf(1) },
      ],
    });
    expect(ratings).toEqual([
      { role: 'random', difference: null, low: null, high: expect.any(Number) },
    ]);
  });

  test('a seed gives the same games on any number of threads', () => {
    const [one, three] = [1, 3].map((threads) => recorded(`${call} --seed s --threads ${threads}`));
    expect(three).toEqual(one);
  });

  test('three entrants each take every seat', () => {
    const { records } = recorded(
      'tournament carcassonne --players random,mcts,random --playouts 1 --games 3',
    );
    expect(records.map(({ roles }) => roles.indexOf('mcts'))).toEqual([1, 2, 0]);
  });
});

describe('in a code game', () => {
  test('entrants break the same secrets, and fewer guesses wins', () => {
    const { players, records } = recorded(
      'tournament --players knuth,consistent --games 20 --seed s',
    );
    const [knuth, consistent] = ['knuth', 'consistent'].map((role) =>
      records.filter(({ roles }) => roles[1] === role),
    );
    const secrets = knuth.map(({ moves }) => moves[0]);
    expect(consistent.map(({ moves }) => moves[0])).toEqual(secrets);
    expect(new Set(secrets).size).toBeGreaterThan(15);

    const guesses = (record) => movesOf('guess', record).length;
    const gaps = knuth.map((record, game) =>
      Math.sign(guesses(consistent[game]) - guesses(record)),
    );
    const [wins, draws, losses] = [1, 0, -1].map(
      (gap) => gaps.filter((each) => each === gap).length,
    );
    expect(players).toMatchObject([
      { wins, draws, losses, meanScore: mean(knuth.map(guesses)) },
      { wins: losses, draws, losses: wins, meanScore: mean(consistent.map(guesses)) },
    ]);
  });

  test('the table has a row for each entrant, rated against the first', () => {
    const { stdout } = solver('tournament kids --players knuth,knuth --games 10');
    expect(stdout).toMatch(
      /^Player +Wins +Draws +Losses +Forfeits +Mean guesses +Elo +95% interval\nknuth +0 +10 +0 +0 +(\S+) +0\nknuth +0 +10 +0 +0 +\1 +0 +-99 to \+99\n$/,
    );
  });
});

describe("a plugin's role", () => {
  function enter(create: string, flags: string) {
    const role = `{ id: 'tested', description: '', create: ({ game }) => ${create} }`;
    const plugin = scratchFile(
      'plugin.mjs',
      `export default { name: 'tested', apiVersion: 1, roles: [${role}] };`,
    );
    return recorded(`tournament ${flags} --plugin ${plugin} --players tested,random --games 2`);
  }

  test.each([
    ['moving', '({ move() { for (;;); } })'],
    ['watching', '({ move() {}, observe() { for (;;); } })'],
    ['sitting down', '{ for (;;); }'],
  ])('that is stuck in a loop while %s forfeits', (_, create) => {
    const { players, records } = enter(create, 'carcassonne --timeout-ms 500');
    expect(players[0]).toMatchObject({ losses: 2, forfeits: 2 });
    expect(records.map(({ moves }) => moves.at(-1))).toEqual([
      'forfeit 0 timeout: no answer in 500 ms',
      'forfeit 1 timeout: no answer in 500 ms',
    ]);
  });

  test('that never learns runs out of guesses, and its logging stays out of the JSON', () => {
    const create = `({ move: () => (console.log('hm'), game.parse('guess AAAA').value) })`;
    const { players } = enter(create, 'bulls-and-cows --seed s');
    expect(players[0]).toMatchObject({ losses: 2, forfeits: 0, meanScore: 200 });
  });
});

test.each([
  ['tournament carcassonne', 'A tournament needs two or more roles'],
  [
    'tournament carcassonne --players mcts,gredy',
    'There is no role "gredy"; did you mean "greedy"?',
  ],
  ['tournament --players knuth,mcts', 'The role mcts is for another kind of game'],
  ['tournament --players a,b --player c', 'Name the roles in one way'],
  ['tournament --players a,b --games 0', 'It must be a whole number from 1'],
  ['tournament --players a,b --think-ms 5 --playouts 5', 'cannot be used with'],
  ['tournament --players a,b --think-ms 50 --timeout-ms 50', '--timeout-ms must be longer'],
  ['playouts moo', 'Playouts are for Carcassonne, and moo is another kind of game.'],
])('%s is a wrong call, and leaves the file of records alone', (call, sentence) => {
  const file = scratchFile('games.jsonl', 'earlier');
  const { status, stdout, stderr } = solver(`${call} --record ${file}`);
  expect([status, stdout, readFileSync(file, 'utf8')]).toEqual([2, '', 'earlier']);
  expect(stderr).toContain(sentence);
});

describe.skipIf(process.platform === 'win32')('Ctrl-C', () => {
  const endless = 'tournament carcassonne --players random,random --games 1000000';

  test('keeps the games that were finished', async () => {
    const file = scratchFile('games.jsonl', '');
    const child = spawn(process.execPath, [
      SOLVER,
      ...`${endless} --json --record ${file}`.split(' '),
    ]);
    await expect.poll(() => readFileSync(file, 'utf8'), { timeout: 60_000 }).not.toBe('');
    child.kill('SIGINT');
    const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    expect([code, JSON.parse(output).games]).toEqual([130, recordsIn(file).length]);
  });

  test('on a terminal puts the table in the place of the progress', async () => {
    const terminal = openTerminal(endless, { program: SOLVER });
    await terminal.sees(/0% .* wins \d+-\d+/);
    terminal.press(KEY.ctrlC);
    await terminal.exits(130);
    await terminal.sees(/^Stopped after \d+ games?\.\nPlayer/);
  });
});

test('playouts writes games that replay to its mean score, and a seed repeats them', () => {
  const call = 'playouts carcassonne --farmers --games 3 --seed s';
  const { games, seconds, meanScore, records } = recorded(call);
  expect([games, records.length]).toEqual([3, 3]);
  expect(seconds).toBeGreaterThan(0);
  expect(meanScore).toBeCloseTo(mean(records.flatMap(finalScores)));
  expect(solver(`${call} --json`).json().meanScore).toBe(meanScore);
});
