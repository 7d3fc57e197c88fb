import type { CarcassonneView, GoodKind } from '@paddock/carcassonne-rules';
import type { Seat } from '@paddock/engine';
import type { Players } from './players.ts';
import type { Tables } from './tables.ts';

/** The goods that each player has taken. */
export class Goods {
  readonly kinds: readonly GoodKind[];
  /** By seat and kind. */
  readonly held: Int32Array;

  constructor(
    private readonly tables: Tables,
    private readonly players: Players,
    view: CarcassonneView,
  ) {
    this.kinds = tables.terms.rules.goods;
    this.held = Int32Array.from(
      view.players.flatMap(({ goods }) => this.kinds.map(({ id }) => goods![id]!)),
    );
  }

  copy(other: Goods): void {
    this.held.set(other.held);
  }

  /** Gives the goods in a completed region's tally to the player whose turn it is. */
  take(tally: number): void {
    const { kinds, held, players, tables } = this;
    if (!tables.tallies.hasMarks(tally)) return;
    for (let kind = 0; kind < kinds.length; kind++) {
      held[players.seat * kinds.length + kind]! += tables.tallies.countIn(tally, kinds[kind]!.id);
    }
  }

  payBonuses(): void {
    const { kinds, players } = this;
    if (kinds.length === 0) return;
    for (let seat = 0; seat < players.scores.length; seat++) {
      if (players.isPlaying(seat)) players.scores[seat]! += this.bonusOf(seat);
    }
  }

  /** What a seat's goods would pay at the end, if it or its rivals had more of every kind. */
  bonusOf(seat: Seat, ownMore: number = 0, rivalsMore: number = 0): number {
    const { kinds, held, players, tables } = this;
    let points = 0;
    for (let kind = 0; kind < kinds.length; kind++) {
      let rivals = 0;
      for (let rival = 0; rival < players.scores.length; rival++) {
        if (rival !== seat && players.isPlaying(rival))
          rivals = Math.max(rivals, held[rival * kinds.length + kind]!);
      }
      const own = held[seat * kinds.length + kind]!;
      points += tables.terms.rules.goodBonus(kinds[kind]!, own + ownMore, rivals + rivalsMore);
    }
    return points;
  }
}
