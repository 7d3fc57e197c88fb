import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { homeFile } from './support/home.ts';
import {
  PADDOCK,
  paddock,
  recordsIn,
  ROOT,
  scratchFile,
  SOLVER,
  solver,
} from './support/programs.ts';

const PATIENCE = { timeout: 60_000 };
const hasPython = spawnSync('python3', ['--version']).status === 0;
const PYTHON = `exec:python3 "${join(ROOT, 'examples/players/chance.py')}"`;

function rogue(vice: string) {
  const pidFile = scratchFile('pids', '');
  const pids = () => readFileSync(pidFile, 'utf8').split('\n').filter(Boolean).map(Number);
  const script = join(ROOT, 'tests/fixtures/rogue.mjs');
  return {
    role: `exec:"${process.execPath}" "${script}" ${vice} "${pidFile}"`,
    pids,
    survivors: () => pids().filter(isRunning),
  };
}

function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    // In a container, no one may be there to bury an orphan that has died.
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

function against(role: string, flags: string) {
  const file = scratchFile('games.jsonl');
  const words = `tournament ${flags} --json --record ${file}`.split(' ');
  const { status, stderr, json } = solver([...words, '--player', role, '--player', 'random']);
  expect([status, stderr]).toEqual([0, '']);
  return { players: json().players, records: recordsIn(file) };
}

describe('a program forfeits each game with its own reason, and leaves no process', () => {
  test.each([
    ['exiting', 'crash: it exited with code 3'],
    ['throwing', 'crash: it exited with code 1, saying: ValueError: no idea'],
    ['silence', 'timeout: no answer in 3000 ms'],
    ['deafness', 'unread input: it did not read what it was sent in time'],
    ['nonsense', 'nonsense: expected {"move": "…"}, not "I pass \ufffd[2J"'],
    ['newer', 'nonsense: expected {"protocol": 1}, not "{"protocol":2}"'],
    ['flooding', 'flood: it wrote over 4096 characters at once'],
    ['cheating', 'illegal move: A tile at 99,99 would not touch the board along an edge.'],
    ['framing', expect.stringMatching(/^illegal move: "forfeit 1 resigned". A move is/)],
  ])('%s', async (vice, reason) => {
    const { role, pids, survivors } = rogue(vice);
    const deadline = ['silence', 'deafness'].includes(vice) ? 3000 : 60_000;
    const { players, records } = against(role, `carcassonne --games 2 --timeout-ms ${deadline}`);
    expect(players).toMatchObject([
      { role, wins: 0, losses: 2, forfeits: 2 },
      { wins: 2, losses: 0, forfeits: 0 },
    ]);
    const forfeits = records.map(({ moves }) => /^forfeit (\d) (.*)/.exec(moves.at(-1)).slice(1));
    expect(forfeits).toEqual([
      ['0', reason],
      ['1', reason],
    ]);
    expect(pids()).toHaveLength(4);
    await expect.poll(survivors, PATIENCE).toEqual([]);
  });
});

test('a program that plays well but will not leave is ended after the game', async () => {
  const { role, survivors } = rogue('none');
  expect(against(role, 'carcassonne --games 1').players[0].forfeits).toBe(0);
  await expect.poll(survivors, PATIENCE).toEqual([]);
});

test.skipIf(process.platform === 'win32').each([
  ['tournament', 'SIGINT', 130],
  ['tournament', 'SIGTERM', 143],
  ['play', 'SIGINT', 0],
  ['play', 'SIGHUP', 129],
  ['play', 'SIGTERM', 143],
] as const)('%s leaves no process after %s', async (command, signal, code) => {
  const program = command === 'play' ? PADDOCK : SOLVER;
  const { role, pids, survivors } = rogue('silence');
  const child = spawn(process.execPath, [
    program,
    command,
    'carcassonne',
    '--players',
    `${role},random`,
  ]);
  await expect.poll(() => pids().length, PATIENCE).toBeGreaterThan(0);
  expect(survivors()).not.toEqual([]);
  // The first save brings in the file lock, which listens for signals too.
  await expect
    .poll(() => command !== 'play' || existsSync(homeFile('unplayed')), PATIENCE)
    .toBe(true);
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([code, null]);
  await expect.poll(survivors, PATIENCE).toEqual([]);
});

test.each([
  ['exec:', 'exec: needs a command, as in "exec:python3 bot.py".'],
  ['exec:no-such-bot --fast', 'There is no program "no-such-bot" that can be run.'],
  ["exec:node 'bot", 'Cannot split "node \'bot" into words: a quote or an escape is left open.'],
])('%s is a wrong call', (role, sentence) => {
  expect(paddock(['play', '--breaker', role])).toMatchObject({
    status: 2,
    stderr: `${sentence}\n`,
  });
});

test('a command is split into words, and no shell sees them', () => {
  const script = scratchFile('words.cjs', 'console.error(process.argv.slice(2).join("|"))');
  const role = `exec:"${process.execPath}" "${script}" 'a b' $HOME ; *`;
  expect(paddock(['play', '--breaker', role]).stdout).toContain('saying: a b|$HOME|;|*');
});

test('a record never starts its program, and resumes once the command is given again', () => {
  const { role, pids } = rogue('none');
  const record = { format: 'paddock-record', version: 1, game: 'carcassonne', moves: [] };
  const file = scratchFile('game.json', JSON.stringify({ ...record, roles: [role, 'random'] }));
  expect(paddock(['replay', file]).status).toBe(0);
  expect(paddock(['play', '--resume', file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is a program, which a record never starts'),
  });
  expect(pids()).toEqual([]);
  const { stdout } = paddock(['play', '--resume', file, '--player', role, '--player', 'random']);
  expect(stdout).toMatch(/The program extended[^]*Program: \d+ point/);
});

test('the transcript in the manual is what a program is sent', () => {
  const manual = readFileSync(join(ROOT, 'docs/building/outside-players.md'), 'utf8');
  const said = (mark: string) =>
    manual.split('\n').flatMap((line) => (line.startsWith(mark) ? line.slice(mark.length) : []));
  const heard = scratchFile('heard', '');
  const script = scratchFile(
    'recite.cjs',
    `const answers = ${JSON.stringify(said('< '))};
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      require('fs').appendFileSync(${JSON.stringify(heard)}, line + '\\n');
      if (answers.length > 0) console.log(answers.shift());
    });`,
  );
  const flags = 'play --symbols AB --length 2 --secret BA --seed demo --breaker'.split(' ');
  paddock([...flags, `exec:"${process.execPath}" "${script}"`]);
  expect(said('> ')).toHaveLength(4);
  expect(readFileSync(heard, 'utf8').trimEnd().split('\n')).toEqual(said('> '));
});

describe.skipIf(!hasPython)('the Python example', () => {
  test.each(['carcassonne --farmers', 'carcassonne-score-first', 'kids --length 2'])(
    'plays %s, and alike under one seed',
    (game) => {
      const [first, second] = [1, 2].map(() => against(PYTHON, `${game} --games 2 --seed python`));
      expect(first.players[0].forfeits).toBe(0);
      expect(second.records).toEqual(first.records);
    },
  );

  test('makes a code', () => {
    const { stdout } = paddock(['play', '--maker', PYTHON, '--breaker', 'knuth']);
    expect(stdout).toMatch(/in [1-5] guess/);
  });
});
