import { firstMisfit, type Clue, type Code, type Puzzle } from '@paddock/code-games';
import { CodeList } from './code-list.ts';

export function tooLarge({ space }: Puzzle): boolean {
  return space.size > 10_000;
}

/** Knuth's rule: the smallest largest part; ties go to a possible code, then to the first. */
export class Solver {
  private readonly codes: Code[];

  constructor(private readonly puzzle: Puzzle) {
    const list = new CodeList(puzzle.space);
    this.codes = Array.from({ length: list.size }, (_, number) => list.at(number));
  }

  guess(clues: readonly Clue[]): Code {
    const { feedback, hard } = this.puzzle;
    const secrets = this.codes.filter((code) => firstMisfit(feedback, clues, code) < 0);
    let [best, least] = [secrets[0]!, Infinity];
    for (const guess of hard ? secrets : [...secrets, ...this.codes]) {
      const sizes = new Map<string, number>();
      const isBetter = secrets.every((secret) => {
        const reply = feedback.reply(secret, guess);
        return sizes.set(reply, (sizes.get(reply) ?? 0) + 1).get(reply)! < least;
      });
      if (isBetter) [best, least] = [guess, Math.max(...sizes.values())];
    }
    return best;
  }
}
