import { MAKER } from '@paddock/code-games';
import { CodeDialogue, type Scene } from '@paddock/ui';

const GLANCE_MS = 450;
const READING_MS = 1600;

/** How long a scene stays before the computer moves, so that a person can follow the game. */
export function pauseAfter({ match, cast, dialogue }: Scene): number {
  const next = match.next();
  if (next.kind !== 'seat' || cast.isPerson(next.seat)) return 0;
  if (!(dialogue instanceof CodeDialogue)) return GLANCE_MS;
  // One who types the replies has read the reasoning by then; one who watches needs time for it.
  const { phase, rows, kept } = dialogue.view();
  const isWatched = phase === 'guess' && rows.length > 0 && !(kept && cast.isPerson(MAKER));
  return isWatched ? READING_MS : GLANCE_MS;
}
