import { cluesByBoard } from './boards.ts';
import type { Clue } from './code.ts';
import type { Terms } from './terms.ts';
import type { CodeView } from './view.ts';

export function cluesOf({ space }: Terms, view: CodeView): Clue[] {
  return view.rows.map(({ guess, reply }) => ({ guess: space.fromSymbols(guess), reply }));
}

export function knowledgeOf(terms: Terms, view: CodeView): Clue[][] {
  return cluesByBoard(terms.boards, cluesOf(terms, view));
}
