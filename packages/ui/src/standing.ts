import type { Outcome } from '@paddock/engine';
import type { Cast } from './cast.ts';
import type { Dialogue } from './dialogue.ts';

/** The running score of players who change seats between rounds. */
export class Standing {
  private readonly totals = new Map<number, { points: number; unfinished: number }>();

  add(outcome: Outcome, cast: Cast, dialogue: Dialogue): void {
    for (const [seat, player] of cast.players.entries()) {
      const { points, unfinished } = dialogue.tally(outcome, seat);
      const total = this.totalOf(player);
      this.totals.set(player, {
        points: total.points + points,
        unfinished: total.unfinished + Number(unfinished),
      });
    }
  }

  describe(cast: Cast, dialogue: Dialogue): string {
    const entries = cast.players.map((_, player) => {
      const { points, unfinished } = this.totalOf(player);
      const name = cast.name(cast.players.indexOf(player));
      return `${name} ${points}${unfinished > 0 ? ` (${unfinished} unfinished)` : ''}`;
    });
    return `${dialogue.scoreName}: ${entries.join(', ')}`;
  }

  private totalOf(player: number): { points: number; unfinished: number } {
    return this.totals.get(player) ?? { points: 0, unfinished: 0 };
  }
}
