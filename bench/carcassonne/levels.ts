// A tournament gives all its entrants one budget, so the levels meet here, each as a role of its own.
import { createPaddock, type Level, type Role } from 'paddock';
import { carcassonne, carcassonneAi } from 'paddock/carcassonne';
import type { Settings } from './settings.ts';

const LEVELS: readonly Level[] = ['easy', 'normal', 'hard'];

export async function levelAgainst(
  level: Level,
  rivals: readonly string[],
  { games }: Settings,
): Promise<void> {
  for (const rival of rivals) console.log(await match(level, rival, games));
}

async function match(level: Level, rival: string, games: number): Promise<string> {
  const answers: number[] = [];
  const roles = LEVELS.map((each) => roleAt(each, each === level ? answers : []));
  const paddock = createPaddock({
    plugins: [carcassonne, carcassonneAi, { name: 'levels', apiVersion: 1, roles }],
  });
  const totals = { wins: 0, draws: 0, own: 0, other: 0 };
  for (let game = 0; game < games; game++) {
    // Each pair of games has the same draws, with the seats swapped.
    const seat = game % 2;
    const played = await paddock.createMatch({
      game: 'carcassonne',
      options: { farmers: true },
      roles: [rival, rival].with(seat, level),
      seed: `bench ${game >> 1}`,
    });
    const { scores, forfeits } = (await played.run())!;
    if (forfeits.length > 0) throw new Error(`A player forfeited: ${forfeits[0]!.reason}`);
    const [own, other] = [scores[seat]!, scores[1 - seat]!];
    totals.wins += Number(own > other);
    totals.draws += Number(own === other);
    totals.own += own / games;
    totals.other += other / games;
  }
  const record = `wins ${totals.wins} and draws ${totals.draws} of ${games}`;
  const points = `${totals.own.toFixed(1)} points to ${totals.other.toFixed(1)}`;
  const slowest = answers.reduce((most, each) => Math.max(most, each));
  return `${level} against ${rival}: ${record}, ${points}, slowest answer ${slowest.toFixed(0)} ms`;
}

/** @param answers has the milliseconds of each answer added to it */
function roleAt(level: Level, answers: number[]): Role {
  const mcts = carcassonneAi.roles!.find(({ id }) => id === 'mcts')!;
  return {
    ...mcts,
    id: level,
    create(seating) {
      const agent = mcts.create({ ...seating, level });
      return {
        async move(view, question) {
          const began = performance.now();
          const move = await agent.move(view, question);
          answers.push(performance.now() - began);
          return move;
        },
      };
    },
  };
}
