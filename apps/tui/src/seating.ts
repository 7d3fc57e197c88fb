import {
  COMPUTER,
  PROGRAM,
  series,
  SetupError,
  type GameRecord,
  type Paddock,
  type Setup,
} from '@paddock/engine';
import { listedPlayers, type PlayerFlags } from '@paddock/node-host';
import { lineupsFor, recordedRoles } from '@paddock/ui';

export interface SeatFlags extends PlayerFlags {
  readonly maker?: string;
  readonly breaker?: string;
}

/** The roles given as a list, in the order of the seats. */
export function listedRoles(flags: SeatFlags): readonly string[] | undefined {
  const listed = listedPlayers(flags);
  if (listed && (flags.maker ?? flags.breaker) !== undefined) {
    throw new SetupError(
      'Name the roles in one way: --maker and --breaker, --players, or --player.',
    );
  }
  return listed;
}

/** The role in each seat: as the flags say, or else as the record had it, or else the usual one. */
export function chooseRoles(
  paddock: Paddock,
  { game, preset }: Setup,
  flags: SeatFlags,
  record?: GameRecord,
): readonly string[] {
  const listed = listedRoles(flags);
  if (listed) return listed;

  const named: Readonly<Record<string, string | undefined>> = {
    maker: flags.maker,
    breaker: flags.breaker,
  };
  const stray = Object.keys(named).find(
    (seat) => named[seat] !== undefined && !game.seats.includes(seat),
  );
  if (stray)
    throw new SetupError(`The game ${preset.id} has no ${stray}; name its roles with --players.`);

  const recorded = record && recordedRoles(record, game.seats.length);
  const usual = recorded ?? lineupsFor(game)[0].roles;
  const known = new Set([COMPUTER, ...paddock.catalog.roles.map((role) => role.id)]);
  const missing = game.seats.filter(
    (name, seat) => named[name] === undefined && !known.has(usual[seat]!),
  );
  if (missing.length > 0) {
    const hadProgram = missing.some((name) => usual[game.seats.indexOf(name)]!.startsWith(PROGRAM));
    const problem = hadProgram ? 'is a program, which a record never starts' : 'is unknown here';
    throw new SetupError(
      `The record's role for ${series(missing)} ${problem}; name the roles with --players.`,
    );
  }
  return game.seats.map((name, seat) => named[name] ?? usual[seat]!);
}
