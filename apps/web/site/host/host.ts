import { createPaddock, type Paddock, type Plugin } from '@paddock/engine';
import { Shelf } from './shelf.ts';
import { ThreadAgent } from './thread-agent.ts';
import { Thread } from './thread.ts';

export const shelf: Shelf = new Shelf(document.baseURI);

interface Needs {
  readonly solver?: boolean;
  readonly own?: readonly Plugin[];
  /** Stopping the match at once keeps a role from forfeiting for its worker's fault. */
  readonly onCrash?: (cause: string) => void;
}

/** The engine with what one game needs, and with workers for the roles that think. */
export async function openHost(
  game: string,
  { solver = false, own = [], onCrash }: Needs = {},
): Promise<Paddock> {
  return createPaddock({
    plugins: [...(await shelf.pluginsFor(game, solver)), ...own],
    workers: { start: (job) => new ThreadAgent(job, new Thread(onCrash)) },
  });
}
