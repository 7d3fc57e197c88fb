import { carcassonne } from '@paddock/carcassonne';
import { codeGames, type CodeGame, type CodeView } from '@paddock/code-games';
import { createPaddock, type Match, type Paddock, type Role } from '@paddock/engine';

const human: Role = {
  id: 'human',
  description: 'A person',
  interactive: true,
  create: () => ({ move: () => undefined }),
};

export const paddock: Paddock = createPaddock({
  plugins: [codeGames, carcassonne, { name: 'people', apiVersion: 1, roles: [human] }],
});

/** The default game as a person has played it against `secret`. */
export async function played(
  secret: string,
  guesses: readonly string[],
  options: Record<string, unknown> = {},
): Promise<{ match: Match; game: CodeGame; view: CodeView }> {
  const moves = [`secret ${secret}`, ...guesses.map((guess) => `guess ${guess}`)];
  const roles = ['computer', 'human'];
  const match = await paddock.createMatch({ game: 'bulls-and-cows', options, roles, moves });
  return { match, game: match.setup.game as CodeGame, view: match.view(1) as CodeView };
}
