// Slow, and in need of a registry, so it runs under `check:package` and not under `npm test`.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT, scratchFile } from './support/programs.ts';

// As in a stranger's shell, where npm has not been started by pnpm.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name)),
);
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const modules = Object.keys(exports).filter((path) => !path.endsWith('.json'));

const PROGRAM = `
${modules.map((path, place) => `export * as module${place} from 'paddock${path.slice(1)}';`).join('\n')}
import { createPaddock } from 'paddock';
import { codeGames } from 'paddock/code-games';
import { codeSolver } from 'paddock/solver';

const paddock = createPaddock({ plugins: [codeGames, codeSolver] });
const match = await paddock.createMatch({ game: 'bulls-and-cows', roles: ['computer', 'knuth'] });
await match.run();
console.log(match.record().moves[1]);
// @ts-expect-error The types are real ones.
export const wrong = () => paddock.createMatch({ game: 4 });
`;

function tarball(folder: string) {
  run(ROOT, 'npm', 'pack', '--pack-destination', folder);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
  );
}

test.each([
  ['a tarball', tarball],
  ['a git URL', () => `git+${pathToFileURL(ROOT).href}`],
])(
  'installed from %s, the programs run and the library has types',
  { timeout: 900_000 },
  (_, source) => {
    const folder = dirname(scratchFile('package.json', '{ "type": "module" }'));
    run(folder, 'npm', 'install', '--no-audit', source(folder));
    const bin = (name: string) => join(folder, 'node_modules/.bin', name);
    expect(run(folder, bin('paddock'), 'play', '--secret', 'FEED')).toContain('FEED');
    expect(JSON.parse(run(folder, bin('paddock-solver'), 'evaluate', '--json')).total).toBe(5801);

    writeFileSync(join(folder, 'program.ts'), PROGRAM);
    const flags = '--strict --skipLibCheck false --module nodenext --target es2023 program.ts';
    run(folder, join(ROOT, 'node_modules/.bin/tsc'), ...flags.split(' '));
    expect(run(folder, process.execPath, 'program.js')).toBe('guess AABB\n');
  },
);
