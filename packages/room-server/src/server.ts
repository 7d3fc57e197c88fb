import { resolve } from 'node:path';
import { messageOf, SetupError } from '@paddock/engine';
import type { NodeFamily, NodeHost, PluginFlags } from '@paddock/node-host';
import { assembleSite, listen, pluginFiles, type Site } from '@paddock/node-host/site';
import { SERVER_TAG } from '@paddock/online/protocol';
import { wallClock, type Warn } from '@paddock/storage';
import { LIMITS, type Limits } from './limits.ts';
import { Addresses } from './net/addresses.ts';
import { routesOf } from './net/routes.ts';
import { acceptSockets } from './net/sockets.ts';
import { RoomDirectory } from './room-directory.ts';
import { openServices } from './services.ts';
import { DurableStore } from './store/durable-store.ts';
import { lockFolder } from './store/folder-lock.ts';
import { Wakefulness } from './wakefulness.ts';

export interface ServerOptions extends PluginFlags {
  readonly families: readonly NodeFamily[];
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string | undefined;
  /** The folder for its rooms. */
  readonly data: string;
  readonly limits?: Partial<Limits>;
  readonly warn: Warn;
}

export interface RunningServer {
  /** The one to give to friends. */
  readonly address: string;
  /** The one to use on this machine. */
  readonly localAddress: string;
  /** Done once every room is on disk. */
  close(): Promise<void>;
}

/** Rejects with a `SetupError`, which is a `PortInUse` or a `FolderInUse` if another server is there. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, warn } = options;
  const data = resolve(options.data);
  const undo: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    while (undo.length > 0) await undo.pop()!();
  };
  try {
    const store = new DurableStore(data);
    undo.push(await lockFolder(data), outliveRejections(warn));
    const wakefulness = new Wakefulness(wallClock);
    undo.push(() => wakefulness.close());
    const terms = { limits: { ...LIMITS, ...options.limits }, awakeSince: wakefulness.since };
    const context = await openServices(options.families, options, { store, warn }, terms);
    const site = await siteWith(context.paddock.plugins, warn);
    const directory = await RoomDirectory.open(context);
    undo.push(() => directory.close());
    const addresses = new Addresses(host, options.publicUrl);
    const { server, port } = await listen(
      routesOf(context, { directory, addresses, site }),
      host,
      options.port,
    );
    undo.push(
      () => server.close().closeAllConnections(),
      acceptSockets(server, context, directory, addresses),
    );
    return { address: addresses.shared(port), localAddress: addresses.local(port), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/**
 * A plugin's rules run on this thread, and one promise that they break must not end every room.
 * @returns what undoes it
 */
function outliveRejections(warn: Warn): () => void {
  const report = (error: unknown): void => warn(`A task has failed: ${messageOf(error)}`);
  process.on('unhandledRejection', report);
  return () => process.off('unhandledRejection', report);
}

/** A plugin that needs Node is still played in a browser, as text. */
async function siteWith(plugins: NodeHost['plugins'], warn: Warn): Promise<Site> {
  const portable = [];
  for (const plugin of plugins) {
    try {
      await pluginFiles([plugin]);
      portable.push(plugin);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      warn(`${messageOf(error)} Browsers will show its games as text.`);
    }
  }
  return assembleSite(portable, `<meta name="${SERVER_TAG}" content="1">`);
}
