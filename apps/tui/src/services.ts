import type { Plugin } from '@paddock/engine';
import {
  openHost,
  settingsFile,
  type NodeHost,
  type PluginFlags,
  type Settings,
  type Warn,
} from '@paddock/node-host';
import { Store } from '@paddock/ui/store';
import { Coach } from './coach/coach.ts';
import { Keeper } from './keeping.ts';

/** What a sitting has at hand, in either mode. */
export interface Services {
  readonly host: NodeHost;
  readonly coach: Coach;
  readonly keeper: Keeper;
  readonly warn: Warn;
  readonly settings: Store<Settings>;
  /** Takes effect at once, and is remembered if the disk allows. */
  readonly changeSettings: (change: Partial<Settings>) => void;
}

export async function openServices(
  flags: PluginFlags,
  warn: Warn,
  human: Plugin,
): Promise<Services> {
  const file = settingsFile(warn);
  const settings = new Store(await file.read());
  const host = await openHost(flags, { own: [human], settings: settings.get() });
  let written: Promise<unknown> = Promise.resolve();
  return {
    host,
    warn,
    settings,
    coach: new Coach(host),
    keeper: new Keeper(warn),
    changeSettings(change) {
      settings.update(change);
      written = written.then(() => file.update((stored) => ({ ...stored, ...change })));
    },
  };
}
