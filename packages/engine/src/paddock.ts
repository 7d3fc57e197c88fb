import type { Catalog } from './catalog.ts';
import { CATALOG, composeRoot, resolveMatch } from './container.ts';
import { effortOf } from './effort.ts';
import { InputError, orThrow, SetupError } from './errors.ts';
import type { Match, MatchRequest } from './match.ts';
import { seededRandom } from './random.ts';
import type { GameRecord } from './record.ts';
import type { Agent } from './role.ts';
import type { AgentJob, Host } from './services.ts';
import { setUp, type GameChoice, type Setup } from './setup.ts';
import { Timeline } from './timeline.ts';

export interface Replay {
  readonly setup: Setup;
  readonly over: boolean;
  /** Each move, with each seat's score after it. */
  readonly steps: readonly { readonly move: string; readonly scores: readonly number[] }[];
  /** What a spectator sees at the end. */
  readonly view: unknown;
}

/** The engine, wired for one host. Its methods reject with a `SetupError` or an `InputError`. */
export interface Paddock {
  readonly catalog: Pick<Catalog, 'presets' | 'rules' | 'alphabets' | 'expansions' | 'roles'>;
  /** The rules of a game with no one seated, for tools that study it. */
  setUp(choice: GameChoice): Promise<Setup>;
  createMatch(request: MatchRequest): Promise<Match>;
  replay(record: GameRecord): Promise<Replay>;
  /** Makes the agent for a job. A worker thread calls this to serve `Workers.start`. */
  createAgent(job: AgentJob): Promise<Agent>;
}

export function createPaddock(host: Host): Paddock {
  const root = composeRoot(host);
  const catalog = root.resolve(CATALOG);
  return {
    catalog,
    setUp: (choice) => setUp(catalog, choice),
    createMatch: (request) => resolveMatch(root, request),
    replay: (record) => replay(catalog, record),
    async createAgent(job) {
      const { game, preset } = await setUp(catalog, job);
      const seating = { game, seat: job.seat, random: seededRandom(job.seed), ...effortOf(job) };
      return catalog.findRole(job.role, preset).create(seating);
    },
  };
}

async function replay(catalog: Catalog, record: GameRecord): Promise<Replay> {
  const setup = await setUp(catalog, record).catch((error: unknown) => {
    // A game that cannot be set up is the record's fault here, not the caller's.
    throw error instanceof SetupError ? new InputError(error.message) : error;
  });
  const steps: Replay['steps'][number][] = [];
  const played = Timeline.replay(setup.game, record.moves, (timeline, move) => {
    steps.push({ move, scores: timeline.scores() });
  });
  const end = orThrow(played, InputError);
  return { setup, over: end.next().kind === 'over', steps, view: setup.game.view(end.state, null) };
}
