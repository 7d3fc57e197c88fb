import { createPaddock, type Paddock, type Plugin } from '@paddock/engine';
import { Shelf } from './shelf.ts';

export const shelf: Shelf = new Shelf(document.baseURI);

interface Needs {
  readonly solver?: boolean;
  readonly own?: readonly Plugin[];
}

/** The engine with what one game needs, and with workers for the roles that think. */
export async function openHost(
  game: string,
  { solver = false, own = [] }: Needs = {},
): Promise<Paddock> {
  return createPaddock({
    plugins: [...(await shelf.pluginsFor(game, solver)), ...own],
    workers: { start: async (job) => new (await import('./thread-agent.ts')).ThreadAgent(job) },
  });
}
