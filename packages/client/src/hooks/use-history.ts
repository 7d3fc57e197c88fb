import { History, type HistoryFilter, type HistoryPage } from '../history/history.ts';
import { useStored } from './use-services.ts';
import { useTask } from './use-task.ts';

export interface HistoryView {
  /** The last one stays while the next is worked out. */
  readonly page: HistoryPage | undefined;
  /** The ids of the games to filter by. */
  readonly games: readonly string[];
}

/** Tells each reading of the storage from the last. */
let readings = 0;

/** One page of the History, which follows what is stored. */
export function useHistory(filter: HistoryFilter, number: number, size: number): HistoryView {
  const stored = useStored(async (services) => ({
    history: await History.read(services),
    reading: ++readings,
  })).value;
  const key = stored && JSON.stringify([stored.reading, filter, number, size]);
  const { latest: page } = useTask(key, () => stored!.history.page(filter, number, size));
  return { page, games: stored?.history.games ?? [] };
}
