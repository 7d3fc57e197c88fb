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
 * Makes a full graph of one that has only the core. Whatever the core can answer, it answers. It
 * cannot tell of unfinished regions, so the rest comes from a second graph that follows its moves.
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
