import {
  createPaddock,
  messageOf,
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

/** Finds the plugins of the site at `root`, and loads no more of them than a game needs. */
export class SitePlugins implements PluginLoader {
  private guests: Promise<Plugin[]> | undefined;

  constructor(
    private readonly root: string,
    private readonly warn: Warn,
    private readonly workers?: Workers,
  ) {}

  async presets(): Promise<Preset[]> {
    return (await this.listings()).flatMap(({ presets = [] }) => presets);
  }

  forGame(game: string): Promise<Paddock> {
    return this.open(game, ['rules']);
  }

  withAllRoles(game: string): Promise<Paddock> {
    return this.open(game, ['rules', 'roles']);
  }

  private async open(game: string, parts: readonly ('rules' | 'roles')[]): Promise<Paddock> {
    const preset = (await this.presets()).find(({ id }) => id === game);
    const rules = (await this.listings())
      .flatMap((each) => each.rules ?? [])
      .find(({ id }) => id === preset?.rules);
    // With every game loaded, one that is unknown is refused with the nearest name.
    const families = Object.entries(BUNDLES).filter(
      ([family]) => !rules || family === rules.family,
    );
    const bundles = await Promise.all(
      families.flatMap(([, family]) => parts.flatMap((part) => family[part]?.() ?? [])),
    );
    const plugins = [
      ...AT_HAND,
      ...bundles.flatMap((bundle) => bundle.plugins),
      ...(await this.guestPlugins()),
      humanPlugin,
    ];
    return createPaddock({ plugins, workers: this.workers });
  }

  private async listings(): Promise<Listing[]> {
    return [...AT_HAND, BUNDLED, ...(await this.guestPlugins())];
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
