/** A paragraph, or a key or sign with what it means. */
export type Passage = string | readonly [term: string, meaning: string];

export interface HelpPage {
  readonly title: string;
  readonly passages: readonly Passage[];
}

export const CODE_KEYS: HelpPage = {
  title: 'Code keys',
  passages: [
    ['A B C …', 'type a guess; Enter plays it'],
    ['←→ ↑↓', 'or choose a place, and turn its peg'],
    ['Space', 'hold the peg for the next guess, or let it go'],
    ['PgUp PgDn', 'recall an earlier row (also Ctrl-P and Ctrl-N)'],
    ['Tab', 'take notes: Space, or a symbol itself, marks it × ruled out or ✓ certain'],
    ['Ctrl-T', 'a hint, with its reason'],
    ['Ctrl-Z', 'take back a guess or a reply'],
    ['Ctrl-L', 'show or hide how many codes are left'],
    ['Ctrl-G', 'give up'],
    ['Esc', 'clear the guess; then go home, with the game saved'],
    ['Ctrl-C', 'leave Paddock, with the game saved'],
    ['quit', 'leave Paddock, and be told the secret'],
    '',
    'A game with a hint or an undo is counted apart in the statistics.',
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
    ['H', 'a hint'],
    ['I', 'inspect any region: its extent, its worth, who holds it'],
    ['T', 'the tiles that are left'],
    ['O', 'an overview of the whole board'],
    ['W A S D', 'look around'],
    ['Ctrl-G', 'give up'],
    ['Esc', 'go home, with the game saved'],
    '',
    'A square marked × can take none of the tiles that are left. Beside the points, "end" is the score if the game ended now.',
  ],
};

export const HELP_PAGES: readonly HelpPage[] = [
  {
    title: 'Codes',
    passages: [
      'One player makes a secret code, and the other breaks it in as few guesses as they can. Each guess is answered with a mark for each of its symbols:',
      '',
      ['●', 'a bull: the right symbol in the right place'],
      ['○', 'a cow: a right symbol in a wrong place'],
      ['·', 'neither'],
      '',
      'If the secret is AABB, the guess ABCD gets 1 Bull and 1 Cow: the A is in its place, and the B is not. The marks do not say which symbol earned them, except in the game of words.',
      '',
      'When the computer breaks your code, keep it in your head and answer each guess, such as 1 1. A wrong reply is found out, and ↑ goes back to correct it.',
    ],
  },
  CODE_KEYS,
  {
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
  },
  CARCASSONNE_KEYS,
];
