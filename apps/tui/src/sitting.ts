import { print, warn, type PluginFlags } from '@paddock/node-host';
import { Session, type Plan } from '@paddock/ui';
import { terminalHuman } from './human.ts';
import { openServices, type Services } from './services.ts';
import { openTerminal } from './open-terminal.ts';
import type { Terminal } from './terminal.ts';

type Planner = (services: Services) => Promise<Plan>;

/**
 * Plays on the terminal until the person leaves, and restores the terminal however that comes about.
 * @param firstPlan without it, they choose what to play
 */
export async function sitDown(
  flags: PluginFlags & { plain?: true },
  firstPlan?: Planner,
): Promise<void> {
  const terminal = await openTerminal(flags.plain ?? false);
  const sitting = new Sitting(terminal);
  let services: Services | undefined;
  let farewell: string | undefined;
  try {
    const human = terminalHuman(terminal.name, () => sitting.session);
    services = await openServices(flags, terminal.warn, human);
    farewell = await sitting.run(services, firstPlan);
  } finally {
    await terminal.close();
    const whereabouts = farewell === undefined && services?.keeper.whereabouts();
    if (whereabouts) warn(whereabouts);
  }
  print(farewell);
}

/** Sessions, with the home screen between them. */
class Sitting {
  session: Session;
  private readonly leaving = new AbortController();

  constructor(private readonly terminal: Terminal) {
    this.session = new Session(terminal);
  }

  /** @returns the farewell */
  async run(services: Services, firstPlan: Planner | undefined): Promise<string> {
    const { terminal, leaving } = this;
    const quit = (): void => {
      leaving.abort();
      this.session.quit();
    };
    terminal.open(services, { quit, adjourn: () => this.session.adjourn() });
    process.on('SIGINT', quit);

    let plan = await (firstPlan?.(services) ?? terminal.choose(leaving.signal));
    while (plan) {
      const farewell = await this.session.play(services.host, plan);
      if (!this.session.isAdjourned) return farewell;
      this.session = new Session(terminal);
      plan = await terminal.choose(leaving.signal);
    }
    return 'Goodbye!';
  }
}
