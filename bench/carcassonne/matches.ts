import { runNode, runWeighed, SOLVER } from '../timing.ts';
import { GAME, type Settings } from './settings.ts';

interface Entrant {
  readonly role: string;
  readonly wins: number;
  readonly draws: number;
  readonly forfeits: number;
  readonly meanScore: number;
}

export function duel(
  roles: readonly string[],
  settings: Settings,
  ...flags: readonly string[]
): void {
  const { stdout, seconds } = runNode(...tournament(roles, settings), ...flags);
  const [one, other] = (JSON.parse(stdout) as { players: [Entrant, Entrant] }).players;
  const record = `wins ${one.wins} and draws ${one.draws} of ${settings.games}`;
  const points = `${one.meanScore.toFixed(1)} points to ${other.meanScore.toFixed(1)}`;
  const forfeits = `${one.forfeits + other.forfeits} forfeits`;
  console.log(
    `${one.role} against ${other.role}: ${record}, ${points}, ${forfeits}, in ${seconds.toFixed(0)} s`,
  );
}

export function timedDuel(rival: string, settings: Settings, ...flags: readonly string[]): void {
  duel(['mcts', rival], settings, '--think-ms', `${settings.thinkMs}`, ...flags);
}

export function growth(settings: Settings): void {
  const short = runWeighed(...tournament(['random', 'random'], { ...settings, games: 100 }));
  const long = runWeighed(...tournament(['random', 'random'], { ...settings, games: 1000 }));
  const time = compare(short.seconds, long.seconds, 's');
  console.log(
    `1,000 games against 100: ${time}, ${compare(short.megabytes, long.megabytes, 'MB')}`,
  );
}

function compare(few: number, many: number, unit: string): string {
  return `${many.toFixed(1)} ${unit} against ${few.toFixed(1)} (${(many / few).toFixed(2)} times)`;
}

function tournament(roles: readonly string[], { games, threads }: Settings): string[] {
  const size = ['--games', `${games}`, '--threads', `${threads}`];
  return [SOLVER, 'tournament', ...GAME, ...roles.flatMap((role) => ['--player', role]), ...size];
}
