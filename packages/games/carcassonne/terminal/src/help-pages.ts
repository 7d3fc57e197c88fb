import { guideOf, rulesOf } from '@paddock/carcassonne-presenter';
import type { Terms } from '@paddock/carcassonne-rules';
import type { Paddock } from '@paddock/engine';
import type { HelpPage, Passage } from '@paddock/terminal-kit';
import { addedSigns } from './signs.ts';

/** Those of a game in play. */
export function pagesOf(terms: Terms): HelpPage[] {
  const signs = keyOf(terms);
  return [
    { title: 'Rules', passages: rulesOf(terms) },
    ...(signs.length > 0 ? [{ title: 'Signs', passages: signs }] : []),
    CARCASSONNE_KEYS,
  ];
}

/** Those for the home screen, with every expansion that can be chosen. */
export function guidePages(paddock: Paddock): HelpPage[] {
  const expansions = async (): Promise<Passage[]> =>
    (await guideOf(paddock))
      .slice(1)
      .flatMap(({ title, rules, terms }) => [title.toUpperCase(), ...rules, ...keyOf(terms), '']);
  return [
    { title: 'Carcassonne', passages: async () => (await guideOf(paddock))[0].rules },
    { title: 'Expansions', passages: expansions },
    CARCASSONNE_KEYS,
  ];
}

function keyOf(terms: Terms): Passage[] {
  return addedSigns(terms).map(([sample, meaning]) => [sample, meaning]);
}

const CARCASSONNE_KEYS: HelpPage = {
  title: 'Tile keys',
  passages: [
    ['←↑↓→ Tab', 'go to a square where the tile fits, or choose a follower'],
    ['R Space', 'turn the tile, or choose another kind of figure'],
    ['Enter', 'lay the tile, or confirm the follower'],
    ['U', 'take back the follower, then the tile, and so on'],
    ['Z', 'take back a whole turn'],
    ['H', 'a hint, marked H; again, to go to it'],
    ['L', 'the log of the whole game; an award lights its region'],
    ['F', 'who holds each field, and the castles that it pays for'],
    ['I', 'inspect any region: its extent, its worth, who holds it'],
    ['T', 'the tiles that are left'],
    ['O', 'an overview of the whole board'],
    ['W A S D', 'look around'],
    ['Tab', 'after the game, its review'],
    ['Ctrl-G', 'give up'],
    ['Esc', 'go home, with the game saved'],
    '',
    'The corners ╭ ╮ mark the last tile of each other player. A square marked × can take none of the tiles that are left. Beside the points, "end" is the score if the game ended now.',
  ],
};
