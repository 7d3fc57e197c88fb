import { drawByWeight } from '../chance.ts';
import type { Game } from '../game.ts';
import { randomMove } from '../random-role.ts';
import type { Random } from '../random.ts';
import { quote } from '../text.ts';
import { Timeline } from '../timeline.ts';
import { demand, Fault } from './fault.ts';
import { isPlainData, snapshot } from './snapshot.ts';

const LISTED_MOVES_TRIED = 4;

/** Plays one game at random and checks every position on the way. */
export function checkedPlayout(game: Game, random: Random, maxMoves: number): Timeline {
  let timeline = Timeline.start(game);
  for (let made = 0; ; made++) {
    const before = snapshot(timeline.state);
    checkPosition(timeline);
    const move = anyMove(timeline, random);
    const after = move === undefined ? undefined : checkedMove(timeline, move);
    demand(
      snapshot(timeline.state) === before,
      `A state was changed in place at move ${made + 1}.`,
    );
    if (!after) return timeline;
    demand(made < maxMoves, `A game played at random had not ended after ${maxMoves} moves.`);
    timeline = after;
  }
}

/** A move for whoever is next; nothing once the game is over. */
export function anyMove(timeline: Timeline, random: Random): unknown {
  const { game, state } = timeline;
  const next = timeline.next();
  if (next.kind === 'over') return undefined;
  if (next.kind === 'chance') return drawByWeight(next.draws, random);
  return randomMove(game, game.view(state, next.seat), random);
}

function checkPosition(timeline: Timeline): void {
  const { game, state } = timeline;
  demand(timeline.scores().length === game.seats.length, 'There must be one score for each seat.');
  for (const seat of [null, ...game.seats.keys()]) {
    const view = game.view(state, seat);
    demand(isPlainData(view), 'A view is not plain data: it does not come through JSON unchanged.');
    demand(typeof game.render(view) === 'string', 'A view does not render as text.');
  }
  const next = timeline.next();
  if (next.kind === 'over') {
    demand(next.ranks.length === game.seats.length, 'There must be one rank for each seat.');
  } else if (next.kind === 'seat') {
    demand(next.seat in game.seats, `Seat ${next.seat} is next, and there is no such seat.`);
    checkListedMoves(timeline, game.legalMoves(game.view(state, next.seat)));
  }
}

function checkListedMoves(timeline: Timeline, moves: Iterable<unknown>): void {
  let tried = 0;
  for (const move of moves) {
    checkedMove(timeline, move);
    if (++tried === LISTED_MOVES_TRIED) return;
  }
  demand(tried > 0, 'A seat is asked to move, and has no legal move.');
}

function checkedMove(timeline: Timeline, move: unknown): Timeline {
  const { game } = timeline;
  const text = game.format(move);
  demand(isPlainData(move), `The move ${quote(text)} is not plain data.`);
  const parsed = game.parse(text);
  const roundTrips = parsed.ok && snapshot(parsed.value) === snapshot(move);
  demand(roundTrips, `The move ${quote(text)} does not parse back into itself.`);
  const played = timeline.play(text);
  if (played.ok) return played.value;
  throw new Fault(`The move ${quote(text)} is offered as legal, then refused: ${played.reason}`);
}
