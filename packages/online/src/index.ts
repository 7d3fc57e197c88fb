export {
  describePresence,
  describeRacer,
  describeStatus,
  describeWatchers,
  isWatchingRace,
  namesOf,
  othersIn,
  rivalsOf,
} from './company-words.ts';
export { requestOf, roomDraftOf, roomFields, type RoomDraft } from './friend-form.ts';
export { formatLink, isLocalLink, parseLink, type SeatAddress } from './links.ts';
export type { Company } from './protocol.ts';
export type { NamedLink, RemoteGame } from './remote-game.ts';
export { RemoteGames } from './remote-games.ts';
export { useTimeLeft } from './use-time-left.ts';
