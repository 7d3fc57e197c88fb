import { dayBefore, localDate, type Save } from '@paddock/storage';

/** `moo`, `daily moo`. */
export function nameSave({ game, sitting }: Save): string {
  return sitting.daily ? `daily ${game}` : game;
}

/** `3 guesses, today 09:30`, or `game 2, 3 guesses, …` where there is a running score. */
export function describeProgress(
  { sitting: { progress, savedAt, alternate, round } }: Save,
  now: Date,
): string {
  return [alternate && `game ${round + 1}`, progress, describeTime(savedAt, now)]
    .filter(Boolean)
    .join(', ');
}

/** `today 09:30`. */
export function describeTime(at: number, now: Date): string {
  const saved = new Date(at);
  const [date, today] = [localDate(saved), localDate(now)];
  const day = date === today ? 'today' : date === dayBefore(today) ? 'yesterday' : date;
  const time = saved.toTimeString().slice(0, 'HH:MM'.length);
  return `${day} ${time}`;
}
