import { CodeGame } from '@paddock/code-games';
import { COMPUTER, type Game, type GameRecord, type Match } from '@paddock/engine';
import type { Cast } from './cast.ts';
import { CodeDialogue, type CodePreferences } from './code/dialogue.ts';
import type { Dialogue } from './dialogue.ts';
import { TextDialogue } from './text-dialogue.ts';

export type Preferences = CodePreferences;

/** A way to fill the seats that is worth offering by name. */
export interface Lineup {
  readonly name: string;
  readonly roles: readonly string[];
  readonly alternate: boolean;
}

export async function dialogueFor(
  match: Match,
  cast: Cast,
  preferences: Preferences,
): Promise<Dialogue> {
  const { game, rules } = match.setup;
  if (game instanceof CodeGame) return new CodeDialogue(match, game, cast, preferences);
  // A browser fetches this family only for a game of it.
  const family = rules.family === 'carcassonne' && (await import('./carcassonne/family.ts'));
  if (family && game instanceof family.CarcassonneGame) {
    return new family.CarcassonneDialogue(match, game, cast);
  }
  return new TextDialogue(match, cast);
}

export const CODE_LINEUPS: readonly [Lineup, ...Lineup[]] = [
  lineup("You break the computer's code", ['computer', 'human']),
  lineup('The computer breaks your code', ['human', 'computer']),
  { ...lineup('You and the computer take turns', ['computer', 'human']), alternate: true },
  { ...lineup('Two people take turns', ['human', 'human']), alternate: true },
  lineup('Watch the computer', ['computer', 'computer']),
];

/** The first is the default. */
export function lineupsFor(game: Game): readonly [Lineup, ...Lineup[]] {
  if (game instanceof CodeGame) return CODE_LINEUPS;
  return [
    lineup(
      'You against the computer',
      game.seats.map((_, seat) => (seat === 0 ? 'human' : 'computer')),
    ),
    lineup(
      'People only',
      game.seats.map(() => 'human'),
    ),
    lineup(
      'Watch the computer',
      game.seats.map(() => 'computer'),
    ),
  ];
}

/** Who sat where, as far as a record tells. */
export function recordedRoles(
  { roles, moves }: GameRecord,
  seats: number,
): readonly string[] | undefined {
  if (roles?.length === seats) return roles;
  // Only a person can have kept a secret in their head.
  return moves[0] === 'keep' ? ['human', COMPUTER] : undefined;
}

function lineup(name: string, roles: readonly string[]): Lineup {
  return { name, roles, alternate: false };
}
