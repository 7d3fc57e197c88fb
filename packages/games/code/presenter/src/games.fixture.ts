import { codeGames, type CodeGame, type CodeView } from '@paddock/code-rules';
import { createPaddock, makeRecord, type Paddock } from '@paddock/engine';
import { humanPlugin } from '@paddock/room';

export const paddock: Paddock = createPaddock({ plugins: [codeGames, humanPlugin] });

/** The default game as a person has played it against `secret`. */
export async function played(
  secret: string,
  guesses: readonly string[],
  options: Record<string, unknown> = {},
): Promise<{ game: CodeGame; view: CodeView }> {
  const moves = [`secret ${secret}`, ...guesses.map((guess) => `guess ${guess}`)];
  const { setup, view } = await paddock.replay(
    makeRecord({ game: 'bulls-and-cows', options, moves }),
  );
  return { game: setup.game as CodeGame, view: view as CodeView };
}
