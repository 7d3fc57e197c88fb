import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchProgress } from './watchdog.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().restoreAllMocks());

test.each<[string, number, (ms: number) => number, number | undefined]>([
  ['a busy loop is stopped at the limit', 1, () => 1, 1100],
  ['a call with half a core gets twice as long', 0.5, () => 1, 2100],
  ['a call that waits gets four times as long', 0, () => 1, 4100],
  ['slow calls are not added up', 1, (ms) => Math.ceil(ms / 900), undefined],
  ['the time to start is not counted', 1, () => 0, undefined],
])('%s', (_, share, progressAt, expected) => {
  const start = Date.now();
  const elapsed = () => Date.now() - start;
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({
    user: elapsed() * share * 1000,
    system: 0,
  }));
  let stuckAt: number | undefined;
  watchProgress(
    () => progressAt(elapsed()),
    1000,
    () => (stuckAt = elapsed()),
  );
  vi.advanceTimersByTime(60_000);
  expect(stuckAt).toBe(expected);
});
