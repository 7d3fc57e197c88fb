import { InputError } from '@paddock/engine';
import type {
  Amendment,
  FigureKind,
  GoodKind,
  Index,
  LaidTile,
  LaidTiles,
  MarkKind,
  PlacementRule,
  Tally,
  TileShape,
} from '../interfaces/index.ts';
import { START_INDEX } from '../tiles/tile-set.ts';
import { baseWorth, FOLLOWER } from './base-rules.ts';

/** The base rules with their amendments: the one source for the graph, the computer and the screens. */
export class RuleSet {
  readonly start: Index;
  /** Besides the plain follower. */
  readonly figures: readonly FigureKind[];
  readonly goods: readonly GoodKind[];
  /** All the marks, including the goods. */
  readonly marks: readonly MarkKind[];
  private readonly placements: readonly PlacementRule[];

  constructor(readonly amendments: readonly Amendment[] = []) {
    this.start = amendments.find(({ start }) => start)?.start ?? START_INDEX;
    this.figures = amendments.flatMap(({ figures = [] }) => figures);
    this.goods = amendments.flatMap(({ goods = [] }) => goods);
    this.marks = [...amendments.flatMap(({ marks = [] }) => marks), ...this.goods];
    this.placements = amendments.flatMap(({ placement }) => placement ?? []);
  }

  /** The plain follower, if no id is given. */
  figure(id: string | undefined): FigureKind | undefined {
    return id === undefined ? FOLLOWER : this.figures.find((figure) => figure.id === id);
  }

  tilesWith(base: readonly TileShape[]): readonly TileShape[] {
    return this.amendments.reduce<readonly TileShape[]>(
      (shapes, amendment) => amendment.alterTiles?.(shapes) ?? shapes,
      [...base, ...this.amendments.flatMap(({ tiles = [] }) => tiles)],
    );
  }

  drawRank(shape: TileShape): number {
    return this.amendments.reduce((rank, each) => rank + (each.drawRank?.(shape) ?? 0), 0);
  }

  /** The placement rules that apply to a tile, besides matching its neighbours. */
  placementRulesFor(shape: TileShape): PlacementRule[] {
    return this.placements.filter((rule) => rule.appliesTo?.(shape) ?? true);
  }

  worth(region: Tally): number {
    const points = this.amendments.reduce(
      (before, each) => (each.worth ? each.worth(region, before) : before),
      baseWorth(region),
    );
    return whole(points, `worth of a ${region.feature}`);
  }

  figureBonus(figure: FigureKind, region: Tally): number {
    return figure.bonus ? whole(figure.bonus(region), `bonus of the ${figure.name}`) : 0;
  }

  goodBonus(good: GoodKind, own: number, rivals: number): number {
    return whole(good.bonus(own, rivals), `bonus for ${good.id}`);
  }

  /** What the amendments add to the rules, a sentence to a line. */
  help(): string[] {
    return this.amendments.flatMap(({ description, help, figures = [] }) => [
      ...(help ?? [description.replace(/\.?$/, '.')]),
      ...figures.map((figure) => figure.help),
    ]);
  }
}

/** The first objection that one of these rules has to a tile. */
export function objectionTo(
  tile: LaidTile,
  board: LaidTiles,
  rules: readonly PlacementRule[],
): string | undefined {
  for (const rule of rules) {
    const objection = rule.objection(tile, board);
    if (objection) return objection;
  }
  return undefined;
}

function whole(points: number, what: string): number {
  if (Number.isFinite(points)) return Math.max(0, Math.round(points));
  throw new InputError(`An expansion gives ${String(points)} as the ${what}, which is no number.`);
}
