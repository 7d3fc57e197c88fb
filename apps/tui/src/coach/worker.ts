// What runs in the coach's thread: the solver's answers, which may take seconds.
import type { Clue, Code } from '@paddock/code-games';
import { assist, evaluate, review, type Advice, type Remark } from '@paddock/code-solver';
import type { GameChoice } from '@paddock/engine';
import { codeGameOf, serve } from '@paddock/node-host/inside-thread';
import { splitCodes, type Split } from '@paddock/ui/reasoning';

/** Knuth's strategy is worked out for every secret, which beyond this takes too long to wait for. */
const MOST_CODES_EVALUATED = 40_000;

export class CoachJobs {
  async advise(choice: GameChoice, clues: readonly Clue[]): Promise<Advice> {
    return assist(await codeGameOf(choice), clues);
  }

  async split(choice: GameChoice, clues: readonly Clue[], guess?: Code): Promise<Split | null> {
    return splitCodes(await codeGameOf(choice), clues, guess);
  }

  async review(choice: GameChoice, clues: readonly Clue[]): Promise<Remark[]> {
    return review(await codeGameOf(choice), clues);
  }

  /** Empty for a game that is too large. */
  async knuthHistogram(choice: GameChoice): Promise<readonly number[]> {
    const game = await codeGameOf(choice);
    return game.space.size > MOST_CODES_EVALUATED ? [] : (await evaluate(game)).histogram;
  }
}

serve(new CoachJobs());
