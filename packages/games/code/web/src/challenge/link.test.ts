import { expect, test } from 'vitest';
import { readChallenge, writeChallenge } from './link.ts';

const CHALLENGE = { game: 'kids', options: { symbols: '🐂🐄' }, secret: '🐂🐄🐄🐂' };
/** Links that have been sent must go on opening. */
const VERSION_1 =
  '1-73610f7fd8-5l3lb32ywFJbdMdFIYc7_H8DUl9N56732QYjKMf-2Gd14-zRik7-7eLWloxjoK0xEJpmfmX34uuEQtC7vYC2ko6CEG37jZbpCoTcgA';

test('a link of version 1 is written and read', () => {
  expect(writeChallenge(CHALLENGE)).toBe(VERSION_1);
  expect(readChallenge(VERSION_1)).toMatchObject({ ok: true, value: CHALLENGE });
});

test('a link that is cut short or mistyped anywhere is refused', () => {
  // The last character has bits to spare.
  for (let place = 0; place < VERSION_1.length - 1; place++) {
    const other = VERSION_1[place] === '0' ? '1' : '0';
    const mistyped = VERSION_1.slice(0, place) + other + VERSION_1.slice(place + 1);
    for (const text of [VERSION_1.slice(0, place), mistyped]) {
      expect(readChallenge(text)).toEqual({
        ok: false,
        reason: expect.stringContaining('damaged'),
      });
    }
  }
});

test('a newer link says that it is newer', () => {
  expect(readChallenge('2-other')).toEqual({ ok: false, reason: expect.stringContaining('newer') });
});
