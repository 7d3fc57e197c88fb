import { readFileSync } from 'node:fs';
import { VersionedStorage } from '@paddock/storage';
import { ManualClock, MemoryStore } from '@paddock/storage/testing';
import { expect, test } from 'vitest';
import { describeSeat, SeatRepository } from './seat-repository.ts';

const SAMPLE = readFileSync(
  new URL('../../../tests/fixtures/seat-v1.json', import.meta.url),
  'utf8',
);

function open(texts = new Map()) {
  const storage = new VersionedStorage(new MemoryStore(texts), expect.unreachable);
  return new SeatRepository(storage, new ManualClock());
}

test('a seat of version 1 opens whole', async () => {
  const [seat] = await open(new Map([['seats/sample', SAMPLE]])).list();
  expect({ version: 1, ...seat }).toEqual(JSON.parse(SAMPLE));
  expect(describeSeat(seat)).toBe('moo with Bo');
});

test('the latest 50 are kept, each under any name of its server', async () => {
  const seats = open();
  const seatIn = (room: number) => ({ ...JSON.parse(SAMPLE), room: String(room) });
  for (let room = 0; room <= 50; room++) await seats.put(seatIn(room));
  expect(await seats.find(seatIn(0))).toBeUndefined();
  expect(await seats.find({ ...seatIn(1), server: 'http://localhost:4301/' })).toBeDefined();
  expect((await seats.list())[0].room).toBe('50');
});
