import { series } from '@paddock/engine';
import {
  FOLLOWERS,
  INNER,
  type Completed,
  type Follower,
  type FullGraph,
  type GraphOptions,
  type Index,
  type Position,
  type Post,
  type Region,
  type Spot,
  type Tile,
} from '../interfaces/index.ts';
import { kindOf } from '../rule-set/base-rules.ts';
import { RuleSet } from '../rule-set/rule-set.ts';
import { BASE_TILES } from '../tiles/base-tiles.ts';
import type { Piece } from '../tiles/face.ts';
import { findFlaw } from '../tiles/flaws.ts';
import { across } from '../tiles/geometry.ts';
import { formatSpot, formatSquare } from '../tiles/notation.ts';
import { PlacedTile, placementOf } from '../tiles/placed-tile.ts';
import { TileSet } from '../tiles/tile-set.ts';
import { Areas, type Area } from './areas.ts';
import { CompletedRegion } from './completed-region.ts';
import { Layout } from './layout.ts';
import { objectionToFigure } from './posts.ts';
import { isComplete, regionOf } from './valuation.ts';

type RegionTest = (region: Pick<Region, 'spots' | 'posts'>) => boolean;

/** A graph that holds the start tile alone: by default of the base tiles, and without farmers. */
export function startGraph({ tiles = BASE_TILES, farmers = false }: GraphOptions = {}): FullGraph {
  const flaw = findFlaw(tiles);
  if (flaw) throw new Error(flaw);
  return startGraphUnder(new RuleSet(), { tiles, farmers });
}

/** Like `startGraph`, under any rules. `tiles` must be valid, and include the amendments' tiles. */
export function startGraphUnder(
  rules: RuleSet,
  { tiles, farmers }: Required<GraphOptions>,
): FullGraph {
  const shapes = farmers ? tiles : tiles.map((shape) => ({ ...shape, fields: [] }));
  const layout = Layout.start(new TileSet(shapes, rules.marks), rules);
  return new ImmutableGraph(layout, joinLastTile(layout, new Areas()));
}

/** The graph's interfaces know only plain followers, so any other figure needs our own graph. */
export function withFigure(
  graph: FullGraph,
  tile: Tile,
  { position, follower, figure }: Post,
): FullGraph {
  return figure === undefined
    ? graph.placeFollower(tile, position, follower)
    : (graph as ImmutableGraph).placeFigure(tile, position, follower, figure);
}

/** Takes back the figure that stands alone on a spot of our own graph. */
export function withoutFigure(graph: FullGraph, spot: Spot): FullGraph {
  return (graph as ImmutableGraph).vacate(spot);
}

/** The regions that have a piece on the last tile. The graph must be our own implementation. */
export function regionsOnLastTile(graph: FullGraph): Region[] {
  return (graph as ImmutableGraph).regionsOnLastTile();
}

/** The regions that pass a test, on any graph. Our own graph skips valuing those that fail. */
export function regionsWhere(graph: FullGraph, test: RegionTest): Region[] {
  return graph instanceof ImmutableGraph ? graph.regionsWhere(test) : graph.regions().filter(test);
}

/** Each version shares with the one before it every row, tile and area that a move left alone. */
class ImmutableGraph implements FullGraph {
  constructor(
    private readonly layout: Layout,
    private readonly areas: Areas,
  ) {}

  potentialLocationsForTile(index: Index): readonly Tile[] {
    return this.layout.placesFor(index);
  }

  insertTile(tile: Tile): FullGraph {
    // Copied, as someone else's tile might change later.
    const layout = this.layout.with(new PlacedTile(placementOf(tile)));
    const emptied = this.justCompleted().reduce(
      (areas, area) => areas.with({ ...area, posts: [] }),
      this.areas,
    );
    return new ImmutableGraph(layout, joinLastTile(layout, emptied));
  }

  potentialLocationsForFollowers(): readonly (readonly [Tile, Position])[] {
    return this.areas
      .all()
      .filter((area) => area.posts.length === 0 && !isComplete(area, this.layout))
      .filter((area) => area.spots[0]!.position !== 'GARDEN')
      .flatMap((area) => area.spots.map((spot) => [this.layout.at(spot)!, spot.position] as const));
  }

  placeFollower(tile: Tile, position: Position, follower: Follower): FullGraph {
    return this.placeFigure(tile, position, follower);
  }

  /** @param figure the id of a figure in the rule set; a plain follower if left out */
  placeFigure(tile: Tile, position: Position, follower: Follower, figure?: string): FullGraph {
    if (!FOLLOWERS.includes(follower)) {
      throw new Error(`A follower is ${series(FOLLOWERS, 'or')}, not ${JSON.stringify(follower)}.`);
    }
    const { layout, areas } = this;
    const spot = this.spotAt(tile, position);
    const area = areas.find(spot);
    const region = regionOf(area, layout, areas);
    const kind = kindOf(region);
    const name = `The ${kind} at ${formatSpot(spot)}`;
    const objection = objectionToFigure(layout.rules.figure(figure)!, follower, {
      kind,
      name,
      posts: region.posts,
    });
    if (objection) throw new Error(objection);
    if (region.complete && !this.justCompleted().includes(area))
      throw new Error(`${name} is complete.`);
    const post = { ...spot, follower, ...(figure && { figure }) };
    return new ImmutableGraph(layout, areas.with({ ...area, posts: [...area.posts, post] }));
  }

  vacate(spot: Spot): FullGraph {
    const { layout, areas } = this;
    return new ImmutableGraph(layout, areas.with({ ...areas.find(spot), posts: [] }));
  }

  completeRegions(): readonly Completed[] {
    return this.justCompleted().map(
      (area) => new CompletedRegion(regionOf(area, this.layout, this.areas)),
    );
  }

  tiles(): readonly Tile[] {
    return this.layout.inOrder();
  }

  regions(): readonly Region[] {
    return this.regionsWhere(() => true);
  }

  regionsWhere(test: RegionTest): Region[] {
    const { layout, areas } = this;
    return areas
      .all()
      .filter(test)
      .map((area) => regionOf(area, layout, areas));
  }

  regionsOnLastTile(): Region[] {
    const { layout, areas } = this;
    const spots = layout.tileSet.faceOf(layout.last).map(({ name }) => spotOf(layout.last, name));
    return [...new Set(spots.map((spot) => areas.find(spot)))].map((area) =>
      regionOf(area, layout, areas),
    );
  }

  /**
   * The areas that the last tile completed: the complete ones on it, and complete abbeys around it.
   */
  private justCompleted(): Area[] {
    const { layout } = this;
    const spots = layout.around(layout.last).flatMap((tile) =>
      layout.tileSet
        .faceOf(tile)
        .filter((piece) => tile === layout.last || piece.feature === 'abbey')
        .map((piece) => spotOf(tile, piece.name)),
    );
    const areas = new Set(spots.map((spot) => this.areas.find(spot)));
    return [...areas].filter((area) => isComplete(area, layout));
  }

  private spotAt(tile: Tile, position: Position): Spot {
    if (!this.layout.at(tile)?.equal(tile)) {
      throw new Error(`That tile does not lie at ${formatSquare(tile)}.`);
    }
    const given = spotOf(tile, position);
    const spot = this.layout.pieceAt(given);
    if (spot) return spot;
    throw new Error(`There is ${missingAt(position)} at ${formatSpot(given)}.`);
  }
}

function joinLastTile(layout: Layout, before: Areas): Areas {
  const tile = layout.last;
  let areas = before;
  for (const piece of layout.tileSet.faceOf(tile)) {
    areas = areas.with(areaOf(tile, piece));
    for (const border of piece.borders) {
      const neighbour = layout.pieceAt(across(tile, border));
      if (neighbour) areas = areas.join(spotOf(tile, piece.name), neighbour);
    }
  }
  return areas;
}

function areaOf(tile: Tile, { feature, name, borders, pennants, marks, castles }: Piece): Area {
  return {
    feature,
    spots: [spotOf(tile, name)],
    openings: borders.length,
    pennants,
    marks: marks.map(({ id }) => id),
    castles: castles.map((castle) => spotOf(tile, castle)),
    posts: [],
  };
}

function spotOf({ x, y }: Tile, position: Position): Spot {
  return { x, y, position };
}

function missingAt(position: Position): string {
  if (position === INNER) return 'no abbey, and no sole castle of several edges,';
  if (position === 'GARDEN') return 'no garden';
  return typeof position === 'string' ? 'no field in play' : 'no road or castle';
}
