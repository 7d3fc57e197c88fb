import {
  CarcassonneGame as Implementation,
  type CarcassonneMove,
  type CarcassonneView,
  type FullGraph,
} from '@paddock/carcassonne-rules';
import type { Game } from '@paddock/engine';

export {
  BASE_TILES,
  BLACK,
  BLUE,
  carcassonne,
  createAdministrator,
  createRules,
  EAST,
  east,
  expansion,
  fieldShape,
  GREEN,
  INNER,
  NORTH,
  north,
  playerRole,
  RED,
  SOUTH,
  south,
  startGraph,
  tileShape,
  WEST,
  west,
  WHITE,
} from '@paddock/carcassonne-rules';
export type {
  Action,
  AdminGraph,
  Administrator,
  AdministratorSettings,
  Amendment,
  CarcassonneMove,
  CarcassonneView,
  Completed,
  Direction,
  Feature,
  FieldShape,
  FigureKind,
  Follower,
  FullGraph,
  GameResult,
  GoodKind,
  Graph,
  GraphOptions,
  HalfEdge,
  Index,
  LaidTile,
  LaidTiles,
  MarkKind,
  Placement,
  PlacementRule,
  Player,
  PlayerGraph,
  PlayerResult,
  Position,
  Post,
  Region,
  RegionKind,
  RulesSettings,
  Spot,
  StartGraph,
  Tally,
  Tile,
  TileShape,
  Turn,
  TurnOrder,
  Valuation,
  Welcome,
} from '@paddock/carcassonne-rules';
export { carcassonneAi } from '@paddock/carcassonne-ai';
export { carcassonneExpansions } from '@paddock/carcassonne-expansions';

/** The game as a role meets it. Its state and its settings are left out, so that they can change. */
export interface CarcassonneGame extends Game<unknown, CarcassonneMove, CarcassonneView> {
  /** The board of a view, to try moves on. It shares nothing with the game's own. */
  graph(view: CarcassonneView): FullGraph;
}

/** For `instanceof`. Games are made by their rules. */
export const CarcassonneGame: abstract new (terms: never) => CarcassonneGame = Implementation;
