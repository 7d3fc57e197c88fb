import { count } from '@paddock/engine';
import type { ShelvedGame } from '@paddock/node-host';
import { dayBefore, localDate } from '@paddock/ui/daily';
import { sittingOf } from '../../keeping.ts';

/** How far a game has come is told by the moves that people count: its word, and its plural. */
const MILESTONES = [
  ['guess', 'guess', 'guesses'],
  ['place', 'tile', 'tiles'],
] as const;

/** `moo, 3 guesses, today 09:30` */
export function describeSave(game: ShelvedGame): string {
  return `${nameSave(game)}, ${describeProgress(game)}`;
}

export function nameSave({ record }: ShelvedGame): string {
  return sittingOf(record).daily ? `daily ${record.game}` : record.game;
}

/** It reads the moves as text, since setting the game up may be slow, or need a plugin. */
export function describeProgress({ record: { moves }, savedAt }: ShelvedGame): string {
  const [progress = count(moves.length, 'move')] = MILESTONES.flatMap(([word, one, many]) => {
    const made = moves.filter((move) => move.startsWith(`${word} `)).length;
    return made > 0 ? count(made, one, many) : [];
  });
  const [date, today] = [localDate(savedAt), localDate()];
  const day = date === today ? 'today' : date === dayBefore(today) ? 'yesterday' : date;
  return `${progress}, ${day} ${savedAt.toTimeString().slice(0, 'HH:MM'.length)}`;
}
