import { useSecondsWaited, useServices } from '@paddock/client/hooks';
import { describeTimeLeft } from './presence-words.ts';

const URGENT_MS = 10_000;

/** A clock's reading, which is drawn afresh each second. */
export function useTimeLeft(deadline: number): { text: string; isUrgent: boolean } {
  useSecondsWaited();
  const ms = deadline - useServices().clock.now().getTime();
  return { text: describeTimeLeft(ms), isUrgent: ms <= URGENT_MS };
}
