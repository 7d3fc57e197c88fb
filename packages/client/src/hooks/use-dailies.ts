import type { GameStatistics } from '@paddock/storage';
import { useStored } from './use-services.ts';
import { useToday } from './use-time.ts';

export interface Dailies {
  readonly today: string;
  /** How today's puzzle of a game stands, such as `solved, 3 days in a row`. */
  readonly describe: (game: string) => string;
  readonly isDone: (game: string) => boolean;
}

export function useDailies(): Dailies {
  const today = useToday();
  const { statistics, begun } = useStored(
    async ({ results, saves }) => ({
      statistics: await results.statistics(),
      begun: await saves.list('unfinished'),
    }),
    today,
  ).value ?? { statistics: [], begun: [] };
  const figuresOf = (game: string): GameStatistics | undefined =>
    statistics.find(({ name }) => name === `daily ${game}`);
  const isDone = (game: string): boolean => figuresOf(game)?.latest?.date === today;
  return {
    today,
    isDone,
    describe(game) {
      const { latest, unaided } = figuresOf(game) ?? {};
      const isBegun = begun.some((save) => save.game === game && save.sitting.daily === today);
      const done = latest?.won ? 'solved' : 'played';
      const state = isDone(game) ? done : isBegun ? 'begun' : 'not played yet';
      return unaided && unaided.streak > 1 ? `${state}, ${unaided.streak} days in a row` : state;
    },
  };
}
