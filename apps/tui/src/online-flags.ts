import { messageOf, type Paddock } from '@paddock/engine';
import { nonEmpty, parsedBy, wholeNumber } from '@paddock/node-host';
import { parseServer } from '@paddock/online/links';
import { LONGEST_TURN_SECONDS } from '@paddock/online/protocol';
import { REMOTE, tidyNames } from '@paddock/room';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { givenRoles, type SeatFlags } from './seating.ts';

export interface OnlineFlags {
  readonly server?: string;
  readonly host?: string;
  readonly race?: true;
  readonly hints?: true;
  readonly turnSeconds?: number;
}

export function addOnlineFlags(command: Command): Command {
  return command
    .optionsGroup(`With friends, whose role is ${REMOTE}:`)
    .option('--server <url>', 'open the room on this paddock-server', parsedBy(parseServer))
    .addOption(
      new Option('--host <address>', 'or serve it from here; 0.0.0.0 lets other devices in')
        .argParser(nonEmpty)
        .conflicts('server'),
    )
    .option('--race', 'everyone breaks the same code at once')
    .option('--hints', 'let the players ask for hints')
    .option('--turn-seconds <n>', 'the time for each move', wholeNumber(1, LONGEST_TURN_SECONDS))
    .optionsGroup('Options:');
}

/** A plugin may have a role of its own called `remote`, which keeps its meaning. */
export function isOnline({ catalog }: Paddock, flags: OnlineFlags & SeatFlags): boolean {
  const { server, host, race, hints, turnSeconds } = flags;
  return (
    (server ?? host ?? race ?? hints ?? turnSeconds) !== undefined ||
    (givenRoles(flags).includes(REMOTE) && !catalog.roles.some(({ id }) => id === REMOTE))
  );
}

export function parseName(text: string): string {
  try {
    return tidyNames([text])[0]!;
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}
