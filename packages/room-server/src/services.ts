import { registerFamilies } from '@paddock/client';
import type { Setup } from '@paddock/engine';
import { createContainer } from '@paddock/engine/injection';
import {
  FAMILIES,
  ONLINE_POLICIES,
  openHost,
  type NodeHost,
  type PluginFlags,
} from '@paddock/node-host';
import { humanPlugin, Lobby, registerRooms, Rooms, type OnlinePolicy } from '@paddock/room';
import {
  registerStorage,
  VersionedStorage,
  wallClock,
  type StorageAdapters,
} from '@paddock/storage';
import type { ServerContext } from './context.ts';
import { WorkerPool } from './worker-pool.ts';

/** The composition root of a server: the rooms of local play, over its own folder and threads. */
export async function openServices(
  flags: PluginFlags,
  { store, warn, clock = wallClock }: StorageAdapters,
  { limits, awakeSince }: Pick<ServerContext, 'limits' | 'awakeSince'>,
): Promise<ServerContext & { readonly paddock: NodeHost }> {
  const pool = new WorkerPool((onFailure) => paddock.startWorker(onFailure), clock, limits);
  const paddock: NodeHost = await openHost(flags, { own: [humanPlugin], pool });
  const container = registerStorage(createContainer(), { store, warn, clock });
  registerRooms(container, { forGame: async () => paddock, withAllRoles: async () => paddock });
  registerFamilies(container, FAMILIES, pool);
  return {
    paddock,
    clock,
    warn,
    limits,
    policyFor,
    lobby: container.resolve(Lobby),
    rooms: container.resolve(Rooms),
    storage: container.resolve(VersionedStorage),
    awakeSince,
  };
}

async function policyFor({ rules: { family }, game }: Setup): Promise<OnlinePolicy> {
  if (!Object.hasOwn(ONLINE_POLICIES, family)) return {};
  return (await ONLINE_POLICIES[family]!()).onlinePolicyFor(game);
}
