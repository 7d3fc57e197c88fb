import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../scripts/chromium.ts';
import { ROOT, scratchFile, web } from './support/programs.ts';

const NIM = join(ROOT, 'examples/plugins/nim.ts');
const EMPTY_PLUGIN = "export default { name: 'empty', apiVersion: 1 };";

async function serve() {
  const server = await startServer();
  onTestFinished(() => server.stop());
  return new URL(server.address);
}

/** Unlike `fetch`, this sends the path as it is written. */
async function statusOf({ hostname, port }: URL, path: string, more: object = {}) {
  const [response] = await once(request({ hostname, port, path, ...more }).end(), 'response');
  response.resume();
  return response.statusCode;
}

describe('the server', () => {
  test('is on loopback, and serves the site and nothing else', async () => {
    const address = await serve();
    expect(address.hostname).toBe('127.0.0.1');
    expect(await statusOf(address, '/?from=home')).toBe(200);
    for (const path of [
      '/../paddock.js',
      '/%2e%2e/paddock.js',
      '/paddock-web.js',
      '/assets/',
      '/%',
    ]) {
      expect(await statusOf(address, path)).toBeOneOf([400, 404]);
    }
    expect(await statusOf(address, '/', { method: 'PUT' })).toBe(405);
    expect(await statusOf(address, '/', { headers: { host: 'elsewhere.test' } })).toBe(403);
  });

  test('says so when its port is taken', async () => {
    const { port } = await serve();
    expect(web(['--port', port])).toMatchObject({
      status: 2,
      stderr: `Port ${port} is in use; choose another with --port.\n`,
    });
  });
});

describe('--out', () => {
  test('replaces its own earlier files, and keeps all others', () => {
    const own = scratchFile('notes.txt', 'mine');
    const folder = dirname(own);
    expect(web(['--out', folder, '--plugin', NIM]).status).toBe(0);
    expect(readdirSync(join(folder, 'plugins'))).toEqual(['0-nim.js']);
    expect(web(['--out', folder]).status).toBe(0);
    expect(readdirSync(join(folder, 'plugins'))).toEqual([]);
    expect(readFileSync(own, 'utf8')).toBe('mine');
    expect(readFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), 'utf8')).toContain('react-dom');
    expect(readFileSync(join(folder, 'WORD-LIST-NOTICES.txt'), 'utf8')).toContain('SCOWL');
  });

  test("writes nothing where it would overwrite someone else's file", () => {
    const page = scratchFile('index.html', 'mine');
    const { status, stderr } = web(['--out', dirname(page)]);
    expect(status).toBe(2);
    expect(stderr).toContain('it has a file index.html of its own');
    expect(readdirSync(dirname(page))).toEqual(['index.html']);
    expect(web(['--out', page]).stderr).toContain('it is not a folder');
  });

  test('takes an inventory of version 1, but none that reaches outside the folder', () => {
    const outside = scratchFile('outside.txt', '');
    const folder = join(dirname(outside), 'site');
    const outAfter = (path: string) => {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, 'old.js'), '');
      const inventory = { version: 1, paths: ['paddock-site.json', path] };
      writeFileSync(join(folder, 'paddock-site.json'), JSON.stringify(inventory));
      return web(['--out', folder]).status;
    };
    expect([outAfter('../outside.txt'), existsSync(outside)]).toEqual([2, true]);
    expect([outAfter('old.js'), existsSync(join(folder, 'old.js'))]).toEqual([0, false]);
  });

  test("brings a package from the user's settings, with the package that it imports", () => {
    const home = process.env.PADDOCK_HOME!;
    for (const [name, source] of [
      ['game', `import 'part';\n${EMPTY_PLUGIN}`],
      ['part', 'export {};'],
    ]) {
      const folder = join(home, 'node_modules', name);
      mkdirSync(folder, { recursive: true });
      writeFileSync(
        join(folder, 'package.json'),
        JSON.stringify({ name, exports: `./${name}.mjs` }),
      );
      writeFileSync(join(folder, `${name}.mjs`), source);
    }
    writeFileSync(join(home, 'settings.json'), '{ "plugins": ["game"] }');
    expect(web(['--out', join(home, 'site')]).status).toBe(0);
    expect(readFileSync(join(home, 'site/plugins/0-game.js'), 'utf8')).toContain("'./1-part.js'");
  });

  test.each([
    [
      'own.mjs',
      `import 'node:fs';\n${EMPTY_PLUGIN}`,
      'own.mjs imports node:fs, which only Node has.',
    ],
    ['own.cjs', "module.exports = { name: 'old', apiVersion: 1 };", 'own.cjs is CommonJS'],
    ['own.mjs', 'export {};', 'It has no default export.'],
  ])('refuses the plugin %s: %s', (name, source, sentence) => {
    const plugin = scratchFile(name, source);
    const { status, stderr } = web(['--out', join(dirname(plugin), 'site'), '--plugin', plugin]);
    expect(status).toBe(2);
    expect(stderr).toContain(sentence);
    expect(readdirSync(dirname(plugin))).toEqual([name]);
  });
});
