import { describe, expect, test } from 'vitest';
import { enterFolder } from './support/plugins.ts';
import { paddock, solver, web } from './support/programs.ts';

const NEVER = 'new Promise(() => {})';
const SPIN = '(() => { for (;;); })()';

/** A game of one move with a role for it, each part of which first does what is given. */
const source = ({
  load = '0',
  setUp = '0',
  apply = '0',
  create = '0',
  move = '0',
  slow = false,
}) => `
  import { ok } from 'paddock';
  await ${load};
  const game = Object.freeze({
    seats: ['only'],
    start: 0,
    next: (state) => (state ? { kind: 'over', ranks: [1] } : { kind: 'seat', seat: 0 }),
    apply: () => (${apply}, ok(1)),
    scores: () => [0],
    view: (state) => state,
    legalMoves: () => ['go'],
    parse: ok,
    format: String,
    render: String,
  });
  class Idler {
    id = 'idler';
    slow = ${slow};
    #move = 'go';
    get description() { return 'A role that is a class'; }
    objection() { return this.#move && undefined; }
    async create() { await ${create}; return { move: async () => (await ${move}, this.#move) }; }
  }
  const about = { id: 'once', description: '' };
  export default {
    name: 'once',
    apiVersion: 1,
    rules: [{ ...about, family: 'once', options: [], setUp: async () => (await ${setUp}, ok(game)) }],
    presets: [{ ...about, rules: 'once' }],
    roles: [new Idler()],
  };`;

type Parts = Parameters<typeof source>[0];

const write = (parts: Parts) => enterFolder({ 'p.mjs': source(parts) });
const PLAY = 'play once --players idler --plugin p.mjs';

describe('a promise that never settles', () => {
  test('at import is a plugin that cannot be loaded, in every program', () => {
    write({ load: NEVER });
    const refusal = {
      status: 2,
      stderr: 'Cannot load the plugin p.mjs. It awaits a promise that never settles.\n',
    };
    expect(paddock(PLAY)).toMatchObject(refusal);
    expect(solver('solve --secret FADE --plugin p.mjs')).toMatchObject(refusal);
    expect(web('--out site --plugin p.mjs')).toMatchObject(refusal);
  });

  test('in setUp ends the program', () => {
    write({ setUp: NEVER });
    expect(paddock(PLAY)).toMatchObject({
      status: 1,
      stderr:
        'The setUp of the rules once in the plugin p.mjs returned a promise that never settles.\n',
    });
  });

  test.each([
    ['move', false],
    ['move', true],
    ['create', false],
  ])("in a role's %s forfeits (on a thread: %s)", (method, slow) => {
    write({ [method]: NEVER, slow });
    const { status, stdout } = paddock(PLAY);
    expect(status).toBe(0);
    expect(stdout).toContain(
      `The ${method} of the role idler in the plugin p.mjs returned a promise that never settles`,
    );
  });

  test("in a solver's strategy is named", () => {
    const role = `{ id: 'idler', description: '', create: () => ({ move: () => ${NEVER} }) }`;
    enterFolder({ 'p.mjs': `export default { name: 'p', apiVersion: 1, roles: [${role}] };` });
    const { status, stdout, stderr } = solver(
      'solve --secret FADE --strategy idler --plugin p.mjs',
    );
    expect(status).toBe(1);
    expect(stdout + stderr).toContain('The move of the role idler in the plugin p.mjs');
  });

  test('is not one that only takes a while, even on a thread', () => {
    const wait = 'new Promise((resolve) => setTimeout(resolve, 50))';
    write({ load: wait, setUp: wait, create: wait, move: wait, slow: true });
    const { status, stdout, stderr } = paddock(PLAY);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).not.toContain('forfeit');
    expect(paddock('check-plugin p.mjs').status).toBe(0);
  });
});

describe('check-plugin', () => {
  test.each<[string, Parts]>([
    ['Loading the plugin p.mjs', { load: SPIN }],
    ['The game once: The setUp of once', { setUp: SPIN }],
    ['The game once: A call of apply', { apply: SPIN }],
    ['The role idler: A turn with it in seat 0 of once', { move: SPIN }],
  ])('stops a busy loop: %s', (activity, parts) => {
    write(parts);
    expect(paddock('check-plugin p.mjs --timeout-ms 1000')).toMatchObject({
      status: 1,
      stdout: `${activity} was still running after 1,000 ms; if it is only slow, raise --timeout-ms.\n`,
    });
  });

  test.each<[RegExp, Parts]>([
    [/^The role idler: In seat 0 of once it forfeited .*never settles\)\.\n$/, { move: NEVER }],
    [
      /^The game once: A call of apply was cut short by a call of process\.exit/,
      { apply: 'process.exit()' },
    ],
    [
      /^The game once: The setUp of once was cut short by an uncaught error \(Oops\)/,
      { setUp: "new Promise(() => setTimeout(() => { throw new Error('Oops'); }))" },
    ],
    [
      /^The game once: The rules threw.*\nThe role idler: A turn .* process\.exit\.\n$/,
      { apply: 'null.x', move: 'process.exit()' },
    ],
  ])('says %s', (said, parts) => {
    write(parts);
    expect(paddock('check-plugin p.mjs')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(said),
    });
  });

  test('passes on what a plugin logs, and does not wait for its timers', () => {
    write({ load: "(setInterval(() => {}, 1000), console.log('one'), console.log('two'))" });
    expect(paddock('check-plugin p.mjs')).toMatchObject({
      status: 0,
      stdout: 'one\ntwo\nThe plugin p.mjs passes every check.\n',
    });
  });
});
