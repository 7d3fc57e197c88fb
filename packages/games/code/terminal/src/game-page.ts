import {
  MARK_SIGNS,
  codeGameOf,
  describeMarks,
  exampleOf,
  explainRules,
} from '@paddock/code-presenter';
import type { Awaitable, Setup } from '@paddock/engine';
import type { HelpPage, Passage } from '@paddock/terminal-kit';

/** A code game's own page in How to play. */
export function gamePage(title: string, setUp: () => Awaitable<Setup>): HelpPage {
  return { title, passages: async () => explainGame(await setUp()) };
}

function explainGame(setup: Setup): Passage[] {
  const game = codeGameOf(setup);
  const { space, feedback } = game;
  const { secret, clue } = exampleOf(game);
  const signs = feedback.marks(clue.reply).map((mark) => `${MARK_SIGNS[mark]} `);
  return [
    ...explainRules(setup).flatMap((paragraph) => [paragraph, '']),
    ...describeMarks(game).map(([mark, meaning]) => [MARK_SIGNS[mark], meaning] as const),
    '',
    `If the secret is ${space.format(secret)}:`,
    [space.format(clue.guess), `${signs.join('')} ${feedback.describe(clue.reply)}`],
  ];
}
