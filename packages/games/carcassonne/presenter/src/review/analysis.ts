// What runs in a worker.
import { reviewTurns, type ReviewedTurn } from '@paddock/carcassonne-ai/review';
import { CarcassonneGame } from '@paddock/carcassonne-rules';
import type { AnalysisContext } from '@paddock/client/workers';
import { SetupError, type GameChoice } from '@paddock/engine';

export interface CarcassonneAnalysis {
  review(choice: GameChoice, moves: readonly string[]): Promise<ReviewedTurn[]>;
}

export function createAnalysis(context: AnalysisContext): CarcassonneAnalysis {
  return {
    async review(choice, moves) {
      const { game, preset } = await context.setUp(choice);
      if (!(game instanceof CarcassonneGame))
        throw new SetupError(`${preset.id} is not a game of Carcassonne.`);
      return reviewTurns(game, moves, { onProgress: (done) => context.report(done) });
    },
  };
}
