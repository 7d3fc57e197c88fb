import type { Clock } from '@paddock/engine';
import { localDate } from '@paddock/storage';
import { useEffect, useState } from 'react';
import { useServices } from './use-services.ts';

/** One alarm for midnight would be late on a machine that sleeps through it. */
const DATE_CHECK_MS = 1000;

/** The date, which rolls over at midnight. */
export function useToday(): string {
  const { clock } = useServices();
  const [today, setToday] = useState(localDate(clock.now()));
  useEffect(() => every(clock, DATE_CHECK_MS, () => setToday(localDate(clock.now()))), [clock]);
  return today;
}

/** The whole seconds for which a component has been shown. */
export function useSecondsWaited(): number {
  const { clock } = useServices();
  const [seconds, setSeconds] = useState(0);
  useEffect(() => every(clock, 1000, () => setSeconds((before) => before + 1)), [clock]);
  return seconds;
}

function every(clock: Clock, ms: number, action: () => void): () => void {
  const ring = (): void => {
    cancel = clock.alarm(ms, ring);
    action();
  };
  let cancel = clock.alarm(ms, ring);
  return () => cancel();
}
