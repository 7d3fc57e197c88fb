import type { Feature, RuleSet, Terms, TurnOrder } from '@paddock/carcassonne-rules';

const FOLLOWER_RULES: Readonly<Record<TurnOrder, string>> = {
  'follower-first': 'Then you may put a follower on that tile, in a region that has none.',
  'score-first': 'It is scored. Then a follower may take a free, unfinished region on any tile.',
};

/** Large enough to be past any exception for the smallest regions. */
const USUAL_SIZE = 5;

/** How a game is played and scored, a sentence to a line. */
export function rulesOf({ order, farmers, rules, hasForeignGraph }: Terms): string[] {
  const { tile: perCastle } = ratesOf(rules, 'field', false);
  const farming = `Farmers never return; a field pays ${perCastle} for each completed castle beside it.`;
  return [
    'Lay the drawn tile so that it matches every tile it touches.',
    FOLLOWER_RULES[order],
    'A completed region pays whoever has most followers there, and all return.',
    describeCompleted(rules),
    describeUnfinished(rules),
    'Players who tie for a region each score it in full.',
    ...(farmers ? [farming] : []),
    ...rules.help(),
    ...(hasForeignGraph ? ["These are the usual rules. This game's plugin may change them."] : []),
  ];
}

function describeCompleted(rules: RuleSet): string {
  const abbey = rules.worth({ feature: 'abbey', complete: true, size: 9, pennants: 0 });
  const road = ratesOf(rules, 'road', true).tile;
  return `A road pays ${road} a tile, a castle ${castleRates(rules, true)}, a surrounded abbey ${abbey}.`;
}

function describeUnfinished(rules: RuleSet): string {
  const [road, castle, abbey] = [
    ratesOf(rules, 'road', false),
    ratesOf(rules, 'castle', false),
    ratesOf(rules, 'abbey', false),
  ];
  return [castle.tile, castle.pennant, abbey.tile].every((rate) => rate === road.tile)
    ? `At the end, what is unfinished pays ${road.tile} a tile, pennant or abbey neighbour.`
    : `Unfinished, a road pays ${road.tile} a tile, a castle ${castleRates(rules, false)}, an abbey ${abbey.tile} a tile.`;
}

function castleRates(rules: RuleSet, complete: boolean): string {
  const { tile, pennant } = ratesOf(rules, 'castle', complete);
  return tile === pennant ? `${tile} a tile or pennant` : `${tile} a tile and ${pennant} a pennant`;
}

/** What one more tile or pennant adds to a region without marks, by the rule set's own answers. */
function ratesOf(
  rules: RuleSet,
  feature: Feature,
  complete: boolean,
): { tile: number; pennant: number } {
  const worth = (size: number, pennants: number): number =>
    rules.worth({ feature, complete, size, pennants });
  const usual = worth(USUAL_SIZE, 0);
  return { tile: worth(USUAL_SIZE + 1, 0) - usual, pennant: worth(USUAL_SIZE, 1) - usual };
}
