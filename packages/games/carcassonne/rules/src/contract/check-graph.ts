import { deriveSeed, messageOf, seededRandom } from '@paddock/engine';
import { isFullGraph } from '../graph/core-adapter.ts';
import { startGraph as startModel } from '../graph/immutable-graph.ts';
import type { Graph, StartGraph } from '../interfaces/index.ts';
import { BASE_TILES } from '../tiles/base-tiles.ts';
import { CLAUSES } from './clauses.ts';
import { compareInPlay } from './comparison.ts';

export interface GraphCheckSettings {
  /** How many games to play at random; 4 by default. */
  readonly games?: number;
  readonly seed?: string;
}

/**
 * Checks a graph, with its tiles and regions, against the interfaces: on small boards with known
 * answers, then move by move against Paddock's own. A full graph is checked with farmers too.
 * @returns what is wrong, in sentences; none if the graph conforms
 */
export function checkGraph(startGraph: StartGraph, settings: GraphCheckSettings = {}): string[] {
  const { games = 4, seed = 'contract' } = settings;
  const start = (farmers: boolean): Graph => startGraph({ tiles: BASE_TILES, farmers });
  const faults = Object.entries(CLAUSES).flatMap(([name, clause]) =>
    faultIn(name, () => clause(start(false))),
  );
  // Once something is wrong, further games would mostly repeat it.
  for (let game = 1; game <= games && faults.length === 0; game++) {
    const farmers = game % 2 === 0 && isFullGraph(start(false));
    const random = seededRandom(deriveSeed(seed, game));
    const name = `Random game ${game}${farmers ? ', with farmers' : ''}`;
    faults.push(
      ...faultIn(name, () => compareInPlay(start(farmers), startModel({ farmers }), random)),
    );
  }
  return faults;
}

function faultIn(name: string, check: () => void): string[] {
  try {
    check();
    return [];
  } catch (thrown) {
    return [`${name}: ${messageOf(thrown)}`];
  }
}
