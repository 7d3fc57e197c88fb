import { COMPUTER, makeRecord, type GameRecord } from '@paddock/engine';
import { localDate } from '@paddock/ui/daily';
import { HUMAN } from '@paddock/ui';
import { useEffect } from 'react';
import { addressOf, redirect, type Route } from '../shell/route.ts';
import { addSave } from '../storage/saves.ts';

export const USUAL_GAME = 'bulls-and-cows';

/** Starts a game on its usual terms. */
export function PlayScreen(): null {
  useEffect(() => redirect(addressOf('game', addSave({ record: usualRecord(USUAL_GAME) }))), []);
  return null;
}

/** Starts today's puzzle, or goes back to it. */
export function DailyScreen({ subject }: Route): null {
  useEffect(() => {
    const [game, daily] = [subject || USUAL_GAME, localDate()];
    const id = addSave({ id: dailyId(game, daily), record: usualRecord(game), daily });
    redirect(addressOf('game', id));
  }, [subject]);
  return null;
}

export function dailyId(game: string, date: string): string {
  return `${date}-${game}`;
}

function usualRecord(game: string): GameRecord {
  return makeRecord({ game, options: {}, roles: [COMPUTER, HUMAN], moves: [] });
}
