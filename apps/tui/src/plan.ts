import { CodeGame, MAKER } from '@paddock/code-games';
import { SetupError, type Level, type Setup } from '@paddock/engine';
import { chooseGame, withPlayerCount, type GameFlags, type ShelvedGame } from '@paddock/node-host';
import type { Plan, Preferences } from '@paddock/ui';
import { localDate } from '@paddock/ui/daily';
import type { Draft } from '@paddock/ui/setup-form';
import { autosave } from './autosave.ts';
import { sittingOf } from './keeping.ts';
import { findDaily, openResumed, type Resumed } from './resuming.ts';
import { chooseRoles, listedRoles, type SeatFlags } from './seating.ts';
import type { Services } from './services.ts';

export interface PlayFlags extends GameFlags, SeatFlags {
  readonly alternate?: true;
  readonly level?: Level;
  readonly secret?: string;
  readonly ignoreCase?: true;
  readonly daily?: true;
  readonly save?: string;
  readonly resume?: string;
  readonly plain?: true;
}

/** The flags as they are when none is given. */
export const NO_FLAGS: PlayFlags = { repeats: true };

const SETTLED_BY_THE_DATE = ['secret', 'seed', 'resume'] as const;

export async function planFromFlags(
  services: Services,
  game: string | undefined,
  flags: PlayFlags,
): Promise<Plan> {
  const { host } = services;
  const chosen = chooseGame(game, flags);
  const clash = flags.daily && SETTLED_BY_THE_DATE.find((flag) => flags[flag] !== undefined);
  if (clash) throw new SetupError(`With --daily the date settles the game; leave out --${clash}.`);
  if (flags.resume === undefined) {
    const setup = await host.setUp(withPlayerCount(host, chosen, listedRoles(flags)));
    return planFor(services, setup, flags, flags.daily && (await findDaily(services, setup)));
  }
  checkResumeFlags(flags, chosen.options);
  const resumed = await openResumed(services, flags.resume);
  const recorded = resumed.record.game;
  if (game !== undefined && game !== recorded)
    throw new SetupError(`${flags.resume} is a game of ${recorded}; leave out the game's name.`);
  return planFor(services, await host.setUp(resumed.record), flags, resumed);
}

export function planFromSave(services: Services, { name }: ShelvedGame): Promise<Plan> {
  const resume = services.keeper.unfinished.pathOf(name);
  return planFromFlags(services, undefined, { ...NO_FLAGS, resume });
}

export function planFromDraft(services: Services, draft: Draft): Plan {
  return services.keeper.keeping({ ...draft, ...preferencesOf(services) });
}

function planFor(services: Services, setup: Setup, flags: PlayFlags, resumed?: Resumed): Plan {
  const record = resumed?.record;
  const sitting = record ? sittingOf(record) : {};
  const roles = chooseRoles(services.host, setup, flags, record);
  const preferences = preferencesOf(services);
  const ignoreCase = flags.ignoreCase ?? preferences.ignoreCase;
  const plan: Plan = {
    ...preferences,
    game: setup.preset.id,
    options: setup.options,
    roles,
    ignoreCase,
    alternate: flags.alternate ?? sitting.alternate ?? false,
    seed: flags.seed ?? sitting.seed,
    level: flags.level ?? sitting.level,
    daily: flags.daily ? localDate() : sitting.daily,
    assisted: sitting.assisted ?? false,
    opening: record?.moves ?? secretMove(setup, roles, flags.secret, ignoreCase),
    save: flags.save === undefined ? undefined : autosave(flags.save, services.warn, record),
  };
  return services.keeper.keeping(plan, resumed?.saveName);
}

function preferencesOf({ coach, settings }: Services): Preferences {
  const { ignoreCase, warnOfContradictions } = settings.get();
  return {
    ignoreCase,
    warnOfContradictions,
    advise: (choice, clues, signal) => coach.ask(signal, 'advise', choice, clues),
  };
}

function checkResumeFlags({ secret, resume }: PlayFlags, options: object): void {
  if (resume === '-')
    throw new SetupError('--resume needs a file, as moves are read from standard input.');
  const [setting] = secret === undefined ? Object.keys(options) : ['secret'];
  if (setting)
    throw new SetupError(`With --resume the record settles the ${setting} setting; leave it out.`);
}

function secretMove(
  { game, preset }: Setup,
  roles: readonly string[],
  secret: string | undefined,
  ignoreCase: boolean,
): string[] {
  if (secret === undefined) return [];
  if (!(game instanceof CodeGame)) throw new SetupError(`The game ${preset.id} has no secret.`);
  if (roles[MAKER] === 'adversary')
    throw new SetupError('The adversary has no fixed secret; leave out --secret.');
  const { secrets } = game.space;
  const typed = game.space.parse(secret, { ignoreCase });
  const code = typed.ok ? secrets.check(typed.value) : typed;
  if (!code.ok) throw new SetupError(`--secret must be ${secrets.describe()}. ${code.reason}`);
  return [game.format({ kind: 'secret', code: code.value })];
}
