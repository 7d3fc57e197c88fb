import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lines, ROOT } from '../support/programs.ts';
import { fixture, like, openFixtures, RELEASES, SECOND } from './support.ts';

test.each(RELEASES)(
  'a program that was written for $version compiles, and prints the same',
  (release) => {
    const { folder } = openFixtures(release);
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(ROOT, join(folder, 'node_modules/paddock'), 'junction');
    const node = (script: string) =>
      spawnSync(process.execPath, [script], { cwd: folder, encoding: 'utf8' });

    expect(node(join(ROOT, 'node_modules/typescript/bin/tsc'))).toMatchObject({
      status: 0,
      stdout: '',
    });
    const { stdout, stderr } = node('compiled/consumer/main.js');
    expect(stderr).toBe('');
    expect(JSON.parse(stdout)).toEqual(like(fixture('consumer/output.json', release)));
  },
);

test.each([
  ['farm', 'farm --secret 🐂🐄🐖🐑', lines('🐂🐄🐖🐑'), 'broke the code 🐂🐄🐖🐑'],
  ['jotto', 'jotto --secret LEMON', lines('melon'), '5 in common'],
  ['middle', '--breaker middle --secret FADE', '', 'broke the code FADE'],
  ['nim', 'nim --players human,human --option heaps=1', lines('take 3 from 1'), 'Player 1 won'],
  ['pilgrims', 'pilgrims --players greedy,random --seed s', '', 'Greedy scored'],
  ['scaffold', 'scaffold --breaker computer --secret FEED', '', 'broke the code FEED'],
])("the release's plugin %s conforms, and plays", (name, flags, input, shown) => {
  const { run } = openFixtures();
  const plugin = `examples/plugins/${name}.ts`;
  expect(run(`paddock check-plugin ${plugin}`)).toMatchObject({ status: 0 });
  expect(run(`paddock play ${flags} --plugin ${plugin}`, input).stdout).toContain(shown);
});

test("the release's own tiles are drawn and laid", () => {
  const { folder, run } = openFixtures();
  run(
    'paddock play pilgrims --players greedy,random --seed s --plugin examples/plugins/pilgrims.ts --save game.json',
  );
  expect(readFileSync(join(folder, 'game.json'), 'utf8')).toMatch(/"draw wayside",\s+"place /);
});

// The program above uses each of the other examples.
test.each([
  ['higher', 'higher --option margin=10 --secret 50', lines('20', '45'), /Higher[^]*Near/],
  [
    'house-rules',
    'carcassonne --expansion highways --expansion hamlets',
    '/help\n',
    /Roads pay double/,
  ],
])('the plugin %s of 0.2.0 takes the flags that its docs show', (name, flags, input, shown) => {
  const call = `paddock play ${flags} --plugin examples/plugins/${name}.ts`;
  expect(openFixtures(SECOND).run(call, input).stdout).toMatch(shown);
});
