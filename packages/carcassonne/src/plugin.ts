import type { Plugin } from '@paddock/engine';
import { createRules, FAMILY } from './create-rules.ts';
import { startGraph } from './graph/immutable-graph.ts';
import type { StartGraph, TurnOrder } from './interfaces/index.ts';
import { BASE_TILES } from './tiles/base-tiles.ts';

/** Each order of play is a rules plugin and a preset, under one id. */
export const GAME_IDS: Readonly<Record<TurnOrder, string>> = {
  'follower-first': 'carcassonne',
  'score-first': 'carcassonne-score-first',
};

const ALPHABET = 'base-tiles';

const GAMES: readonly { order: TurnOrder; description: string }[] = [
  { order: 'follower-first', description: 'Build roads, castles and abbeys from tiles' },
  { order: 'score-first', description: 'Carcassonne with the scoring before the follower' },
];

export function pluginOver(start: StartGraph): Plugin {
  return {
    name: 'carcassonne',
    apiVersion: 1,
    alphabets: [
      { id: ALPHABET, family: FAMILY, description: "Carcassonne's 72 tiles", pieces: BASE_TILES },
    ],
    rules: GAMES.map(({ order }) => createRules({ id: GAME_IDS[order], order, startGraph: start })),
    presets: GAMES.map(({ order, description }) => {
      const id = GAME_IDS[order];
      return { id, description, rules: id, alphabet: ALPHABET };
    }),
  };
}

export const carcassonne: Plugin = pluginOver(startGraph);
