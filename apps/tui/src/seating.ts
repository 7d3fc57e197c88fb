import {
  COMPUTER,
  series,
  SetupError,
  type GameRecord,
  type Paddock,
  type Setup,
} from '@paddock/engine';
import { lineupsFor } from '@paddock/ui';

export interface SeatFlags {
  readonly maker?: string;
  readonly breaker?: string;
  readonly players?: string;
  readonly player?: readonly string[];
}

/** The roles given as a list, in the order of the seats. */
export function listedRoles({
  players,
  player,
  maker,
  breaker,
}: SeatFlags): readonly string[] | undefined {
  if ([players, player, maker ?? breaker].filter((flag) => flag !== undefined).length > 1) {
    throw new SetupError(
      'Name the roles in one way: --maker and --breaker, --players, or --player.',
    );
  }
  return players?.split(',').map((role) => role.trim()) ?? player;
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
    throw new SetupError(
      `The record's role for ${series(missing)} is unknown here; name the roles with --players.`,
    );
  }
  return game.seats.map((name, seat) => named[name] ?? usual[seat]!);
}

function recordedRoles({ roles, moves }: GameRecord, seats: number): readonly string[] | undefined {
  if (roles?.length === seats) return roles;
  // Only a person can have kept a secret in their head.
  return moves[0] === 'keep' ? ['human', COMPUTER] : undefined;
}
