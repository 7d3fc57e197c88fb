export { createRules, FAMILY, type RulesSettings } from './create-rules.ts';
export { startGraph } from './graph/immutable-graph.ts';
export * from './interfaces/index.ts';
export {
  coordinatesIn,
  drawFollower,
  drawSquare,
  INITIALS,
  spanOf,
  type Landscape,
  type Span,
} from './picture/board-picture.ts';
export { heading, labelled, LEGEND, renderBoard, renderRotations } from './picture/text.ts';
export { drawFace, TILE_HEIGHT, TILE_WIDTH, type Cell } from './picture/tile-picture.ts';
export { carcassonne } from './plugin.ts';
export { claimsOn, type Claim } from './rules/choices.ts';
export { CarcassonneGame } from './rules/game.ts';
export { graphAfter } from './rules/history.ts';
export { NO_FOLLOWER, type CarcassonneMove } from './rules/move.ts';
export { awardsFor, ranksOf } from './rules/scoring.ts';
export type { Award, GameEvent, PlayerState, Terms } from './rules/state.ts';
export { tilesLeft, type CarcassonneView } from './rules/view.ts';
export { createAdministrator, type AdministratorSettings } from './table/administrator.ts';
export { playerRole } from './table/player-role.ts';
export { BASE_TILES } from './tiles/base-tiles.ts';
export { pieceAt, terrainAt, type Face } from './tiles/face.ts';
export { DIRECTIONS, HALF_EDGES, isSameSpot, isSameSquare, type Square } from './tiles/geometry.ts';
export { formatSpot, formatSquare } from './tiles/notation.ts';
export type { TileSet } from './tiles/tile-set.ts';
