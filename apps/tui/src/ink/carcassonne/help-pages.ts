import type { HelpPage } from '../help-page.ts';

export const CARCASSONNE_RULES: HelpPage = {
  title: 'Carcassonne',
  passages: [
    'Each turn, lay the tile that you draw so that it matches every tile it touches. Then you may put a follower on it, in a region that has none.',
    '',
    'A completed region pays whoever has most followers there, and they all return:',
    '',
    ['═══ road', '1 a tile'],
    ['███ castle', '2 a tile, and 2 a pennant (*)'],
    ['[+] abbey', '9, once it is surrounded'],
    '',
    'When the tiles run out, what is unfinished pays 1 a tile, pennant or abbey neighbour. With farmers, a field pays 3 for each completed castle beside it.',
  ],
};

export const CARCASSONNE_KEYS: HelpPage = {
  title: 'Tile keys',
  passages: [
    ['←↑↓→ Tab', 'go to a square where the tile fits, or choose a follower'],
    ['R Space', 'turn the tile'],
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
