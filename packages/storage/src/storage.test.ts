import { readFileSync } from 'node:fs';
import { makeRecord } from '@paddock/engine';
import { describe, expect, test, vi } from 'vitest';
import { newSave, saveOfRecord, withSitting } from './index.ts';
import { gameOf, open } from './opened.fixture.ts';
import { MemoryStore } from './storage.fixture.ts';

const fixture = (name: string) =>
  readFileSync(new URL(`../../../tests/fixtures/${name}`, import.meta.url), 'utf8');
const record = (...moves: string[]) => makeRecord({ game: 'kids', options: {}, moves });
const RESULT = { name: 'kids', game: 'kids', options: {}, won: true, assisted: false };

describe('saves', () => {
  test("the terminal's version 1 opens whole", async () => {
    const { saves } = open({
      'saves/old': fixture('save-v1.json'),
      'finished/done': fixture('save-v1.json'),
    });
    expect(await saves.find('old')).toMatchObject({
      roles: ['computer', 'human'],
      moves: ['secret FEED', 'guess AABB'],
      sitting: {
        version: 3,
        id: 'old',
        status: 'unfinished',
        progress: '1 guess',
        seed: 'daily 2020-01-02',
        daily: '2020-01-02',
        assisted: true,
      },
    });
    expect((await saves.find('done')).sitting.status).toBe('finished');
  });

  test("the browser's version 1 opens whole, and its unplayed games are known", async () => {
    const old = JSON.parse(fixture('web/storage-1.json'))['paddock:game:5c1e0b7a92d4'];
    const unplayed = { ...old, notes: [], record: { ...old.record, moves: ['secret FADE'] } };
    const { saves } = open(
      Object.fromEntries(
        Object.entries({
          'saves/a': old,
          'saves/b': { ...old, isOver: true, isChallenge: true },
          'saves/c': unplayed,
        }).map(([key, json]) => [key, JSON.stringify(json)]),
      ),
    );
    expect((await saves.list()).slice(0, 2)).toMatchObject([
      {
        moves: old.record.moves,
        sitting: {
          id: 'a',
          savedAt: old.savedAt,
          status: 'unfinished',
          seed: 'sample',
          notes: { 1: { B: 'out' } },
        },
      },
      { sitting: { id: 'b', status: 'finished', isChallenge: true } },
    ]);
    expect((await saves.find('c')).sitting.status).toBe('unplayed');
  });

  test('version 2 opens whole, and was played when it was saved', async () => {
    const sample = JSON.parse(fixture('save-v2.json'));
    const { id, savedAt } = sample.sitting;
    expect(await open({ [`saves/${id}`]: fixture('save-v2.json') }).saves.find(id)).toMatchObject({
      ...sample,
      sitting: { ...sample.sitting, version: 3, playedAt: savedAt, isWatched: false },
    });
  });

  test('version 3 is read as it was written', async () => {
    const sample = JSON.parse(fixture('save-v3.json'));
    const { id } = sample.sitting;
    expect(await open({ [`finished/${id}`]: fixture('save-v3.json') }).saves.find(id)).toEqual(
      sample,
    );
  });

  test("a file's damaged metadata costs only itself, and its id can name no other folder", () => {
    const { sitting } = saveOfRecord(
      { ...record(), sitting: { id: '../../x', players: [1, 1], level: 'hard', round: -1 } },
      { id: 'safe' },
    );
    expect(sitting).toMatchObject({ id: 'safe', players: [], level: 'hard', round: 0 });
  });

  test('every game that a person has played is kept, and only the latest 20 of the others', async () => {
    const { saves, store } = open();
    for (let game = 0; game < 120; game++) {
      await saves.put(gameOf(`open-${game}`, ['a']));
      const { save } = await saves.put(gameOf(`done-${game}`, [], { status: 'unplayed' }));
      await saves.put(withSitting({ ...save, moves: ['a'] }, { status: 'finished' }), save);
      await saves.put(gameOf(`watched-${game}`, ['a'], { status: 'finished', isWatched: true }));
    }
    const kept = await Promise.all(
      ['saves', 'finished', 'unplayed'].map((each) => store.ids(each)),
    );
    expect(kept.map(({ length }) => length)).toEqual([120, 120, 20]);
    expect(kept[2]).toContain('watched-119');
  });

  test('only a move changes when a game was played', async () => {
    const { saves, clock } = open();
    const { save } = await saves.put(gameOf('game', ['a']));
    clock.advance(5000);
    const looked = await saves.put(withSitting(save, { assisted: true }), save);
    expect(looked.save.sitting.playedAt).toBe(save.sitting.playedAt);
    const moved = await saves.put({ ...save, moves: ['a', 'b'] }, save);
    expect(moved.save.sitting.playedAt).toBeGreaterThan(save.sitting.playedAt + 5000);
  });

  test('the latest unfinished game is found without reading the rest, until all are finished', async () => {
    const { saves, store } = open();
    const games = [];
    for (let game = 0; game < 45; game++)
      games.push((await saves.put(gameOf(`g${game}`, ['a']))).save);
    const read = vi.spyOn(store, 'read');
    await saves.latestUnfinished();
    expect(read.mock.calls.length).toBeLessThan(5);
    for (const save of games.toReversed()) {
      expect((await saves.latestUnfinished()).sitting.id).toBe(save.sitting.id);
      await saves.put(withSitting({ ...save, moves: ['a', 'b'] }, { status: 'finished' }), save);
    }
    expect(await saves.latestUnfinished()).toBeUndefined();
  });

  test('a browser keeps a list once, for as long as a game has it', async () => {
    const { saves, store } = open({}, new MemoryStore(new Map(), false));
    const options = { secretList: 'APPLE '.repeat(1000) };
    const copies = () => [...store.texts.values()].filter((text) => text.includes('APPLE')).length;
    for (const id of ['one', 'two']) await saves.put({ ...gameOf(id, ['a']), options });
    await saves.remove('one');
    expect([copies(), (await saves.find('two')).options]).toEqual([1, options]);
    await saves.remove('two');
    expect(copies()).toBe(0);
  });

  test('a write that fails keeps the older copy, and the game until there is room', async () => {
    const { saves, store } = open();
    const { save } = await saves.put(gameOf('game', ['a']));
    const later = withSitting({ ...save, moves: ['a', 'b'] }, { status: 'finished' });
    vi.spyOn(store, 'write').mockRejectedValueOnce(new Error('Full.'));
    await expect(saves.put(later, save)).rejects.toThrow('Full.');
    expect(JSON.parse(store.texts.get('saves/game')).moves).toEqual(['a']);
    const held = await saves.find('game');
    expect(held.moves).toEqual(['a', 'b']);
    expect(await saves.put(held, held)).toMatchObject({ kind: 'saved' });
    expect(JSON.parse(store.texts.get('finished/game')).moves).toEqual(['a', 'b']);
  });

  test('a damaged one is set aside, and a newer one is neither read nor overwritten', async () => {
    const newer = JSON.stringify({ ...record(), sitting: { version: 4 } });
    const { saves, store, warnings } = open({
      'saves/torn': '{"format": "pad',
      'saves/newer': newer,
    });
    expect(await saves.list()).toEqual([]);
    await expect(saves.put(newSave(record(), { id: 'newer' }))).rejects.toThrow(
      'needs a newer Paddock',
    );
    expect(Object.fromEntries(store.texts)).toEqual({
      'aside saves/torn': '{"format": "pad',
      'saves/newer': newer,
    });
    expect(warnings).toHaveLength(2);
  });
});

test("version 1 totals open the log, and a game's first result stands", async () => {
  const { results, store } = open({
    statistics: fixture('statistics-v1.json'),
    'results/sample': fixture('result-v1.json'),
  });
  await results.add('one', { ...RESULT, name: 'bulls-and-cows', guesses: 2 });
  await results.add('one', { ...RESULT, name: 'bulls-and-cows', guesses: 1 });
  expect(await results.statistics()).toMatchObject([
    { unaided: { played: 10, streak: 4, histogram: [0, 1, 1, 2, 4, 1] } },
    { name: 'daily moo (length 3)', assisted: { played: 1 }, unaided: { played: 2 } },
  ]);
  expect(store.texts.get('statistics')).toBe(fixture('statistics-v1.json'));
});

test('the days of the dailies are known without the log, and follow results copied in by hand', async () => {
  const { results, store } = open();
  const daily = { ...RESULT, name: 'daily kids' };
  await results.add('a', { ...daily, daily: '2026-03-08' });
  await results.add('b', { ...daily, daily: '2026-03-09', won: false });
  await results.add('c', { ...daily, daily: '2026-03-09' });
  const list = vi.spyOn(store, 'list');
  expect(await results.dailies()).toEqual({
    'daily kids': { '2026-03-08': 'won', '2026-03-09': 'lost' },
  });
  expect(list).not.toHaveBeenCalled();
  store.texts.set('results/d', store.texts.get('results/a').replace('03-08', '03-07'));
  await results.statistics();
  expect((await results.dailies())['daily kids']['2026-03-07']).toBe('won');
});

describe('settings', () => {
  test.each([
    ['{\n  "ascii": true,\n}', 'Line 2 is not valid JSON: its last comma has nothing after it.'],
    [
      '{\n  "plugins": [\n    "a.ts",\n  ]\n}',
      'Line 3 is not valid JSON: its last comma has nothing after it.',
    ],
    ['{\n  "ascii": true\n  "ignoreCase": true\n}', 'Line 3 is not valid JSON.'],
    ['{"ascii": "yes"}', 'Its field "ascii" must be true or false.'],
  ])('a mistake in %j is named, and the file left for its author', async (text, cause) => {
    const { settings, store, warnings } = open({ settings: text });
    await settings.load();
    settings.change({ countCodes: true });
    await new Promise((resolve) => setTimeout(resolve, 5));
    expect(settings.get()).toMatchObject({ ascii: false, countCodes: true });
    expect(warnings).toEqual([`settings is not used until it is mended. ${cause}`]);
    expect([...store.texts.values()]).toEqual([text]);
  });

  test("each tab follows the other's changes, and unknown fields are kept", async () => {
    const one = open({ settings: '{"mine": 1}' });
    const other = open({}, one.store.openTab());
    one.settings.change({ theme: 'dark' });
    await expect.poll(() => other.settings.get().theme).toBe('dark');
    other.settings.change({ ignoreCase: true });
    await expect.poll(() => one.settings.get().ignoreCase).toBe(true);
    expect(JSON.parse(one.store.texts.get('settings'))).toEqual({
      version: 1,
      mine: 1,
      theme: 'dark',
      ignoreCase: true,
    });
  });
});
