import type { Seat } from '@paddock/engine';
import type {
  Action,
  FullGraph,
  Index,
  TileShape,
  TurnOrder,
  Valuation,
} from '../interfaces/index.ts';
import { START_INDEX, type TileSet } from '../tiles/tile-set.ts';

const FOLLOWERS_EACH = 7;

/** What is settled before a game begins. */
export interface Terms {
  readonly players: number;
  readonly order: TurnOrder;
  readonly farmers: boolean;
  readonly shapes: readonly TileShape[];
  readonly tileSet: TileSet;
  startGraph(): FullGraph;
}

export type Phase = 'draw' | 'tile' | 'follower' | 'over';

export interface PlayerState {
  readonly score: number;
  /** Followers in hand. */
  readonly supply: number;
  readonly out: boolean;
}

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
  /** How many each seat had there. They return, unless this is the final scoring. */
  readonly followers: readonly number[];
  readonly final: boolean;
  /** `null` where someone's graph scores what the base rules cannot account for. */
  readonly region: Valuation | null;
}

export type GameEvent = (Action & { readonly seat: Seat }) | Award;

export interface CarcassonneState {
  readonly graph: FullGraph;
  readonly phase: Phase;
  /** Whose turn it is. */
  readonly seat: Seat;
  /** The tile that waits to be laid. */
  readonly drawn: Index | null;
  readonly bag: readonly Pile[];
  readonly players: readonly PlayerState[];
  readonly events: readonly GameEvent[];
}

export function startState({ players, shapes, ...terms }: Terms): CarcassonneState {
  const bag = takeFrom(shapes, START_INDEX);
  return {
    graph: terms.startGraph(),
    phase: bag.length > 0 ? 'draw' : 'over',
    seat: 0,
    drawn: null,
    bag,
    players: Array.from({ length: players }, () => ({
      score: 0,
      supply: FOLLOWERS_EACH,
      out: false,
    })),
    events: [],
  };
}

export function takeFrom(bag: readonly Pile[], taken: Index): Pile[] {
  return bag
    .map(({ index, count }) => ({ index, count: index === taken ? count - 1 : count }))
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
