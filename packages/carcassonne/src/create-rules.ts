import { ok, refuse, type OptionSpec, type Rules } from '@paddock/engine';
import { CoreAdapter, isFullGraph } from './graph/core-adapter.ts';
import { startGraph as startOwnGraph } from './graph/immutable-graph.ts';
import {
  FOLLOWERS,
  type FullGraph,
  type StartGraph,
  type TileShape,
  type TurnOrder,
} from './interfaces/index.ts';
import { CarcassonneGame } from './rules/game.ts';
import { findFlaw } from './tiles/flaws.ts';
import { TileSet } from './tiles/tile-set.ts';

export const FAMILY = 'carcassonne';

export interface RulesSettings {
  readonly id: string;
  readonly order: TurnOrder;
  /** A graph that has only the core can play score-first without farmers. */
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

/** A rules plugin for one order of play, over anyone's graph. */
export function createRules({ id, order, startGraph }: RulesSettings): Rules<TileShape> {
  return {
    id,
    family: FAMILY,
    description: DESCRIPTIONS[order],
    options: OPTIONS,
    setUp(shapes, options) {
      const flaw = findFlaw(shapes);
      if (flaw) return refuse(flaw);
      const [players, farmers] = [Number(options.players), options.farmers === true];
      const graphOptions = { tiles: shapes, farmers };
      const start = (): FullGraph => {
        const graph = startGraph(graphOptions);
        return isFullGraph(graph) ? graph : new CoreAdapter(graph, startOwnGraph(graphOptions));
      };
      const needsFullGraph = farmers || order !== 'score-first';
      if (needsFullGraph && !isFullGraph(startGraph(graphOptions))) {
        return refuse(
          'A graph without tiles() and regions() plays only score-first, without farmers.',
        );
      }
      const tileSet = new TileSet(shapes);
      return ok(
        new CarcassonneGame({ players, order, farmers, shapes, tileSet, startGraph: start }),
      );
    },
  };
}
