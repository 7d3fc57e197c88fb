import { FAMILIES } from '@paddock/built-in';
import { createServices, type Services } from '@paddock/client';
import {
  FileStore,
  homeFolder,
  openHost,
  type NodeHost,
  type PluginFlags,
} from '@paddock/node-host';
import { humanPlugin } from '@paddock/room';
import type { Warn } from '@paddock/storage';
import { friendsPlugin } from './online-flags.ts';

export interface TerminalServices extends Services {
  readonly host: NodeHost;
  readonly files: FileStore;
  readonly warn: Warn;
  /** For a server of this process's own, which must have the same plugins. */
  readonly flags: PluginFlags;
}

/** The shared services, over this machine's files and threads. */
export async function openServices(flags: PluginFlags, warn: Warn): Promise<TerminalServices> {
  const files = new FileStore(homeFolder());
  const services = createServices({
    store: files,
    warn,
    // The host waits for the settings, as they name plugins.
    plugins: { forGame: async () => host, withAllRoles: async () => host },
    startWorker: (onFailure) => host.startWorker(onFailure),
    families: FAMILIES,
    lagMs: Number(process.env.PADDOCK_LAG_MS ?? 0),
  });
  const host: NodeHost = await openHost(FAMILIES, flags, {
    own: [humanPlugin],
    builtIn: [friendsPlugin],
    settings: await services.settings.load(),
  });
  return { ...services, host, files, warn, flags };
}
