import type { PluginFlags } from '@paddock/node-host';
import { planFromFlags } from './plan.ts';
import { sitDown } from './sitting.ts';

/** `paddock` with no command: a choice of games in the Ink app, and elsewhere the default game. */
export function openHome(flags: PluginFlags): Promise<void> {
  return sitDown(flags, async (paddock, terminal) => {
    const usual = await planFromFlags(paddock, terminal, undefined, { repeats: true });
    return terminal.choose(paddock, usual);
  });
}
