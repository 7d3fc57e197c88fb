import { describeProgress, describeTime, nameSave } from '@paddock/client';
import { describeSeat, SeatRepository } from '@paddock/online/seats';
import type { Save } from '@paddock/storage';
import type { GameStart } from '../../game-runner.ts';
import { startFromSave } from '../../play-flags.ts';
import type { TerminalServices } from '../../services.ts';

/** A game in a list: one that is saved here, or a seat in a server's room. */
export interface KeptGame {
  readonly name: string;
  readonly status: string;
  readonly progress: string;
  /** Its file, or its server. */
  readonly place: string;
  readonly at: number;
  readonly save?: Save;
  /** For one that is not finished. */
  readonly start?: () => Promise<GameStart>;
}

/** The latest first. */
export async function unfinishedGames(services: TerminalServices): Promise<KeptGame[]> {
  const saved = (await services.saves.list('unfinished')).map((save) => ({
    ...keptSave(services, save),
    start: () => startFromSave(services, save),
  }));
  return [...saved, ...(await onlineGames(services))].toSorted((a, b) => b.at - a.at);
}

export async function finishedGames(services: TerminalServices): Promise<KeptGame[]> {
  return (await services.saves.list('finished')).map((save) => keptSave(services, save));
}

function keptSave({ saves, clock }: TerminalServices, save: Save): KeptGame {
  const { status, savedAt: at } = save.sitting;
  const progress = describeProgress(save, clock.now());
  return { name: nameSave(save), status, progress, place: saves.locate(save), at, save };
}

async function onlineGames(services: TerminalServices): Promise<KeptGame[]> {
  const { storage, clock } = services;
  const seats = await new SeatRepository(storage, clock).list();
  return seats
    .filter(({ isOver }) => !isOver)
    .map((seat) => ({
      name: describeSeat(seat),
      status: 'online',
      progress: describeTime(seat.seenAt, clock.now()),
      place: seat.server,
      at: seat.seenAt,
      start: async () => (await import('../../online/joining.ts')).joinSeat(services, seat, {}),
    }));
}
