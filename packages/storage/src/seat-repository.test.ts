import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { open } from './opened.fixture.ts';

const SAMPLE = readFileSync(
  new URL('../../../tests/fixtures/seat-v1.json', import.meta.url),
  'utf8',
);

test('a seat of version 1 opens whole', async () => {
  expect(await open({ 'seats/sample': SAMPLE }).seats.list()).toEqual([JSON.parse(SAMPLE)]);
});

test('every link is kept, each under any name of its server', async () => {
  const { seats } = open();
  const seatIn = (room: number) => ({ ...JSON.parse(SAMPLE), room: String(room), isOver: false });
  for (let room = 0; room <= 60; room++) {
    await seats.put(seatIn(room));
    if (room > 0) await seats.put({ ...seatIn(room), isOver: true });
  }
  expect(await seats.list()).toHaveLength(61);
  expect(await seats.listInPlay()).toMatchObject([{ room: '0' }]);
  expect(await seats.find({ ...seatIn(1), server: 'http://localhost:4301/' })).toBeDefined();
});
