export {
  FAMILY_POLICIES,
  type FamilyPolicies,
  type FamilyPolicy,
  type GameState,
} from './family-policy.ts';
export { nameGame, wordsOf } from './game-name.ts';
export { HUMAN, humanPlugin, REMOTE, usualRoles } from './human.ts';
export { withLag } from './lag.ts';
export { holdsSecret, RESIGNED } from './live-game.ts';
export { Lobby, type GameRequest, type ResumeChanges } from './lobby.ts';
export { LONGEST_NAME, tidyNames } from './names.ts';
export type { OnlinePolicy, RacePolicy } from './online-policy.ts';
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
export { needsNoTurn } from './protocol.ts';
export { explainRefusal } from './refusals.ts';
export { registerRooms } from './register.ts';
export { playersOf, replaySnapshot } from './snapshot.ts';
export type { Hosting, RoomOptions } from './room-options.ts';
export type { Room, RoomConnection } from './room.ts';
export { Rooms } from './rooms.ts';
