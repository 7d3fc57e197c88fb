import { Families, registerFamilies } from '@paddock/client';
import { createContainer } from '@paddock/engine/injection';
import { openHost, type NodeFamily, type NodeHost, type PluginFlags } from '@paddock/node-host';
import { humanPlugin, Lobby, registerRooms, Rooms } from '@paddock/room';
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
  families: readonly NodeFamily[],
  flags: PluginFlags,
  { store, warn, clock = wallClock }: StorageAdapters,
  { limits, awakeSince }: Pick<ServerContext, 'limits' | 'awakeSince'>,
): Promise<ServerContext & { readonly paddock: NodeHost }> {
  const pool = new WorkerPool((onFailure) => paddock.startWorker(onFailure), clock, limits);
  const paddock: NodeHost = await openHost(families, flags, { own: [humanPlugin], pool });
  const container = registerStorage(createContainer(), { store, warn, clock });
  registerRooms(container, { forGame: async () => paddock, withAllRoles: async () => paddock });
  registerFamilies(container, families, pool);
  return {
    paddock,
    clock,
    warn,
    limits,
    policyFor: (setup) => container.resolve(Families).serverPolicyFor(setup),
    lobby: container.resolve(Lobby),
    rooms: container.resolve(Rooms),
    storage: container.resolve(VersionedStorage),
    awakeSince,
  };
}
