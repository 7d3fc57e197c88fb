import { createPaddock, type Plugin } from 'paddock';
import {
  BASE_TILES,
  carcassonneAi,
  createRules,
  type Graph,
  type StartGraph,
  type TileShape,
  type TurnOrder,
} from 'paddock/carcassonne';

/** An engine whose game `custom` has this graph and these tiles, as a stranger's plugin would. */
export function paddockWith(
  startGraph: StartGraph,
  order: TurnOrder,
  pieces: readonly TileShape[] = BASE_TILES,
) {
  const plugin: Plugin = {
    name: 'custom',
    apiVersion: 1,
    alphabets: [{ id: 'custom', family: 'carcassonne', description: '', pieces }],
    rules: [createRules({ id: 'custom', order, startGraph })],
    presets: [{ id: 'custom', description: '', rules: 'custom', alphabet: 'custom' }],
  };
  return createPaddock({ plugins: [plugin, carcassonneAi] });
}

/** Hides all but the core of a graph, and changes what `change` gives, in every later graph too. */
export function coreOf(graph: Graph, change: (graph: Graph) => Partial<Graph> = () => ({})): Graph {
  const core: Graph = {
    potentialLocationsForTile: (index) => graph.potentialLocationsForTile(index),
    insertTile: (tile) => coreOf(graph.insertTile(tile), change),
    potentialLocationsForFollowers: () => graph.potentialLocationsForFollowers(),
    placeFollower: (...move) => coreOf(graph.placeFollower(...move), change),
    completeRegions: () => graph.completeRegions(),
  };
  return { ...core, ...change(core) };
}
