import {
  DIRECTIONS,
  finalScores,
  terrainAt,
  formatSquare,
  isSameSpot,
  isSameSquare,
  type CarcassonneGame,
  type CarcassonneView,
  type FullGraph,
  type Placement,
  type Region,
  type Spot,
  type Square,
} from '@paddock/carcassonne';
import { covers, highlightOf, type Highlight } from './highlight.ts';
import { regionsAt } from './history.ts';

/** What a good player reads off the board. */
export class BoardAnalysis {
  readonly regions: readonly Region[];
  private readonly graph: FullGraph;
  private dead: readonly Square[] | undefined;

  constructor(
    private readonly game: CarcassonneGame,
    private readonly view: CarcassonneView,
  ) {
    this.graph = game.graph(view);
    this.regions = this.graph.regions();
  }

  /** The empty squares beside the board that no tile still to come can fill. */
  deadSquares(): readonly Square[] {
    return (this.dead ??= this.findDeadSquares());
  }

  /** Each seat's score, were the final scoring done now. */
  scoresIfEnded(): number[] {
    const { players, posts, phase } = this.view;
    // A completed region is still owed for as long as its followers stand on the board.
    const owed = this.regions.filter((region) =>
      region.posts.some((post) => posts.some((it) => isSameSpot(it, post))),
    );
    if (phase === 'over') return players.map(({ score }) => score);
    return finalScores(this.game.terms.rules, players, owed);
  }

  /** The regions that have a piece on a square. */
  regionsAt(square: Square): Region[] {
    return regionsAt(this.regions, square);
  }

  regionOf(spot: Spot): Region | undefined {
    return this.regions.find((region) => covers(region, spot));
  }

  highlight(region: Region): Highlight {
    return highlightOf(region, this.regions, this.game.terms.tileSet, this.view);
  }

  /** The regions that the drawn tile would be part of, were it laid so. */
  regionsJoined(place: Omit<Placement, 'index'>): Region[] {
    const tile = this.graph
      .potentialLocationsForTile(this.view.drawn!)
      .find((each) => isSameSquare(each, place) && each.rotation === place.rotation);
    return tile ? regionsAt(this.graph.insertTile(tile).regions(), place) : [];
  }

  private findDeadSquares(): Square[] {
    const { tiles, bag, drawn, phase } = this.view;
    const coming = [...bag.map(({ index }) => index), ...(drawn === null ? [] : [drawn])];
    if (phase === 'over' || coming.length === 0) return [];
    const laid = new Map(tiles.map((tile) => [formatSquare(tile), tile]));
    const around = new Map(tiles.flatMap(neighboursOf).map((each) => [formatSquare(each), each]));
    const { tileSet } = this.game.terms;
    const faces = coming.flatMap((index) =>
      DIRECTIONS.map((rotation) => tileSet.face(index, rotation)),
    );
    // By edges alone, since what a rule of placement forbids now it may allow later.
    const isFillable = (square: Square): boolean => {
      const wanted = neighboursOf(square).map((neighbour, edge) => {
        const tile = laid.get(formatSquare(neighbour));
        return tile && terrainAt(tileSet.face(tile.index, tile.rotation), DIRECTIONS[edge ^ 2]!);
      });
      return faces.some((face) =>
        wanted.every((terrain, edge) => !terrain || terrain === terrainAt(face, DIRECTIONS[edge]!)),
      );
    };
    return [...around].flatMap(([name, square]) =>
      laid.has(name) || isFillable(square) ? [] : square,
    );
  }
}

/** Clockwise from north. */
function neighboursOf({ x, y }: Square): Square[] {
  return [
    { x, y: y - 1 },
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
  ];
}
