import type { Seat } from '@paddock/engine';
import type {
  Action,
  FullGraph,
  Index,
  Post,
  Spot,
  TileShape,
  TurnOrder,
  Valuation,
} from '../interfaces/index.ts';
import { FOLLOWER } from '../rule-set/base-rules.ts';
import type { RuleSet } from '../rule-set/rule-set.ts';
import type { TileSet } from '../tiles/tile-set.ts';

/** What is settled before a game begins. */
export interface Terms {
  readonly players: number;
  readonly order: TurnOrder;
  readonly farmers: boolean;
  readonly rules: RuleSet;
  /** A plugin's graph decides what is legal and what it pays, so `rules` may not match the game. */
  readonly hasForeignGraph: boolean;
  readonly shapes: readonly TileShape[];
  readonly tileSet: TileSet;
  startGraph(): FullGraph;
}

export type Phase = 'draw' | 'tile' | 'follower' | 'over';

export interface PlayerState {
  readonly score: number;
  /** Plain followers in hand. */
  readonly supply: number;
  readonly out: boolean;
  /** The other figures in hand, and the goods taken. Each is left out if the game has none. */
  readonly figures?: Counts;
  readonly goods?: Counts;
}

/** By id, with every kind that is in the game. */
export type Counts = Readonly<Record<string, number>>;

/** Whether the player has earned another turn with this tile, or is taking it. */
export type ExtraTurn = 'earned' | 'taking' | null;

/** The tiles of one index that are still to be drawn. */
export interface Pile {
  readonly index: Index;
  readonly count: number;
}

/** The scoring of one region that had followers on it. */
export interface Award {
  readonly kind: 'award';
  readonly points: number;
  readonly winners: readonly Seat[];
  /**
   * By seat: the strength of its figures there. They return to hand, unless this is the final
   * scoring.
   */
  readonly followers: readonly number[];
  readonly final: boolean;
  /** `null` if a plugin's graph gave a score that matches no region under our rules. */
  readonly region: Valuation | null;
  /** The special figures in the region, if it had any. A winner gets their bonuses too. */
  readonly figures?: readonly Post[];
}

/** What only a game with expansions has. */
type ExpansionEvent =
  /** The next event is the award for the recalled figure. */
  | ({ readonly kind: 'recall'; readonly figure: string } & Spot)
  | { readonly kind: 'goods'; readonly goods: readonly string[] }
  | { readonly kind: 'extra-turn' }
  | { readonly kind: 'bonus'; readonly good: string; readonly points: number };

export type GameEvent = ((Action | ExpansionEvent) & { readonly seat: Seat }) | Award;

export interface CarcassonneState {
  readonly graph: FullGraph;
  readonly phase: Phase;
  /** Whose turn it is. */
  readonly seat: Seat;
  readonly extraTurn: ExtraTurn;
  /** The tile that waits to be laid. */
  readonly drawn: Index | null;
  readonly bag: readonly Pile[];
  readonly players: readonly PlayerState[];
  readonly events: readonly GameEvent[];
}

export function startState({ players, shapes, rules, ...terms }: Terms): CarcassonneState {
  const bag = takeFrom(
    shapes.map(({ index, count }) => ({ index, count })),
    rules.start,
  );
  const { figures, goods } = rules;
  return {
    graph: terms.startGraph(),
    phase: bag.length > 0 ? 'draw' : 'over',
    seat: 0,
    extraTurn: null,
    drawn: null,
    bag,
    players: Array.from({ length: players }, () => ({
      score: 0,
      supply: FOLLOWER.count,
      out: false,
      ...(figures.length > 0 && {
        figures: Object.fromEntries(figures.map(({ id, count }) => [id, count])),
      }),
      ...(goods.length > 0 && { goods: Object.fromEntries(goods.map(({ id }) => [id, 0])) }),
    })),
    events: [],
  };
}

/** The piles that the next tile may come from: those of the lowest rank. */
export function openPiles({ rules, tileSet }: Terms, bag: readonly Pile[]): Pile[] {
  const ranks = bag.map(({ index }) => rules.drawRank(tileSet.shape(index)));
  const lowest = Math.min(...ranks);
  return bag.filter((_, place) => ranks[place] === lowest);
}

/** @param figure an id; plain followers if left out */
export function inHand({ supply, figures }: PlayerState, figure: string | undefined): number {
  return figure === undefined ? supply : (figures?.[figure] ?? 0);
}

/** With `by` added once for each mention of an id. */
export function adjusted(counts: Counts, ids: readonly (string | undefined)[], by: 1 | -1): Counts {
  return Object.fromEntries(
    Object.entries(counts).map(([id, count]) => [
      id,
      count + by * ids.filter((each) => each === id).length,
    ]),
  );
}

/** The bag without one tile. It shares the other piles with the old bag. */
export function takeFrom(bag: readonly Pile[], taken: Index): Pile[] {
  return bag
    .map((pile) => (pile.index === taken ? { index: taken, count: pile.count - 1 } : pile))
    .filter(({ count }) => count > 0);
}

/** Views hand events to roles without copying them, so they are frozen. */
export function withEvent(state: CarcassonneState, event: GameEvent): CarcassonneState {
  Object.values(event).forEach(Object.freeze);
  return { ...state, events: [...state.events, Object.freeze(event)] };
}

export function withPlayer(
  state: CarcassonneState,
  seat: Seat,
  change: Partial<PlayerState>,
): CarcassonneState {
  return { ...state, players: state.players.with(seat, { ...state.players[seat]!, ...change }) };
}
