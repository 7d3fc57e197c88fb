import { demand } from '@paddock/engine/testing';
import type { Direction, FullGraph, Graph, Index, Tile } from '../interfaces/index.ts';
import { formatSpot, formatSquare } from '../tiles/notation.ts';

/** A tile with only the members of the interface, like one from another implementation. */
export function bareTile(index: Index, x: number, y: number, rotation: Direction): Tile {
  const tile: Tile = {
    x,
    y,
    rotation,
    index: () => index,
    equal: (other) => nameOf(other) === nameOf(tile),
  };
  return tile;
}

// What a graph answers, as sorted texts: the contract leaves the order of its lists open.

export function placesIn(graph: Graph, index: Index): string[] {
  return graph.potentialLocationsForTile(index).map(nameOf).toSorted();
}

export function spotsIn(graph: Graph): string[] {
  return graph
    .potentialLocationsForFollowers()
    .map(([{ x, y }, position]) => formatSpot({ x, y, position }))
    .toSorted();
}

export function completedIn(graph: Graph): string[] {
  return graph
    .completeRegions()
    .map((region) => {
      const followers = region.followers().map(([follower, count]) => `${count} ${follower}`);
      return `${region.score()} points with ${followers.toSorted().join(' and ') || 'no one'}`;
    })
    .toSorted();
}

export function tilesIn(graph: FullGraph): string[] {
  return graph.tiles().map(nameOf);
}

export function regionsIn(graph: FullGraph): string[] {
  return graph
    .regions()
    .map(({ feature, complete, size, pennants, worth, spots, posts }) => {
      const extent = spots.map(formatSpot).toSorted();
      const followers = posts.map((post) => `${post.follower} at ${formatSpot(post)}`).toSorted();
      return JSON.stringify({ feature, complete, size, pennants, worth, extent, followers });
    })
    .toSorted();
}

/** Throws a sentence that names the first difference. */
export function demandList(
  call: string,
  given: readonly string[],
  expected: readonly string[],
): void {
  const missing = expected.find((item) => !given.includes(item));
  demand(missing === undefined, `${call} leaves out ${missing}.`);
  const stray = given.find((item) => !expected.includes(item));
  demand(stray === undefined, `${call} wrongly gives ${stray}.`);
  demand(given.join() === expected.join(), `${call} repeats an entry, or has them out of order.`);
}

export function demandRefusal(what: string, call: () => unknown): void {
  try {
    call();
  } catch (thrown) {
    return demand(
      thrown instanceof Error && thrown.message !== '',
      `${what} must say why it is refused.`,
    );
  }
  throw new Error(`${what} must be refused.`);
}

function nameOf(tile: Tile): string {
  return `tile ${tile.index()} at ${formatSquare(tile)} turned ${tile.rotation}`;
}
