import {
  CarcassonneGame as Implementation,
  type CarcassonneMove,
  type CarcassonneView,
  type FullGraph,
} from '@paddock/carcassonne';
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
  GREEN,
  INNER,
  NORTH,
  north,
  playerRole,
  RED,
  SOUTH,
  south,
  startGraph,
  WEST,
  west,
  WHITE,
} from '@paddock/carcassonne';
export type {
  Action,
  AdminGraph,
  Administrator,
  AdministratorSettings,
  CarcassonneMove,
  CarcassonneView,
  Completed,
  Direction,
  Feature,
  FieldShape,
  Follower,
  FullGraph,
  GameResult,
  Graph,
  GraphOptions,
  HalfEdge,
  Index,
  Placement,
  Player,
  PlayerGraph,
  PlayerResult,
  Position,
  Post,
  Region,
  RulesSettings,
  Spot,
  StartGraph,
  Tile,
  TileShape,
  Turn,
  TurnOrder,
  Valuation,
  Welcome,
} from '@paddock/carcassonne';
export { carcassonneAi } from '@paddock/carcassonne-ai';

/** The game as a role meets it. Its state and its settings are left out, so that they can change. */
export interface CarcassonneGame extends Game<unknown, CarcassonneMove, CarcassonneView> {
  /** The board of a view, to try moves on. It shares nothing with the game's own. */
  graph(view: CarcassonneView): FullGraph;
}

/** For `instanceof`. Games are made by their rules. */
export const CarcassonneGame: abstract new (terms: never) => CarcassonneGame = Implementation;
