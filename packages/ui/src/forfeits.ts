import type { Forfeit } from '@paddock/engine';
import type { Cast } from './cast.ts';

export const RESIGNED = 'resigned';

export function describeForfeit({ seat, reason }: Forfeit, cast: Cast): string {
  if (reason === RESIGNED) return `${cast.subject(seat)} gave up.`;
  return `${cast.subject(seat)} forfeited (${reason.replace(/\.$/, '')}).`;
}
