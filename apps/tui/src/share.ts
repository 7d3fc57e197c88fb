import type { Settings } from '@paddock/node-host';
import { CodeDialogue, type Scene } from '@paddock/ui';
import { nameGame } from '@paddock/ui/finished-game';
import { shareText } from '@paddock/ui/share';
import { wantsAscii } from './ascii.ts';

/** The result to share, once a code game is over. */
export function shareOf(scene: Scene, settings: Settings): string | undefined {
  const { match, dialogue, circumstances } = scene;
  if (!(dialogue instanceof CodeDialogue) || match.next().kind !== 'over') return undefined;
  const name = nameGame(match.setup, circumstances.daily !== undefined);
  return shareText(
    { name, ...circumstances },
    dialogue.game,
    dialogue.view(),
    wantsAscii(settings),
  );
}
