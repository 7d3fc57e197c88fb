import {
  createPaddock,
  messageOf,
  overlay,
  type Paddock,
  type Plugin,
  type Preset,
  type Rules,
  type Workers,
} from '@paddock/engine';
import { humanPlugin, type PluginLoader } from '@paddock/room';
import type { Warn } from '@paddock/storage';
import { AT_HAND, BUNDLES } from './bundles.ts';

interface Listing {
  readonly presets?: readonly Preset[];
  readonly rules?: readonly Pick<Rules, 'id' | 'family'>[];
}

/** Filled in by the build, so that games can be listed and placed before their code is loaded. */
declare const BUNDLED: Listing;

const BUILT_IN: readonly Listing[] = [...AT_HAND, BUNDLED];

/** Finds the plugins of the site at `root`, and loads no more of them than a game needs. */
export class SitePlugins implements PluginLoader {
  private guests: Promise<Plugin[]> | undefined;

  constructor(
    private readonly root: string,
    private readonly warn: Warn,
    private readonly workers?: Workers,
  ) {}

  async presets(): Promise<Preset[]> {
    return overlay(presetsOf(BUILT_IN), presetsOf(await this.guestPlugins()));
  }

  forGame(game: string): Promise<Paddock> {
    return this.open(game, ['rules']);
  }

  withAllRoles(game: string): Promise<Paddock> {
    return this.open(game, ['rules', 'roles']);
  }

  private async open(game: string, parts: readonly ('rules' | 'roles')[]): Promise<Paddock> {
    const guests = await this.guestPlugins();
    const preset = (await this.presets()).find(({ id }) => id === game);
    // A built-in game keeps its own rules, even if a plugin has taken their id.
    const isGuest = presetsOf(guests).some(({ id }) => id === game);
    const rules = (isGuest ? [...guests, ...BUILT_IN] : BUILT_IN)
      .flatMap((each: Listing) => each.rules ?? [])
      .find(({ id }) => id === preset?.rules);
    // With every game loaded, one that is unknown is refused with the nearest name.
    const families = Object.entries(BUNDLES).filter(
      ([family]) => !rules || family === rules.family,
    );
    const bundles = await Promise.all(
      families.flatMap(([, family]) => parts.flatMap((part) => family[part]?.() ?? [])),
    );
    return createPaddock({
      builtIn: [...AT_HAND, ...bundles.flatMap((bundle) => bundle.plugins)],
      plugins: [...guests, humanPlugin],
      workers: this.workers,
    });
  }

  private guestPlugins(): Promise<Plugin[]> {
    return (this.guests ??= this.importGuests());
  }

  /** `paddock-web` has checked them, but under Node. One that fails here leaves the others playing. */
  private async importGuests(): Promise<Plugin[]> {
    const listed = (await (await fetch(new URL('plugins.json', this.root))).json()) as {
      name: string;
      path: string;
    }[];
    const guests = listed.map(async ({ name, path }) => {
      try {
        return [
          ((await import(/* @vite-ignore */ new URL(path, this.root).href)) as { default: Plugin })
            .default,
        ];
      } catch (error) {
        this.warn(
          `The plugin ${name} failed to load, so its games are left out: ${messageOf(error)}`,
        );
        return [];
      }
    });
    return (await Promise.all(guests)).flat();
  }
}

function presetsOf(listings: readonly Listing[]): Preset[] {
  return listings.flatMap(({ presets = [] }) => presets);
}
