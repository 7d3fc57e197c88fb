import { isPlayedByPerson, streaksOf } from '@paddock/storage';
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
  const stored = useStored(
    ({ results, saves }) => Promise.all([results.dailies(), saves.list(today)]),
    today,
  );
  const [dailies, saves] = stored.value ?? [{}, []];
  const isDone = (game: string): boolean => dailies[`daily ${game}`]?.[today] !== undefined;
  return {
    today,
    isDone,
    describe(game) {
      const days = dailies[`daily ${game}`] ?? {};
      const isBegun = saves.some(
        (save) => save.game === game && save.sitting.daily === today && isPlayedByPerson(save),
      );
      const done = days[today] === 'lost' ? 'played' : 'solved';
      const state = isDone(game) ? done : isBegun ? 'begun' : 'not played yet';
      const { streak } = streaksOf(days, today);
      return streak > 1 ? `${state}, ${streak} days in a row` : state;
    },
  };
}
