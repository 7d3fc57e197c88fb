export {
  FAMILY_POLICIES,
  type FamilyPolicies,
  type FamilyPolicy,
  type GameState,
} from './family-policy.ts';
export { nameGame } from './game-name.ts';
export { HUMAN, humanPlugin, usualRoles } from './human.ts';
export { withLag } from './lag.ts';
export { holdsSecret, RESIGNED } from './live-game.ts';
export { Lobby, type GameRequest, type ResumeChanges } from './lobby.ts';
export { PLUGIN_LOADER, type PluginLoader } from './plugin-loader.ts';
export type {
  GameIntent,
  Intent,
  Player,
  Refusal,
  RoomMessage,
  SeatConnection,
  Snapshot,
} from './protocol.ts';
export { registerRooms } from './register.ts';
export { replaySnapshot } from './snapshot.ts';
export { Rooms, type Room, type RoomOptions } from './rooms.ts';
