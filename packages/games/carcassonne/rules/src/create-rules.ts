import { ok, refuse, type Expansion, type OptionSpec, type Rules } from '@paddock/engine';
import { FAMILY } from './games.ts';
import { CoreAdapter, isFullGraph } from './graph/core-adapter.ts';
import { startGraph as startOwnGraph, startGraphUnder } from './graph/immutable-graph.ts';
import {
  FOLLOWERS,
  type Amendment,
  type FullGraph,
  type StartGraph,
  type TileShape,
  type TurnOrder,
} from './interfaces/index.ts';
import { findAmendmentFlaw, suitsOrder } from './rule-set/flaws.ts';
import { RuleSet } from './rule-set/rule-set.ts';
import { CarcassonneGame } from './rules/game.ts';
import { findFlaw } from './tiles/flaws.ts';
import { TileSet } from './tiles/tile-set.ts';

export interface RulesSettings {
  readonly id: string;
  readonly order: TurnOrder;
  /**
   * A graph that implements `Graph` but not `FullGraph` can play only score-first, without farmers.
   */
  readonly startGraph: StartGraph;
}

const DESCRIPTIONS: Readonly<Record<TurnOrder, string>> = {
  'follower-first': 'Lay a tile, put a follower on it, and score what is complete',
  'score-first': 'Lay a tile, score what is complete, and put a follower on any tile',
};

const OPTIONS: readonly OptionSpec[] = [
  {
    key: 'players',
    type: 'integer',
    description: 'How many play',
    default: 2,
    min: 2,
    max: FOLLOWERS.length,
  },
  { key: 'farmers', type: 'boolean', description: 'Followers may take fields', default: false },
];

/** An expansion or a house rule, for a plugin's list of `expansions`. */
export function expansion(amendment: Amendment): Expansion<Amendment> {
  const { id, name, description } = amendment;
  return { id, family: FAMILY, name, description, content: amendment };
}

/** A rules plugin for one order of play, over anyone's graph. */
export function createRules({ id, order, startGraph }: RulesSettings): Rules<TileShape> {
  const hasForeignGraph = startGraph !== startOwnGraph;
  const plain: Rules<TileShape> = {
    id,
    family: FAMILY,
    description: DESCRIPTIONS[order],
    options: OPTIONS,
    computer: 'mcts',
    expandable: !hasForeignGraph,
    offers: ({ content }) => suitsOrder({ ...(content as Partial<Amendment>) }, order),
    setUp(base, options, expansions = []) {
      const amendments = expansions.map((each) => ({
        id: each.id,
        description: each.description,
        ...(each.content as Partial<Amendment>),
      }));
      const clash = findAmendmentFlaw(amendments, order);
      if (clash) return refuse(clash);
      const rules = new RuleSet(amendments);
      const shapes = rules.tilesWith(base);
      const flaw = findFlaw(shapes, rules.start, rules.marks);
      if (flaw) return refuse(flaw);
      const [players, farmers] = [Number(options.players), options.farmers === true];
      const graphOptions = { tiles: shapes, farmers };
      const start = (): FullGraph => {
        if (!hasForeignGraph) return startGraphUnder(rules, graphOptions);
        const graph = startGraph(graphOptions);
        return isFullGraph(graph) ? graph : new CoreAdapter(graph, startOwnGraph(graphOptions));
      };
      const needsFullGraph = farmers || order !== 'score-first';
      if (hasForeignGraph && needsFullGraph && !isFullGraph(startGraph(graphOptions))) {
        return refuse(
          'A graph without tiles() and regions() plays only score-first, without farmers.',
        );
      }
      const tileSet = new TileSet(shapes, rules.marks);
      return ok(
        new CarcassonneGame({
          players,
          order,
          farmers,
          rules,
          hasForeignGraph,
          shapes,
          tileSet,
          startGraph: start,
        }),
      );
    },
  };
  return hasForeignGraph ? plain : sharingGames(plain);
}

/**
 * Caches games by their options. A game is immutable, so rooms can share one; otherwise its tiles
 * would be half of each room's memory on a server.
 */
function sharingGames(rules: Rules<TileShape>): Rules<TileShape> {
  const made = new Map<
    string,
    { parts: readonly unknown[]; game: ReturnType<typeof rules.setUp> }
  >();
  return {
    ...rules,
    setUp(base, options, expansions = []) {
      const [key, parts] = [JSON.stringify(options), [...base, ...expansions]];
      const known = made.get(key);
      const isSame =
        known?.parts.length === parts.length &&
        parts.every((part, place) => part === known.parts[place]);
      if (!isSame) made.set(key, { parts, game: rules.setUp(base, options, expansions) });
      return made.get(key)!.game;
    },
  };
}
