import { COMPUTER, type Catalog } from './catalog.ts';
import { orThrow, SetupError } from './errors.ts';
import type { Game } from './game.ts';
import { resolveOptions, type Options, type OptionSpec } from './options.ts';
import type { Preset, Rules } from './plugin.ts';
import type { Role } from './role.ts';
import { count } from './text.ts';

/** A preset and what overrides it, as a user or a record gives them. */
export interface GameChoice {
  readonly game: string;
  readonly options?: Readonly<Record<string, unknown>>;
}

/** A choice that has been checked. */
export interface Setup {
  readonly preset: Preset;
  readonly rules: Rules;
  /** Every option, defaults too, so that a record outlives a change to its preset. */
  readonly options: Options;
  readonly game: Game;
}

/** The one option that every game has. */
const ALPHABET: OptionSpec = { key: 'alphabet', type: 'text', description: 'The pieces' };

export async function setUp(catalog: Catalog, choice: GameChoice): Promise<Setup> {
  const preset = catalog.findPreset(choice.game);
  const rules = catalog.findRules(preset.rules);
  const given = { alphabet: preset.alphabet, ...preset.options, ...choice.options };
  const options = orThrow(resolveOptions([ALPHABET, ...rules.options], given), SetupError);
  const { alphabet } = options;
  const pieces = typeof alphabet === 'string' ? catalog.findAlphabet(alphabet, preset).pieces : [];
  return { preset, rules, options, game: orThrow(await rules.setUp(pieces, options), SetupError) };
}

/** The role for each seat, with `computer` replaced by what the preset means by it. */
export function castRoles(catalog: Catalog, setup: Setup, ids: readonly string[]): Role[] {
  const { preset, rules, game } = setup;
  if (ids.length !== game.seats.length) {
    const needed = count(game.seats.length, 'player');
    throw new SetupError(`This game of ${preset.id} needs ${needed}, not ${ids.length}.`);
  }
  const computer = preset.computer ?? rules.computer ?? [];
  return ids.map((id, seat) => {
    const meant = typeof computer === 'string' ? computer : (computer[seat] ?? 'random');
    return catalog.findRole(id === COMPUTER ? meant : id, preset);
  });
}
