import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { lines, PADDOCK, paddock } from './support/programs.ts';

const play = (flags: string, ...typed: string[]) => {
  const { status, stdout, stderr } = paddock(`play ${flags}`, lines(...typed));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
};

describe('a person breaks the code', () => {
  test('replies, congratulations, and another game with another secret', () => {
    const said = play('--secret AABB --seed 1', 'AABC', 'ABAC', 'AABB', 'maybe', 'yes', 'quit');
    expect(said).toMatch(/3 Bulls and 0 Cows[^]*1 Bull and 2 Cows[^]*Congratulations/);
    expect(said.match(/Play again/g)).toHaveLength(2);
    expect(said).toMatch(/Goodbye! The secret was (?!AABB)[A-F]{4}\.\n$/);
  });

  test('no ends the sitting', () => {
    expect(play('--secret AABB', 'AABB', 'no', 'AABB')).toMatch(/again[^\n]*\nGoodbye[^\n]*\n$/);
  });

  test.each([[['quit']], [['QUIT']], [[' Quit ']], [[]]])('%j leaves, with the secret', (typed) => {
    expect(play('--secret FEED', ...typed)).toMatch(/Goodbye! The secret was FEED\.\n$/);
  });

  test.each([
    'ABCX',
    'ABC',
    'ABCDE',
    '',
    'abcd',
    'hint',
    '/nope',
    '\u001B[2J',
    'A'.repeat(100_000),
  ])('bad entry %# gets a short reminder and costs no guess', (entry) => {
    const said = play('--secret AABB', entry, 'AABB');
    expect(said).toMatch(/4 letters from ABCDEF, or quit[^]*in 1 guess\./);
    expect(said.length).toBeLessThan(600);
    expect(said).not.toContain('\u001B');
  });

  test('lower case needs --ignore-case, and the reminder says so', () => {
    expect(play('--secret AABB', 'aabb')).toContain('--ignore-case');
    expect(play('--secret AABB --ignore-case', 'aabb')).toContain('Congratulations');
  });

  test('spaces, a carriage return and a byte-order mark are ignored', () => {
    expect(play('--secret AABB', '\uFEFF A A\tBB \r')).toContain('Congratulations');
  });

  test('where QUIT is a code it still quits, and is typed with spaces', () => {
    expect(play('expert --secret QUIT', 'QUIT')).toMatch(/Q U I T[^]*Guess 1: \nGoodbye/);
    expect(play('expert --secret QUIT', 'Q U I T')).toContain('Congratulations');
  });

  test('no command shadows a guess', () => {
    expect(play('expert --secret HELP', 'HINT', 'UNDO', 'HELP')).toContain('in 3 guesses');
  });

  test('giving up shows the secret and stays', () => {
    expect(play('--secret AABB', '/giveup')).toMatch(/gave up\. The secret was AABB\.\nPlay again/);
  });

  test.each([
    ['moo --secret 0123', ['1123'], '"1" is repeated'],
    ['digits --secret 0220', ['0220'], 'broke the code 0220'],
    ['--secret AABB --max-guesses 1', ['ABCD'], 'ran out of guesses'],
    ['--secret AABB --hard', ['ABCD', 'FFFF'], 'it would give row 1'],
    ['--symbols 🐂🐄👩‍🌾 --length 2 --secret 👩‍🌾🐂', ['🐂 👩‍🌾'], '0 Bulls and 2 Cows'],
  ])('%s', (flags, typed, expected) => {
    expect(play(flags, ...typed)).toContain(expected);
  });

  test('a seed fixes the secret', () => {
    expect(play('--seed a --length 12')).toBe(play('--seed a --length 12'));
    expect(play('--length 12')).not.toBe(play('--length 12'));
  });
});

describe('the computer breaks the code', () => {
  const flags = '--maker human --breaker computer';

  test('all bulls ends the game', () => {
    const said = play(flags, '4 0');
    expect(said).toContain('broke the code AABB in 1 guess');
    expect(said).not.toContain('Guess 2');
  });

  test('a secret that was never told is not made up', () => {
    expect(play(flags, '1 1', 'quit')).toMatch(/Goodbye!\n$/);
  });

  test('a reply that can never occur is refused at once', () => {
    expect(play(flags, '3 1', '4 0')).toMatch(/can never occur[^]*in 1 guess/);
  });

  test('a contradiction names its rows, and the game goes on once one is corrected', () => {
    const said = play(`${flags} --symbols AB --length 2`, '0 0', '0 0', '/fix 1 2 0');
    expect(said).toMatch(/Rows 1 and 2 contradict[^]*broke the code AA in 1 guess/);
  });

  test('typing the secret shows which reply was wrong', () => {
    const said = play(flags, '1 1', '0 0', '0 1', 'ABFF');
    expect(said).toContain(
      'row 2 (AACD) should have been 1 Bull and 0 Cows, not 0 Bulls and 0 Cows',
    );
    expect(said).toContain('broke the code ABFF');
  });

  test('a guess that cannot be the secret is called a probe', () => {
    expect(play(`${flags} --secret ABFF`)).toContain('AACD is a probe: row 1 rules it out');
  });
});

describe('other seatings', () => {
  test('two people, the secret kept in mind', () => {
    const said = play('--players human,human', '', 'ABCD', '1B1C', 'AABB', '4 bulls');
    expect(said).toMatch(/1 Bull and 1 Cow[^]*Player 2 broke the code AABB in 2 guesses/);
  });

  test('alternating keeps a score of guesses used', () => {
    const said = play('--alternate --secret ABCD', 'FFFF', 'ABCD', 'y', '4 0');
    expect(said).toMatch(
      /Computer: 0 guesses, You: 2 guesses[^]*Computer: 1 guess, You: 2 guesses/,
    );
  });

  test('the computer against itself', () => {
    expect(play('--breaker computer')).toMatch(/Guess 1: AABB[^]*in [1-5] guess/);
  });

  test('no command, away from a terminal, is the default game', () => {
    expect(paddock('').stdout).toMatch(/ABCDEF[^]*Goodbye/);
  });
});

test('a closed pipe ends the program quietly', async () => {
  const child = spawn(process.execPath, [PADDOCK, 'play']);
  let complaints = '';
  child.stderr.on('data', (chunk) => (complaints += chunk));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  child.stdin.on('error', () => {}).write('ABCD\n'.repeat(100));
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(complaints).toBe('');
});
