import type { CarcassonneView, GoodKind } from '@paddock/carcassonne';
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
    const { kinds, held, players, tables } = this;
    const seats = players.scores.length;
    for (let kind = 0; kind < kinds.length; kind++) {
      for (let seat = 0; seat < seats; seat++) {
        if (!players.isPlaying(seat)) continue;
        let rivals = 0;
        for (let rival = 0; rival < seats; rival++) {
          if (rival !== seat && players.isPlaying(rival))
            rivals = Math.max(rivals, held[rival * kinds.length + kind]!);
        }
        players.scores[seat]! += tables.terms.rules.goodBonus(
          kinds[kind]!,
          held[seat * kinds.length + kind]!,
          rivals,
        );
      }
    }
  }
}
