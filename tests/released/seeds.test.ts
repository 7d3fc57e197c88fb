import { describe, expect, test } from 'vitest';
import { fixture, openFixtures, RELEASES } from './support.ts';

describe.each(RELEASES)('$version', (release) => {
  test.each<{ flags: string; input?: string; date?: string; dealt: string }>(
    fixture('seeds.json', release),
  )('play $flags deals the same in its last game (case %#)', ({ flags, input, date, dealt }) => {
    const { run, read } = openFixtures(release);
    expect(run(`paddock play ${flags} --save dealt.json`, input, date).status).toBe(0);
    const moves: string[] = JSON.parse(read('dealt.json')).moves;
    expect(moves.filter((move) => /^(secret|draw) /.test(move)).join(', ')).toBe(dealt);
  });
});
