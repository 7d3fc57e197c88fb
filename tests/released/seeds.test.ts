import { expect, test } from 'vitest';
import { fixture, openFixtures } from './support.ts';

test.each<{ flags: string; input?: string; date?: string; dealt: string }>(fixture('seeds.json'))(
  'play $flags deals the same in its last game (case %#)',
  ({ flags, input, date, dealt }) => {
    const { run, read } = openFixtures();
    expect(run(`paddock play ${flags} --save dealt.json`, input, date).status).toBe(0);
    const moves: string[] = JSON.parse(read('dealt.json')).moves;
    expect(moves.filter((move) => /^(secret|draw) /.test(move)).join(', ')).toBe(dealt);
  },
);
