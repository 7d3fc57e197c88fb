import type {
  Completed,
  Follower,
  FullGraph,
  Graph,
  Index,
  Position,
  Region,
  Tile,
} from '../interfaces/index.ts';

/**
 * Makes a `FullGraph` of a plain `Graph`, the "core". The core answers every call that it can. It
 * cannot list tiles or unfinished regions, so those come from a shadow graph that repeats its
 * moves.
 */
export class CoreAdapter implements FullGraph {
  constructor(
    private readonly core: Graph,
    private readonly shadow: FullGraph,
  ) {}

  potentialLocationsForTile(index: Index): readonly Tile[] {
    return this.core.potentialLocationsForTile(index);
  }

  insertTile(tile: Tile): FullGraph {
    return new CoreAdapter(this.core.insertTile(tile), this.shadow.insertTile(tile));
  }

  potentialLocationsForFollowers(): readonly (readonly [Tile, Position])[] {
    return this.core.potentialLocationsForFollowers();
  }

  placeFollower(tile: Tile, position: Position, follower: Follower): FullGraph {
    return new CoreAdapter(
      this.core.placeFollower(tile, position, follower),
      this.shadow.placeFollower(tile, position, follower),
    );
  }

  completeRegions(): readonly Completed[] {
    return this.core.completeRegions();
  }

  tiles(): readonly Tile[] {
    return this.shadow.tiles();
  }

  regions(): readonly Region[] {
    return this.shadow.regions();
  }
}

export function isFullGraph(graph: Graph): graph is FullGraph {
  const { tiles, regions } = graph as Partial<FullGraph>;
  return typeof tiles === 'function' && typeof regions === 'function';
}
