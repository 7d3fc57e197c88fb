import type { Contest } from '@paddock/storage';
import { useServices } from './use-services.ts';
import { useTask, type Task } from './use-task.ts';

/** The strategy to set beside a person's histogram, if the game's family has one, and its own histogram. */
export function useBenchmark(game: Contest): {
  name: string | undefined;
  task: Task<readonly number[]>;
} {
  const { families, analysis } = useServices();
  const benchmark = useTask(game.game, () => families.benchmarkFor(game.game)).value;
  const task = useTask(benchmark && game.name, (asking) =>
    benchmark!.histogram(analysis, asking, game),
  );
  return { name: benchmark?.name, task };
}
