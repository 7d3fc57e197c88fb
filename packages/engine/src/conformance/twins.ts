// Twins are games that differ in one concealed move, and in no other. The real game comes first.
import type { Game, Seat } from '../game.ts';
import type { Random } from '../random.ts';
import type { Step, Timeline } from '../timeline.ts';
import { anyMove } from './playout.ts';
import { snapshot } from './snapshot.ts';

/** So many draws in a row without a new move mean that few are left to find. */
const REPEATS = 20;

/** A move after which a seat could tell apart some twins that had looked the same to it. */
export interface Split {
  readonly seat: Seat | null;
  /** The move's place in the game, and its text. */
  readonly at: number;
  readonly move: string;
  /** As they stood before it. */
  readonly twins: readonly Timeline[];
  /** The real game at the mover's first turn after the concealed move. */
  readonly firstTurn: Timeline;
}

export function isConcealed(game: Game, text: string): boolean {
  const move = game.parse(text);
  return move.ok && game.isConcealed?.(move.value) === true;
}

/** The move that was made and others that could have been, up to `most` in all. */
export function movesBeside(
  made: string,
  before: Timeline,
  most: number,
  random: Random,
): string[] {
  const moves = new Set([made]);
  for (let repeats = 0; repeats < REPEATS && moves.size < most;) {
    const move = before.game.format(anyMove(before, random));
    repeats = moves.has(move) ? repeats + 1 : 0;
    moves.add(move);
  }
  return [...moves];
}

/** Nothing if the move is illegal or ends the game, after which a view may show anything. */
export function playOn(timeline: Timeline, move: string): Timeline | undefined {
  const played = timeline.play(move);
  return played.ok && played.value.next().kind !== 'over' ? played.value : undefined;
}

export function viewIn({ game, state }: Timeline, seat: Seat | null): unknown {
  return game.view(state, seat);
}

/** Those that look to the seat like the real game. */
export function lookalikes(twins: readonly Timeline[], seat: Seat | null): Timeline[] {
  const views = twins.map((twin) => snapshot(viewIn(twin, seat)));
  return twins.filter((_, place) => views[place] === views[0]);
}

/** Plays the game's steps from `from` on in each twin, for as long as the seat takes it for the real one. */
export function splitsOf(
  start: readonly Timeline[],
  seat: Seat | null,
  steps: readonly Step[],
  from: number,
): Split[] {
  const splits: Split[] = [];
  const firstTurns = new Map<Step['by'], Timeline>();
  let twins = lookalikes(start, seat);
  // The last step ends the real game.
  for (let at = from; at < steps.length - 1 && twins.length > 1; at++) {
    const { move, by } = steps[at]!;
    const before = twins;
    const firstTurn = firstTurns.get(by) ?? before[0]!;
    firstTurns.set(by, firstTurn);
    twins = lookalikes(
      before.flatMap((twin) => playOn(twin, move) ?? []),
      seat,
    );
    if (twins.length < before.length) splits.push({ seat, at, move, twins: before, firstTurn });
  }
  return splits;
}
