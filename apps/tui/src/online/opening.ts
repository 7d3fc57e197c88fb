import { FAMILIES } from '@paddock/built-in';
import { SetupError, type GameChoice, type Setup } from '@paddock/engine';
import { chooseGame } from '@paddock/node-host';
import { HUMAN, REMOTE, tidyNames } from '@paddock/room';
import { LOOPBACK } from '@paddock/room-server/defaults';
import type { PlayFlags } from '../flags.ts';
import type { GameStart } from '../game-runner.ts';
import { givenRoles, listedRoles, rolesBySeat } from '../seating.ts';
import type { TerminalServices } from '../services.ts';
import { remoteGames, takeSeat } from './joining.ts';

/** The server deals and keeps a game, so none of these can apply. */
const LOCAL_FLAGS = ['seed', 'secret', 'daily', 'resume', 'save'] as const;

/** Opens a room on the server that the flags name, or on one of this process's own, and sits down in it. */
export async function openRoomFromFlags(
  services: TerminalServices,
  game: string | undefined,
  flags: PlayFlags,
): Promise<GameStart> {
  const clash = LOCAL_FLAGS.find((flag) => flags[flag] !== undefined);
  if (clash)
    throw new SetupError(
      `A game across a network is dealt and kept by its server; leave out --${clash}.`,
    );
  const choice = chooseGame(FAMILIES, game, flags);
  const roles = await rolesFor(services, choice, flags);
  const { level, turnSeconds, hints, race, names = [] } = flags;
  if (names.length > 1)
    throw new SetupError('Give --names only your own name; the others give theirs as they join.');
  const [name] = tidyNames(names);
  const players = roles.map((role) => (role === HUMAN ? REMOTE : role));
  const request = { ...choice, players, level, turnSeconds, hints, race };

  const own =
    flags.server === undefined
      ? await (await import('./own-server.ts')).serveAnew(services, flags.host ?? LOOPBACK)
      : undefined;
  const seat = await remoteGames(services)
    .open(
      flags.server ?? own!.server.localAddress,
      request,
      roles.includes(HUMAN) ? roles.indexOf(HUMAN) : undefined,
      own?.place,
    )
    .catch(async (error: unknown) => {
      await own?.server.close();
      throw error;
    });
  return takeSeat(services, seat, { ...flags, name }, own?.server);
}

async function rolesFor(
  { host }: TerminalServices,
  choice: GameChoice,
  flags: PlayFlags,
): Promise<readonly string[]> {
  const isBySeat = !flags.race || givenRoles(flags).length > 0;
  const roles =
    listedRoles(flags) ?? (isBySeat ? seated(await host.setUp(choice), flags) : [HUMAN, REMOTE]);
  if (roles.filter((role) => role === HUMAN).length > 1)
    throw new SetupError(
      `Across a network each person has a device of their own; make all but one ${REMOTE}.`,
    );
  const isServerNamed = (flags.server ?? flags.host) !== undefined;
  if (!isServerNamed && !(flags.race ? roles : givenRoles(flags)).includes(REMOTE))
    throw new SetupError(
      `--race, --hints and --turn-seconds are for a game with a ${REMOTE} seat.`,
    );
  return roles;
}

/** The first seat that the flags leave open is this person's, unless they have one, and the rest are friends'. */
function seated(setup: Setup, flags: PlayFlags): readonly string[] {
  const named = rolesBySeat(setup, flags);
  const own = givenRoles(flags).includes(HUMAN) ? -1 : named.indexOf(undefined);
  return named.map((role, seat) => role ?? (seat === own ? HUMAN : REMOTE));
}
