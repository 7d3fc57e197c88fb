import { FAMILIES } from '@paddock/built-in';
import { COMPUTER, PROGRAM, series, SetupError, type Paddock, type Setup } from '@paddock/engine';
import { listedPlayers, type Flags, type PlayerFlags } from '@paddock/node-host';

export const SEAT_FLAGS: Flags = FAMILIES.flatMap(({ seatFlags = [] }) => seatFlags);

/** With a flag for each of `SEAT_FLAGS`. */
export type SeatFlags = PlayerFlags;

/** The roles given as a list, in the order of the seats. */
export function listedRoles(flags: SeatFlags): readonly string[] | undefined {
  const listed = listedPlayers(flags);
  if (listed && namedRoles(flags).size > 0) {
    const named = series(SEAT_FLAGS.map(([seat]) => `--${seat}`));
    throw new SetupError(`Name the roles in one way: ${named}, --players, or --player.`);
  }
  return listed;
}

/** The role in each seat: as the flags say, or else as in `usual`. */
export function chooseRoles(
  paddock: Paddock,
  setup: Setup,
  flags: SeatFlags,
  usual: readonly string[],
): readonly string[] {
  const listed = listedRoles(flags);
  if (listed) return listed;

  const { game } = setup;
  const named = rolesBySeat(setup, flags);
  const known = new Set([COMPUTER, ...paddock.catalog.roles.map((role) => role.id)]);
  const missing = game.seats.filter(
    (_, seat) => named[seat] === undefined && !known.has(usual[seat]!),
  );
  if (missing.length > 0) {
    const hadProgram = missing.some((name) => usual[game.seats.indexOf(name)]!.startsWith(PROGRAM));
    const problem = hadProgram ? 'is a program, which a record never starts' : 'is unknown here';
    throw new SetupError(
      `The record's role for ${series(missing)} ${problem}; name the roles with --players.`,
    );
  }
  return named.map((role, seat) => role ?? usual[seat]!);
}

/** The roles that flags such as --maker give, in the order of the seats. */
export function rolesBySeat({ game, preset }: Setup, flags: SeatFlags): (string | undefined)[] {
  const named = namedRoles(flags);
  const stray = [...named.keys()].find((seat) => !game.seats.includes(seat));
  if (stray)
    throw new SetupError(`The game ${preset.id} has no ${stray}; name its roles with --players.`);
  return game.seats.map((name) => named.get(name));
}

/** Every role that the flags name, in either way. */
export function givenRoles(flags: SeatFlags): readonly string[] {
  return listedRoles(flags) ?? [...namedRoles(flags).values()];
}

/** By the name of the seat. */
function namedRoles(flags: SeatFlags): Map<string, string> {
  return new Map(
    Object.entries<string>({ ...flags } as Record<string, string>).filter(([flag]) =>
      SEAT_FLAGS.some(([seat]) => seat === flag),
    ),
  );
}
