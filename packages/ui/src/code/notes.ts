import type { CodeGame, CodeView } from '@paddock/code-games';

/** That a symbol is ruled out, or certain to be in the secret. */
export type Note = 'out' | 'certain';

/** By symbol. The rules never see them, so a player is free to be wrong. */
export type Notes = ReadonlyMap<string, Note>;

export const NO_NOTES: Notes = new Map();

/** From no note to ruled out, to certain, and round again. */
export function cycleNote(notes: Notes, symbol: string): Notes {
  const next = new Map(notes);
  if (notes.get(symbol) === 'certain') next.delete(symbol);
  else next.set(symbol, notes.has(symbol) ? 'certain' : 'out');
  return next;
}

/** The player's notes, and what the board says outright in a game that marks each symbol. */
export function withEvident(notes: Notes, { feedback }: CodeGame, { rows }: CodeView): Notes {
  if (!feedback.marksPlaces) return notes;
  const evident = new Map<string, Note>();
  for (const { guess, marks } of rows) {
    guess.forEach((symbol, place) => {
      // A second copy of a symbol is a miss, though the first is in the secret.
      if (marks[place] !== 'miss') evident.set(symbol, 'certain');
      else if (!evident.has(symbol)) evident.set(symbol, 'out');
    });
  }
  return new Map([...notes, ...evident]);
}
