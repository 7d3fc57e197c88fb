// tsyringe refuses to load without this, even though nothing here is decorated.
import 'reflect-metadata/lite';
import {
  container,
  instancePerContainerCachingFactory as oncePerMatch,
  type DependencyContainer,
  type InjectionToken,
} from 'tsyringe';
import { Administrator, type Occupant } from './administrator.ts';
import { Catalog } from './catalog.ts';
import { InputError, orThrow, SetupError } from './errors.ts';
import type { Match, MatchRequest } from './match.ts';
import type { Plugin } from './plugin.ts';
import { randomRole } from './random-role.ts';
import { deriveSeed, seededRandom, unpredictableSeed } from './random.ts';
import { systemClock, type AgentJob, type Clock, type Host, type Workers } from './services.ts';
import { castRoles, setUp, type Setup } from './setup.ts';
import { Timeline } from './timeline.ts';

const CORE: Plugin = { name: 'core', apiVersion: 1, roles: [randomRole] };

export const CATALOG: InjectionToken<Catalog> = Symbol('catalog');
const CLOCK: InjectionToken<Clock> = Symbol('clock');
const WORKERS: InjectionToken<Workers> = Symbol('workers');

const REQUEST: InjectionToken<MatchRequest> = Symbol('request');
const SEED: InjectionToken<string> = Symbol('seed');
const SETUP: InjectionToken<Promise<Setup>> = Symbol('setup');
const OCCUPANTS: InjectionToken<Promise<Occupant[]>> = Symbol('occupants');

/** The composition root. It holds the host's things, and the recipes that each match follows. */
export function composeRoot({ plugins, clock = systemClock, workers }: Host): DependencyContainer {
  // tsyringe's own container is global; a child of it keeps two hosts in one process apart.
  const root = container.createChildContainer();
  root.register(CATALOG, { useValue: new Catalog([CORE, ...plugins]) });
  root.register(CLOCK, { useValue: clock });
  if (workers) root.register(WORKERS, { useValue: workers });

  root.register(SEED, {
    useFactory: oncePerMatch((match) => match.resolve(REQUEST).seed ?? unpredictableSeed()),
  });
  root.register(SETUP, {
    useFactory: oncePerMatch((match) => setUp(match.resolve(CATALOG), match.resolve(REQUEST))),
  });
  root.register(OCCUPANTS, { useFactory: oncePerMatch(resolveOccupants) });
  return root;
}

export async function resolveMatch(
  root: DependencyContainer,
  request: MatchRequest,
): Promise<Match> {
  const match = root.createChildContainer().register(REQUEST, { useValue: request });
  const setup = await match.resolve(SETUP);
  const { moves = [], timeoutMs: ms } = request;
  return new Administrator({
    setup,
    occupants: await match.resolve(OCCUPANTS),
    opening: orThrow(Timeline.replay(setup.game, moves), InputError),
    deadline: ms === undefined ? undefined : { clock: match.resolve(CLOCK), ms },
    chance: (nth) => seededRandom(deriveSeed(match.resolve(SEED), 'chance', nth)),
  });
}

async function resolveOccupants(match: DependencyContainer): Promise<Occupant[]> {
  const { roles: names, thinkMs } = match.resolve(REQUEST);
  const setup = await match.resolve(SETUP);
  const workers = match.isRegistered(WORKERS, true) ? match.resolve(WORKERS) : undefined;
  const { game, preset, options } = setup;

  return castRoles(match.resolve(CATALOG), setup, names).map((role, seat) => {
    const seed = deriveSeed(match.resolve(SEED), 'seat', seat);
    const seating = { game, seat, random: seededRandom(seed), thinkMs };
    const objection = role.objection?.(seating);
    if (objection !== undefined) throw new SetupError(objection);
    const job: AgentJob = { game: preset.id, options, role: role.id, seat, seed, thinkMs };
    return {
      role,
      calledAs: names[seat]!,
      sit: () => (role.slow && workers ? workers.start(job) : role.create(seating)),
    };
  });
}
