import { readFileSync } from 'node:fs';
import { makeRecord } from '@paddock/engine';
import { createContainer } from '@paddock/engine/injection';
import { describe, expect, test } from 'vitest';
import {
  Backups,
  GameRepository,
  newSave,
  registerStorage,
  ResultLog,
  saveOfRecord,
  SettingsRepository,
  withSitting,
  VersionedStorage,
} from './index.ts';
import { ManualClock, MemoryStore } from './storage.fixture.ts';

const fixture = (name: string) =>
  readFileSync(new URL(`../../../tests/fixtures/${name}`, import.meta.url), 'utf8');
const record = (...moves: string[]) => makeRecord({ game: 'kids', options: {}, moves });
const RESULT = { name: 'kids', game: 'kids', options: {}, won: true, assisted: false };

function open(texts = {}, store = new MemoryStore(new Map(Object.entries(texts)))) {
  const warnings: string[] = [];
  const container = registerStorage(createContainer(), {
    store,
    clock: new ManualClock(),
    warn: (text) => warnings.push(text),
  });
  const [saves, results, settings, storage] = [
    GameRepository,
    ResultLog,
    SettingsRepository,
    VersionedStorage,
  ].map((service) => container.resolve(service));
  return { store, warnings, saves, results, settings, backups: new Backups(storage, saves) };
}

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
        version: 2,
        id: 'old',
        status: 'unfinished',
        progress: '1 guess',
        seed: 'daily 2020-01-02',
        daily: '2020-01-02',
        assisted: true,
      },
    });
    expect((await saves.list('finished')).map(({ sitting }) => sitting.id)).toEqual(['done']);
  });

  test("the browser's version 1 opens whole, and its unplayed games are not listed", async () => {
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
    expect(await saves.list('unfinished', 'finished')).toMatchObject([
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

  test('version 2 is read as it was written', async () => {
    const sample = JSON.parse(fixture('save-v2.json'));
    expect(
      await open({ [`saves/${sample.sitting.id}`]: fixture('save-v2.json') }).saves.find(
        sample.sitting.id,
      ),
    ).toEqual(sample);
  });

  test("a file's damaged metadata costs only itself, and its id can name no other folder", () => {
    const { sitting } = saveOfRecord(
      { ...record(), sitting: { id: '../../x', players: [1, 1], level: 'hard', round: -1 } },
      { id: 'safe' },
    );
    expect(sitting).toMatchObject({ id: 'safe', players: [], level: 'hard', round: 0 });
  });

  test('a game moves on as it is played, and each kind keeps its latest', async () => {
    const { saves, store } = open();
    for (let game = 0; game < 53; game++) {
      const { save } = await saves.put(newSave(record(), { id: `game-${game}` }));
      await saves.put(
        withSitting({ ...save, moves: ['forfeit 0 resigned'] }, { status: 'finished' }),
        save,
      );
    }
    const kept = await saves.list('finished');
    expect([kept[0], kept.at(-1)].map(({ sitting }) => sitting.id)).toEqual(['game-52', 'game-3']);
    expect(store.texts.size).toBe(50);
  });

  test('a damaged one is set aside, and a newer one is neither read nor overwritten', async () => {
    const newer = JSON.stringify({ ...record(), sitting: { version: 3 } });
    const { saves, store, warnings } = open({
      'saves/torn': '{"format": "pad',
      'saves/newer': newer,
    });
    expect(await saves.list('unfinished')).toEqual([]);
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

describe('a backup', () => {
  test('carries everything, and replaces no game', async () => {
    const [from, to] = [open({ settings: '{"theme": "dark"}' }), open()];
    for (const id of ['both', 'only'])
      await from.saves.put(newSave(record('secret AAAA'), { id, status: 'unfinished' }));
    await from.results.add('won', RESULT);
    await to.saves.put(
      newSave(record('secret AAAA', 'guess AAAA'), { id: 'both', status: 'finished' }),
    );
    expect(await to.backups.restore(JSON.parse(JSON.stringify(await from.backups.make())))).toBe(3);
    expect([
      (await to.saves.find('both')).moves.length,
      (await to.saves.find('only')).moves.length,
    ]).toEqual([2, 1]);
    expect(await to.results.statistics()).toEqual(await from.results.statistics());
    expect((await to.settings.load()).theme).toBe('dark');
  });

  test('of version 1 opens', async () => {
    const { backups, saves } = open();
    await backups.restore(JSON.parse(fixture('backup-v1.json')));
    expect(await saves.list('unfinished')).toMatchObject([
      { moves: ['secret ABCD', 'guess AABB'] },
    ]);
  });

  test.each([
    [{ format: 'paddock-backup', version: 2 }, 'newer'],
    [record(), 'not a backup'],
    [{ format: 'paddock-backup', version: 1, entries: { 'saves/../x': {} } }, 'not a backup'],
  ])('%j is refused', async (json, cause) => {
    await expect(open().backups.restore(json)).rejects.toThrow(cause);
  });
});
