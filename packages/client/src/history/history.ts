import type { Lobby } from '@paddock/room';
import type { GameRepository, RememberedSeat, Save, SeatRepository } from '@paddock/storage';
import { rowOfSave, rowOfSeat, verdictOf, type HistoryRow } from './rows.ts';

/** `watched` are the latest games in which no person here had a seat. Every other kind leaves them out. */
export const HISTORY_KINDS = ['all', 'in play', 'finished', 'won', 'lost', 'watched'] as const;

export type HistoryKind = (typeof HISTORY_KINDS)[number];

export interface HistoryFilter {
  readonly game?: string | undefined;
  readonly kind?: HistoryKind | undefined;
}

export interface HistoryPage {
  readonly rows: readonly HistoryRow[];
  /** From 0. One that is asked for beyond the end is the last. */
  readonly number: number;
  readonly pages: number;
  /** Of the games that pass the filter. */
  readonly total: number;
}

export interface HistorySources {
  readonly saves: GameRepository;
  readonly seats: SeatRepository;
  readonly lobby: Lobby;
}

type Entry = { readonly game: string; readonly playedAt: number } & (
  | { save: Save; readonly seat?: undefined }
  | { readonly seat: RememberedSeat; readonly save?: undefined }
);

/** Someone's games as they stood when it was read, the one played last first. */
export class History {
  private constructor(
    private readonly entries: readonly Entry[],
    private readonly lobby: Lobby,
  ) {}

  static async read({ saves, seats, lobby }: HistorySources): Promise<History> {
    const [saved, rooms] = await Promise.all([saves.list(), seats.listInPlay()]);
    const entries: Entry[] = [
      ...saved
        .filter(({ sitting }) => sitting.status !== 'unplayed')
        .map((save) => ({ game: save.game, playedAt: save.sitting.playedAt, save })),
      ...rooms.map((seat) => ({ game: seat.game, playedAt: seat.seenAt, seat })),
    ];
    return new History(
      entries.toSorted((a, b) => b.playedAt - a.playedAt),
      lobby,
    );
  }

  /** The ids of the games that it has, to filter by. */
  get games(): string[] {
    return [...new Set(this.entries.map(({ game }) => game))].toSorted();
  }

  async page(filter: HistoryFilter, wanted = 0, size = Infinity): Promise<HistoryPage> {
    const { game, kind = 'all' } = filter;
    const ofGame = this.entries.filter((entry) => entry.game === (game ?? entry.game));
    if (kind === 'won' || kind === 'lost') await this.summarise(ofGame);
    const passing = ofGame.filter((entry) => isOfKind(entry, kind));
    const pages = Math.max(1, Math.ceil(passing.length / size));
    const number = Math.max(0, Math.min(pages - 1, wanted));
    const shown = pages === 1 ? passing : passing.slice(number * size, (number + 1) * size);
    await this.summarise(shown);
    const rows = shown.map(({ save, seat }) => (save ? rowOfSave(save) : rowOfSeat(seat)));
    return { rows, number, pages, total: passing.length };
  }

  /** Saves of earlier versions must be replayed. One whose plugin is not loaded keeps what it has. */
  private async summarise(entries: readonly Entry[]): Promise<void> {
    for (const entry of entries) {
      if (entry.seat || entry.save.sitting.terms !== undefined) continue;
      entry.save = await this.lobby.summarise(entry.save).catch(() => entry.save);
    }
  }
}

/** The game to go on with. It takes no longer among thousands. */
export async function latestInPlay({
  saves,
  seats,
}: HistorySources): Promise<HistoryRow | undefined> {
  const [save, [seat]] = await Promise.all([saves.latestUnfinished(), seats.listInPlay()]);
  if (seat && seat.seenAt > (save?.sitting.playedAt ?? 0)) return rowOfSeat(seat);
  return save && rowOfSave(save);
}

/** Deletes a game, or forgets the link to its room. Statistics keep its result. */
export function removeFromHistory(
  { saves, seats }: HistorySources,
  row: HistoryRow,
): Promise<void> {
  return row.save ? saves.remove(row.id) : seats.remove(row.seat);
}

function isOfKind({ save, seat }: Entry, kind: HistoryKind): boolean {
  const isWatched = save ? save.sitting.isWatched : seat.isWatcher === true;
  if (isWatched || kind === 'watched') return isWatched && kind === 'watched';
  const isFinished = save?.sitting.status === 'finished';
  if (kind === 'won' || kind === 'lost') return isFinished && verdictOf(save) === kind;
  return kind === 'all' || isFinished === (kind === 'finished');
}
