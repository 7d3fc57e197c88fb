import type { Terms, TurnOrder } from '@paddock/carcassonne';

const FOLLOWER_RULES: Readonly<Record<TurnOrder, string>> = {
  'follower-first': 'Then you may put a follower on that tile, in a region that has none.',
  'score-first': 'It is scored. Then a follower may take a free, unfinished region on any tile.',
};

const SCORING = [
  'A completed region pays whoever has most followers there, and all return.',
  'A road pays 1 a tile, a castle 2 a tile or pennant, a surrounded abbey 9.',
  'At the end, what is unfinished pays 1 a tile, pennant or abbey neighbour.',
  'Players who tie for a region each score it in full.',
];

const FARMING = 'Farmers never return; a field pays 3 for each completed castle beside it.';

/** How a game is played and scored, a sentence to a line. */
export function rulesOf({ order, farmers }: Terms): string[] {
  return [
    'Lay the drawn tile so that it matches every tile it touches.',
    FOLLOWER_RULES[order],
    ...SCORING,
    ...(farmers ? [FARMING] : []),
  ];
}
