import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { enterFolder, preset } from './support/plugins.ts';
import { paddock, web } from './support/programs.ts';

test('imports are found as TypeScript finds them, for Node and for the web', () => {
  const imports = ['./lib', './both', './both/', './plain', './compiled.mjs', './lib/deep/up'];
  enterFolder({
    'game.ts': `${imports.map((each) => `import '${each}';`).join('')}${preset('game')}`,
    'lib/index.ts': "console.error('lib/index.ts');",
    'lib/deep/up.ts': "import '..'; import '.';",
    'lib/deep/index.mjs': "console.error('lib/deep/index.mjs');",
    'both.ts': "console.error('both.ts');",
    'both/index.ts': "console.error('both/index.ts');",
    'plain.mjs': "console.error('plain.mjs');",
    'compiled.mts': "console.error('compiled.mts');",
  });
  const found = [
    'lib/index.ts',
    'both.ts',
    'both/index.ts',
    'plain.mjs',
    'compiled.mts',
    'lib/deep/index.mjs',
  ];
  expect(paddock('list --plugin game.ts')).toMatchObject({
    status: 0,
    stderr: `${found.join('\n')}\n`,
  });

  expect(web('--out site --plugin game.ts').status).toBe(0);
  const packed = readdirSync('site/plugins').flatMap(
    (name) => /error\('(.+)'\)/.exec(readFileSync(`site/plugins/${name}`, 'utf8'))?.[1] ?? [],
  );
  expect(packed.toSorted()).toEqual(found.toSorted());
});

test('a file that does not compile is refused, even where only a browser would come to load it', () => {
  enterFolder({
    'parts.ts': 'type Size = number;\nexport const size: Size = ;',
    'now.ts': `import './parts';${preset('now')}`,
    'later.ts': `export const parts = () => import('./parts');${preset('later')}`,
  });
  const cause = 'Line 2 of parts.ts does not compile: Expression expected';
  expect(paddock('list --plugin now.ts')).toMatchObject({
    status: 2,
    stderr: `Cannot load the plugin now.ts. ${cause}.\n`,
  });
  expect(web('--out site --plugin later.ts')).toMatchObject({
    status: 2,
    stderr: `The plugin later.ts cannot run in a browser. ${cause}.\n`,
  });
});

test("a stack trace gives the author's line", () => {
  enterFolder({
    'my #1.ts': "interface A {\n  b: 1;\n}\n\nenum C { d }\nthrow new Error('Oops');",
  });
  expect(paddock(['list', '--debug', '--plugin', 'my #1.ts']).stderr).toMatch(/my #1\.ts:6:7/);
});
