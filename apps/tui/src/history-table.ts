import { describeTime, type HistoryRow } from '@paddock/client';

export const HISTORY_HEADING = ['Game', 'Played', 'Players', 'Result'];

/** A game's cells under `HISTORY_HEADING`. */
export function historyCells(row: HistoryRow, now: Date): string[] {
  const { name, terms, playedAt, players, result, progress } = row;
  return [
    terms ? `${name} (${terms})` : name,
    describeTime(playedAt, now),
    players.join(' v '),
    progress ? `${result}, ${progress}` : result,
  ];
}
