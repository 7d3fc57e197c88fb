import type { Paddock, Setup } from '@paddock/engine';
import type { Lobby, OnlinePolicy, Rooms } from '@paddock/room';
import type { VersionedStorage, WallClock, Warn } from '@paddock/storage';
import type { Limits } from './limits.ts';

/** What the parts of a server work with. */
export interface ServerContext {
  readonly paddock: Paddock;
  readonly lobby: Lobby;
  readonly rooms: Rooms;
  readonly storage: VersionedStorage;
  readonly clock: WallClock;
  /** For whoever runs the server. */
  readonly warn: Warn;
  readonly limits: Limits;
  /** When the process last started or woke, in milliseconds since 1970. */
  readonly awakeSince: () => number;
  policyFor(setup: Setup): Promise<OnlinePolicy>;
}
