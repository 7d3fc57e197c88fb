import { SetupError } from './errors.ts';
import {
  API_VERSION,
  type Alphabet,
  type Expansion,
  type Plugin,
  type Preset,
  type Rules,
} from './plugin.ts';
import type { Role } from './role.ts';
import { quote, unknownName } from './text.ts';

/** Stands for whichever role a preset names; it is no role of its own. */
export const COMPUTER = 'computer';

/** Begins the name of a role that is another program. The rest is its command. */
export const PROGRAM = 'exec:';

interface Entry {
  readonly id: string;
  readonly family?: string;
}

/** Everything that the plugins contribute, by kind. */
export class Catalog {
  readonly presets: readonly Preset[];
  readonly rules: readonly Rules[];
  readonly alphabets: readonly Alphabet[];
  readonly expansions: readonly Expansion[];
  readonly roles: readonly Role[];

  constructor(plugins: readonly Plugin[]) {
    plugins.forEach(checkVersion);
    this.expansions = gather('expansion', plugins, (plugin) => plugin.expansions, sameIdInFamily);
    // Presets and rules are named before any family is known, so their ids are unique outright.
    this.presets = gather('game', plugins, (plugin) => plugin.presets, sameId);
    this.rules = gather('rules', plugins, (plugin) => plugin.rules, sameId).map((rules) =>
      withOptionsFor(this.expansionsOf(rules), rules),
    );
    this.alphabets = gather('alphabet', plugins, (plugin) => plugin.alphabets, sameIdInFamily);
    this.roles = gather('role', plugins, (plugin) => plugin.roles, sameIdInFamily);
  }

  findPreset(id: string): Preset {
    return find('game', id, this.presets);
  }

  findRules(id: string): Rules {
    return find('rules plugin', id, this.rules);
  }

  findAlphabet(id: string, preset: Preset): Alphabet {
    return find('alphabet', id, this.usableWith(preset, 'alphabet', id, this.alphabets));
  }

  findRole(id: string, preset: Preset): Role {
    return find('role', id, this.usableWith(preset, 'role', id, this.roles), [COMPUTER]);
  }

  expansionsOf({ family, expandable }: Rules): Expansion[] {
    return expandable ? this.expansions.filter((each) => each.family === family) : [];
  }

  private usableWith<T extends Entry>(
    preset: Preset,
    kind: string,
    id: string,
    entries: readonly T[],
  ): T[] {
    const { family } = this.findRules(preset.rules);
    const usable = entries.filter((entry) => (entry.family ?? family) === family);
    const hasId = (entry: T): boolean => entry.id === id;
    if (entries.some(hasId) && !usable.some(hasId)) {
      throw new SetupError(`The ${kind} ${id} is for another kind of game than ${preset.id}.`);
    }
    return usable;
  }
}

/** The options have no default, so a record names only the expansions that it uses. */
function withOptionsFor(expansions: readonly Expansion[], rules: Rules): Rules {
  if (expansions.length === 0) return rules;
  const options = expansions.map(({ id, description }) => {
    if (id === 'alphabet' || rules.options.some(({ key }) => key === id)) {
      throw new SetupError(`The expansion ${quote(id)} has the name of an option of ${rules.id}.`);
    }
    return { key: id, type: 'boolean', description } as const;
  });
  // A spread alone would lose what an instance has from its class.
  return Object.setPrototypeOf(
    { ...rules, options: [...rules.options, ...options] },
    rules,
  ) as Rules;
}

function find<T extends Entry>(
  kind: string,
  id: string,
  entries: readonly T[],
  aliases: readonly string[] = [],
): T {
  const found = entries.find((entry) => entry.id === id);
  if (found) return found;
  throw new SetupError(unknownName(kind, id, [...aliases, ...entries.map((entry) => entry.id)]));
}

function checkVersion({ name, apiVersion }: { name: string; apiVersion: number }): void {
  if (apiVersion === API_VERSION) return;
  throw new SetupError(
    `The plugin ${quote(name)} needs API version ${apiVersion}, and this Paddock has ${API_VERSION}.`,
  );
}

function gather<T extends Entry>(
  kind: string,
  plugins: readonly Plugin[],
  listOf: (plugin: Plugin) => readonly T[] | undefined,
  clash: (a: Entry, b: Entry) => boolean,
): T[] {
  const gathered: { entry: T; owner: string }[] = [];
  for (const plugin of plugins) {
    for (const entry of listOf(plugin) ?? []) {
      const rival = gathered.find((earlier) => clash(earlier.entry, entry));
      if (rival) {
        const owners = `${quote(rival.owner)} and ${quote(plugin.name)}`;
        throw new SetupError(`The plugins ${owners} both define the ${kind} ${quote(entry.id)}.`);
      }
      gathered.push({ entry, owner: plugin.name });
    }
  }
  return gathered.map(({ entry }) => entry);
}

function sameId(a: Entry, b: Entry): boolean {
  return a.id === b.id;
}

function sameIdInFamily(a: Entry, b: Entry): boolean {
  return (
    sameId(a, b) && (a.family === undefined || b.family === undefined || a.family === b.family)
  );
}
