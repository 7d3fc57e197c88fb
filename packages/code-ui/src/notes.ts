import type { CodeGame, CodeView } from '@paddock/code-games';
import type { Notes } from '@paddock/storage';

/**
 * That a symbol is ruled out, or certain to be in the secret. A player is free to be wrong. Only the
 * board says `near`: the symbol is in the secret, and has yet to be seen in its place.
 */
export type Note = 'out' | 'near' | 'certain';

/** From no note to ruled out, to certain, and round again. */
export function cycleNote(notes: Notes, symbol: string): Notes {
  const { [symbol]: note, ...others } = notes;
  return note === 'certain' ? others : { ...others, [symbol]: note ? 'certain' : 'out' };
}

/** The player's notes by symbol, and what the board says outright in a game that marks each. */
export function withEvident(
  notes: Notes,
  { feedback }: CodeGame,
  { rows }: CodeView,
): Map<string, Note> {
  const evident = new Map<string, Note>();
  for (const { guess, marks } of feedback.marksPlaces ? rows : []) {
    guess.forEach((symbol, place) => {
      // A second copy of a symbol is a miss, though the first is in the secret.
      if (marks[place] === 'exact') evident.set(symbol, 'certain');
      else if (marks[place] === 'near' && evident.get(symbol) !== 'certain')
        evident.set(symbol, 'near');
      else if (!evident.has(symbol)) evident.set(symbol, 'out');
    });
  }
  const own = Object.entries(notes).map(
    ([symbol, note]) => [symbol, note === 'out' ? note : 'certain'] as const,
  );
  return new Map([...own, ...evident]);
}
