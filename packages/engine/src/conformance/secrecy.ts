import type { Game, Seat } from '../game.ts';
import type { Random } from '../random.ts';
import { quote } from '../text.ts';
import { Timeline, type Step } from '../timeline.ts';
import { demand } from './fault.ts';
import { hidesExtraData, showsMove } from './giveaway.ts';
import { snapshot } from './snapshot.ts';
import {
  isConcealed,
  lookalikes,
  movesBeside,
  playOn,
  splitsOf,
  viewIn,
  type Split,
} from './twins.ts';

const MOVES_FOLLOWED = 32;

/** Shared among the moves that are followed. Feedback soon tells most twins from the real game. */
const TWINS_IN_A_GAME = 256;

/** Once a seat has narrowed them down to fewer, honest feedback can look like a leak by luck. */
const ENOUGH_TWINS = 6;

interface Secret {
  readonly at: number;
  readonly step: Step;
  /** Just after the move. */
  readonly twins: readonly Timeline[];
  /** Those who must not see it then. */
  readonly outsiders: readonly (Seat | null)[];
  readonly splits: readonly Split[];
}

/**
 * Replays a finished game with each concealed move changed, and watches what the others see.
 * They must see no difference just after it. Later they may get feedback, but not the move itself.
 */
export function checkSecrecy(game: Game, steps: readonly Step[], random: Random): void {
  const concealed = [...steps.keys()].filter((at) => isConcealed(game, steps[at]!.move));
  const followed = concealed.slice(0, MOVES_FOLLOWED).filter((at) => at < steps.length - 1);
  const twinsEach = Math.floor(TWINS_IN_A_GAME / followed.length);
  const secrets = followed.map((at) => follow(game, steps, at, twinsEach, random));

  const splitsAt = new Set(secrets.flatMap(({ splits }) => splits.map(({ at }) => at)));
  const hasRounds = [...splitsAt].some((at) => at < concealed.at(-1)!);
  const lastChoice = steps.findLastIndex(({ by }) => typeof by === 'number');
  /** Rules open concealed moves at the end of a round, or when no one is left to use them. */
  const isShowdown = (at: number): boolean => splitsAt.has(at) && (hasRounds || at >= lastChoice);

  for (const secret of secrets) {
    if (!isShowdown(secret.at)) checkAtOnce(secret);
    for (const split of secret.splits) if (!isShowdown(split.at)) checkLater(secret, split, random);
  }
}

function follow(
  game: Game,
  steps: readonly Step[],
  at: number,
  most: number,
  random: Random,
): Secret {
  const step = steps[at]!;
  const before = steps
    .slice(0, at)
    .reduce((timeline, { move }) => playOn(timeline, move)!, Timeline.start(game));
  const twins = movesBeside(step.move, before, most, random)
    .filter((move) => isConcealed(game, move))
    .flatMap((move) => playOn(before, move) ?? []);
  const viewers = [...game.seats.keys(), null].filter((seat) => seat !== step.by);
  const splits = viewers.flatMap((seat) => splitsOf(twins, seat, steps, at + 1));
  // Chance may deal to any seats, though not the whole of its move to all of them.
  const isDeal = step.by === 'chance' && !isKnownToAll(game, twins);
  return { at, step, twins, outsiders: isDeal ? [null] : viewers, splits };
}

function isKnownToAll({ seats }: Game, twins: readonly Timeline[]): boolean {
  const knows = (seat: Seat): boolean =>
    new Set(twins.map((twin) => snapshot(viewIn(twin, seat)))).size === twins.length;
  return seats.length > 1 && [...seats.keys()].every(knows);
}

function checkAtOnce({ step, twins, outsiders }: Secret): void {
  for (const seat of outsiders) {
    demand(lookalikes(twins, seat).length === twins.length, `${accusation(seat, step)}.`);
  }
}

function checkLater({ step, twins }: Secret, split: Split, random: Random): void {
  if (split.twins.length < Math.min(ENOUGH_TWINS, twins.length / 2)) return;
  const fault = `${accusation(split.seat, step)} at move ${split.at + 1}`;
  demand(!showsMove(split, random), `${fault}, whichever move that is.`);
  demand(
    !hidesExtraData(split, random),
    `${fault} in part, through data that render leaves out and a spectator lacks.`,
  );
}

function accusation(seat: Seat | null, { move }: Step): string {
  const who = seat === null ? 'a spectator' : `seat ${seat}`;
  return `The view of ${who} gives away the concealed move ${quote(move)}`;
}
