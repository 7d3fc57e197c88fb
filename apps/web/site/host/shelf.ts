import { codeGames, FAMILY as CODE } from '@paddock/code-games';
import { codeVariants } from '@paddock/code-variants';
import type { Plugin, Preset } from '@paddock/engine';

/** Filled in by the build, so that these games can be listed before their code is loaded. */
declare const CARCASSONNE_PRESETS: readonly Preset[];

/** The family's name, spelt out because importing it would load the family. */
export const CARCASSONNE = 'carcassonne';

/** On a large game the adversary takes longer than a page may stand still. */
const VARIANTS: Plugin = {
  ...codeVariants,
  roles: codeVariants.roles?.map((role) => ({ ...role, slow: true })),
};

/** Finds the plugins of the site at `root`, and loads no more of them than a game needs. */
export class Shelf {
  private loading: Promise<Plugin[]> | undefined;

  constructor(private readonly root: string) {}

  async presets(): Promise<Preset[]> {
    const atHand = (await this.atHand()).map(({ presets = [] }) => presets);
    return atHand.toSpliced(2, 0, CARCASSONNE_PRESETS).flat();
  }

  /** @param withSolver whether the solver's strategies must be among the roles */
  async pluginsFor(game: string, withSolver: boolean): Promise<Plugin[]> {
    const plugins = await this.atHand();
    const preset = plugins.flatMap(({ presets = [] }) => presets).find(({ id }) => id === game);
    const rules = plugins
      .flatMap((each) => each.rules ?? [])
      .find(({ id }) => id === preset?.rules);
    // Rules that are not at hand can only be Carcassonne's.
    const family = rules?.family ?? CARCASSONNE;
    if (family === CARCASSONNE)
      return [...plugins, ...(await import('./carcassonne-plugins.ts')).plugins];
    if (family !== CODE || !withSolver) return plugins;
    return [...plugins, ...(await import('./solver-plugins.ts')).plugins];
  }

  private atHand(): Promise<Plugin[]> {
    return (this.loading ??= this.importGuests().then((own) => [codeGames, VARIANTS, ...own]));
  }

  /** `paddock-web` has checked them before it listed them. */
  private async importGuests(): Promise<Plugin[]> {
    const paths = (await (await fetch(new URL('plugins.json', this.root))).json()) as string[];
    const modules = paths.map(
      (path) =>
        import(/* @vite-ignore */ new URL(path, this.root).href) as Promise<{ default: Plugin }>,
    );
    return (await Promise.all(modules)).map((module) => module.default);
  }
}
