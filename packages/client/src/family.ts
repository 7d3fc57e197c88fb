import type { Game, Result, Setup } from '@paddock/engine';
import type { FamilyPolicy } from '@paddock/room';
import type { Preferences, Presenter } from './presenter.ts';
import type { Scene } from './scene.ts';

/** A way to fill the seats that is worth offering by name. */
export interface Lineup {
  readonly name: string;
  readonly roles: readonly string[];
  readonly alternate: boolean;
}

/** All that the apps know of a family of games, but for the components that draw its board. */
export interface Family<G extends Game = Game, View = unknown> {
  /** The name of the descriptor that has its components, or `text`. */
  readonly board: string;
  /** What the running score counts, if not points. */
  readonly scoreUnit?: readonly [one: string, many: string];
  /** A server can run its games as races. */
  readonly canRace?: boolean;
  readonly policy: FamilyPolicy<G, View>;
  /** A plugin may give the family's name to rules of its own making, which get the text board. */
  recognises(game: Game): boolean;
  /** The first is the usual one. */
  lineups(setup: Setup): readonly Lineup[];
  createPresenter(scene: Scene<G, View>, preferences: () => Preferences): Presenter;
  /** The moves that fix a game's secrets as `texts`. A refusal says what they must be. */
  openingWith?(game: G, texts: readonly string[], preferences: Preferences): Result<string[]>;
}
