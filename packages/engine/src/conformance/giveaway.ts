// Feedback tells twins apart too, but by something that changes with the move that it answers.
// A leak tells them apart by the same part of the view, whichever move is made.
import type { Seat } from '../game.ts';
import type { Random } from '../random.ts';
import type { Timeline } from '../timeline.ts';
import { factsOf } from './facts.ts';
import { snapshot } from './snapshot.ts';
import { movesBeside, playOn, viewIn, type Split } from './twins.ts';

const TWINS_COMPARED = 8;
const MOVES_COMPARED = 8;
const LEAST_PAIRS = 3;

/** Not all, as honest feedback may be written over a part of a leak. */
const MOST = 3 / 4;

/** Two places in a list of twins. */
type Pair = readonly [number, number];

/** Whether the seat is shown which of the twins it is in, whichever move is made. */
export function showsMove(split: Split, random: Random): boolean {
  const { twins, move, seat } = split;
  const views = twins
    .flatMap((twin) => playOn(twin, move) ?? [])
    .map((twin) => snapshot(viewIn(twin, seat)));
  return (
    new Set(views).size > views.length * MOST && differByAnyMove(split, pairsOf(twins), random)
  );
}

/** Whether the seat is told something, whichever move is made, that no spectator or screen is. */
export function hidesExtraData(split: Split, random: Random): boolean {
  const { twins, move, seat } = split;
  const after = twins.slice(0, TWINS_COMPARED).map((twin) => playOn(twin, move));
  const pairs = pairsOf(twins).filter(([first, second]) => {
    const [one, other] = [after[first], after[second]];
    return one !== undefined && other !== undefined && differOnlyInData(one, other, seat);
  });
  return pairs.length >= LEAST_PAIRS && differByAnyMove(split, pairs, random);
}

function differOnlyInData(one: Timeline, other: Timeline, seat: Seat | null): boolean {
  const [view, otherView] = [viewIn(one, seat), viewIn(other, seat)];
  return (
    snapshot(view) !== snapshot(otherView) &&
    snapshot(viewIn(one, null)) === snapshot(viewIn(other, null)) &&
    one.game.render(view) === one.game.render(otherView)
  );
}

function pairsOf(twins: readonly Timeline[]): Pair[] {
  const places = [...twins.slice(0, TWINS_COMPARED).keys()];
  return places.flatMap((second) => places.slice(0, second).map((first): Pair => [first, second]));
}

function differByAnyMove(split: Split, pairs: readonly Pair[], random: Random): boolean {
  const { twins, seat, firstTurn } = split;
  // Random moves may grow alike as a game goes on, and so would their feedback. Early ones are not.
  const moves = [...new Set([twins[0]!, firstTurn])].flatMap((position) =>
    movesBeside(split.move, position, MOVES_COMPARED, random),
  );
  const factsByMove = [...new Set(moves)].map((move) =>
    twins.slice(0, TWINS_COMPARED).map((twin) => {
      const after = playOn(twin, move);
      return after && new Set(factsOf(viewIn(after, seat)));
    }),
  );
  const judged = pairs
    .map(([first, second]) =>
      factsByMove.flatMap(({ [first]: one, [second]: other }) =>
        one && other ? [differences(one, other)] : [],
      ),
    )
    // Where there was no choice of move, a leak cannot be told from an answer.
    .filter((byMove) => byMove.length > 1);
  return judged.length >= LEAST_PAIRS && judged.filter(recurs).length > judged.length * MOST;
}

function differences(one: ReadonlySet<string>, other: ReadonlySet<string>): string[] {
  return [
    ...[...one].filter((fact) => !other.has(fact)).map((fact) => `+${fact}`),
    ...[...other].filter((fact) => !one.has(fact)).map((fact) => `-${fact}`),
  ];
}

/** Whether one difference is there after most of the moves. */
function recurs(byMove: readonly (readonly string[])[]): boolean {
  const counts = new Map<string, number>();
  for (const each of byMove.flat()) counts.set(each, (counts.get(each) ?? 0) + 1);
  return [...counts.values()].some((count) => count >= byMove.length * MOST);
}
