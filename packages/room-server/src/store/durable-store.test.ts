import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DurableStore } from './durable-store.ts';
import { ROOMS } from './stored-room.ts';

test.each([2, 3])("a stray zero at byte %i of a room's file spoils only its line", async (at) => {
  const folder = mkdtempSync(join(tmpdir(), 'paddock-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const store = new DurableStore(folder);
  const file = Buffer.from('{"move":1}\n{"move":2}\n').fill(0, at, at + 1);
  writeFileSync(store.locate(`${ROOMS}/one`), file);
  expect(await store.read(`${ROOMS}/one`)).toMatchObject({ text: '{"move":2}' });
});
