import { PROGRAM, quote, SetupError, type Role, type Setup } from '@paddock/engine';
import which from 'which';
import type { NodeFamily } from '../node-family.ts';
import { commandWords } from './command-words.ts';
import { ProgramAgent } from './program-agent.ts';
import { Program } from './program.ts';
import { startMessage } from './protocol.ts';

/** The role `exec:COMMAND`. The command is split as a shell would split it, and run without one. */
export async function programRole(
  families: readonly NodeFamily[],
  command: string,
  setup: Setup,
  timeoutMs: number | undefined,
): Promise<Role> {
  const [name, ...args] = commandWords(command, process.platform);
  if (!name) throw new SetupError(`${PROGRAM} needs a command, as in "${PROGRAM}python3 bot.py".`);
  const file = await which(name, { nothrow: true });
  if (file === null) throw new SetupError(`There is no program ${quote(name)} that can be run.`);
  const terms = families.find((family) => family.name === setup.rules.family)?.termsInPlay?.(setup);
  return {
    id: PROGRAM + command,
    description: 'Another program',
    create: (seating) =>
      new ProgramAgent(
        new Program(file, args),
        setup.game,
        startMessage({ ...setup, ...terms }, seating, timeoutMs),
      ),
  };
}
