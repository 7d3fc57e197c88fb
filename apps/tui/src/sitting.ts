import type { Paddock } from '@paddock/engine';
import { openHost, print, warn, type PluginFlags } from '@paddock/node-host';
import { Session, type Plan } from '@paddock/ui';
import { humanPlugin } from './human.ts';
import { LineTerminal } from './line/line-terminal.ts';
import { rescue } from './rescue.ts';
import type { Terminal } from './terminal.ts';

type Planner = (paddock: Paddock, terminal: Terminal) => Promise<Plan | undefined>;

/** Plays a session on the terminal, and restores the terminal however the session ends. */
export async function sitDown(
  flags: PluginFlags & { plain?: true },
  makePlan: Planner,
): Promise<void> {
  const terminal = await openTerminal(flags.plain ?? false);
  const session = new Session(terminal);
  const paddock = await openHost(flags, humanPlugin(terminal.name, session));
  terminal.onInterrupt = () => session.quit();
  process.once('SIGINT', terminal.onInterrupt);

  let farewell: string | undefined;
  try {
    const plan = await makePlan(paddock, terminal);
    farewell = plan ? await session.play(paddock, plan) : 'Goodbye!';
  } finally {
    await terminal.close();
    const record = farewell === undefined ? session.record() : undefined;
    if (record) warn(await rescue(record));
  }
  print(farewell);
}

async function openTerminal(isPlain: boolean): Promise<Terminal> {
  const { stdin, stdout, env } = process;
  if (isPlain || !stdin.isTTY || !stdout.isTTY || env.TERM === 'dumb') return new LineTerminal();
  // Ink reads these as it loads: it draws nothing under CI, and has not heard of NO_COLOR.
  delete env.CI;
  delete env.CONTINUOUS_INTEGRATION;
  if (env.NO_COLOR) env.FORCE_COLOR = '0';
  const { InkTerminal } = await import('./ink/ink-terminal.tsx');
  return new InkTerminal();
}
