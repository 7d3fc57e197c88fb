import { describe, expect, test } from 'vitest';
import { fixture, like, openFixtures, RELEASES, SECOND } from './support.ts';

describe.each(RELEASES)('$version', (release) => {
  test.each<{ command: string; flags: string[] }>(fixture('flags.json', release))(
    '$command has its flags, and the same ones take a value',
    ({ command, flags }) => {
      const { stdout } = openFixtures(release).run(`${command} --help`);
      const listed = stdout.match(/(?<=^ {2}(-\w, )?)--?[\w-]+( <)?/gm);
      expect(listed).toEqual(expect.arrayContaining(flags));
    },
  );

  test.each<{ call: string; input?: string; status: number; json?: unknown }>(
    fixture('calls.json', release),
  )('$call ends with $status, and the same fields', ({ call, input, status, json }) => {
    const result = openFixtures(release).run(call, input);
    expect(result).toMatchObject({ status });
    expect(json && JSON.parse(result.stdout)).toEqual(like(json));
  });

  test('every game, set of rules, alphabet and role is still listed', () => {
    const listed = JSON.parse(openFixtures(release).run('paddock list --json').stdout);
    for (const { kind, ids } of fixture('ids.json', release)) {
      const entries = ids.map((id: string) => ({ id, description: '<string>' }));
      expect(listed[kind]).toEqual(like(entries));
    }
  });

  test.each<{ call: string; input: string; heard: unknown[] }>(fixture('protocol.json', release))(
    'an outside player hears the same in $call',
    ({ call, input, heard }) => {
      const { run, read } = openFixtures(release);
      expect(run(call, input).status).toBe(0);
      const messages = read('heard.jsonl')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      // Players are told to ignore the types of message that they do not know.
      const known = messages.filter(({ type }) => ['start', 'turn', 'end'].includes(type));
      expect(known).toEqual(like(heard));
    },
  );
});

test('--tree and --record write what they wrote', () => {
  const { run, read } = openFixtures();
  run('paddock-solver evaluate kids --length 2 --tree tree.json');
  expect(JSON.parse(read('tree.json'))).toEqual(like(fixture('inputs/tree.json')));
  run('paddock-solver tournament kids --players knuth,entropy --games 1 --record games.jsonl');
  const [record] = read('games.jsonl').split('\n');
  expect(JSON.parse(record!)).toMatchObject({ format: 'paddock-record', version: 1, game: 'kids' });
});

test('a search that 0.2.0 left unfinished goes on from its checkpoint', () => {
  const { run } = openFixtures(SECOND);
  const search = (flags: string) =>
    JSON.parse(
      run(`paddock-solver evaluate --strategy optimal --checkpoint inputs/search.json ${flags}`)
        .stdout,
    );
  // A search from nothing is hundreds of guesses worse after a millisecond.
  expect(search('--think-ms 1 --json').total).toBeLessThan(5700);
  expect(search('--json')).toMatchObject({ total: 5625, proven: true });
});
