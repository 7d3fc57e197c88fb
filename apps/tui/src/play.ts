import { print, warn, type PluginFlags } from '@paddock/node-host';
import type { GameStart } from './game-runner.ts';
import { playInLines } from './line/line-mode.ts';
import { canDraw, openInk } from './open-ink.ts';
import { startFromFlags } from './play-flags.ts';
import { openServices, type TerminalServices } from './services.ts';

/**
 * Plays on the terminal until the person leaves, and restores it however that comes about.
 * @param first without it, they choose what to play; or in the line mode, get the default game
 */
export async function play(
  flags: PluginFlags & { plain?: true },
  first?: (services: TerminalServices) => Promise<GameStart>,
): Promise<void> {
  if (flags.plain || !canDraw()) {
    const services = await openServices(flags, warn);
    return print(
      await playInLines(
        services,
        await (first?.(services) ?? startFromFlags(services, undefined, {})),
      ),
    );
  }
  const ink = await openInk();
  const inInk = async (): Promise<string> => {
    const services = await openServices(flags, ink.warn);
    return ink.play(services, await first?.(services));
  };
  print(await inInk().finally(() => ink.close()));
}
