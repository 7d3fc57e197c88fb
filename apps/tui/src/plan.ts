import { CodeGame } from '@paddock/code-games';
import { SetupError, type Level, type Paddock, type Setup } from '@paddock/engine';
import { chooseGame, openRecord, withPlayerCount, type GameFlags } from '@paddock/node-host';
import type { FrontEnd, Plan } from '@paddock/ui';
import { autosave } from './autosave.ts';
import { chooseRoles, listedRoles, type SeatFlags } from './seating.ts';

export interface PlayFlags extends GameFlags, SeatFlags {
  readonly alternate?: true;
  readonly level?: Level;
  readonly secret?: string;
  readonly ignoreCase?: true;
  readonly save?: string;
  readonly resume?: string;
  readonly plain?: true;
}

export async function planFromFlags(
  paddock: Paddock,
  frontEnd: FrontEnd,
  game: string | undefined,
  flags: PlayFlags,
): Promise<Plan> {
  const chosen = chooseGame(game, flags);
  if (flags.resume !== undefined) checkResumeFlags(flags, chosen.options);
  const record =
    flags.resume === undefined ? undefined : (await openRecord(paddock, flags.resume)).record;
  if (record && game !== undefined && game !== record.game) {
    throw new SetupError(`${flags.resume} is a game of ${record.game}; leave out the game's name.`);
  }
  const setup = await paddock.setUp(record ?? withPlayerCount(paddock, chosen, listedRoles(flags)));
  return {
    game: setup.preset.id,
    options: setup.options,
    roles: chooseRoles(paddock, setup, flags, record),
    alternate: flags.alternate ?? false,
    ignoreCase: flags.ignoreCase ?? false,
    seed: flags.seed,
    level: flags.level,
    opening: record?.moves ?? secretMove(setup, flags),
    save: flags.save === undefined ? undefined : autosave(flags.save, frontEnd, record),
  };
}

function checkResumeFlags({ secret, resume }: PlayFlags, options: object): void {
  if (resume === '-')
    throw new SetupError('--resume needs a file, as moves are read from standard input.');
  const [setting] = secret === undefined ? Object.keys(options) : ['secret'];
  if (setting)
    throw new SetupError(`With --resume the record settles the ${setting} setting; leave it out.`);
}

function secretMove({ game, preset }: Setup, { secret, ignoreCase }: PlayFlags): string[] {
  if (secret === undefined) return [];
  if (!(game instanceof CodeGame)) throw new SetupError(`The game ${preset.id} has no secret.`);
  const code = game.space.parse(secret, { ignoreCase: ignoreCase ?? false });
  if (!code.ok) throw new SetupError(`--secret must be ${game.space.describe()}. ${code.reason}`);
  return [game.format({ kind: 'secret', code: code.value })];
}
