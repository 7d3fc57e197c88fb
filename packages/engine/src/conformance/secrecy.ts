import type { Game, Seat } from '../game.ts';
import type { Random } from '../random.ts';
import { quote } from '../text.ts';
import { Timeline, type Step } from '../timeline.ts';
import { demand } from './fault.ts';
import { anyMove } from './playout.ts';
import { snapshot } from './snapshot.ts';

const TRIES_FOR_A_TWIN = 20;

/**
 * For each concealed move, plays a twin game in which it was another. Those who did not make it
 * must see no difference just after it; later, their views may differ only where it shows.
 */
export function checkSecrecy(game: Game, steps: readonly Step[], random: Random): void {
  let before = Timeline.start(game);
  for (const [index, step] of steps.entries()) {
    const after = before.play(step.move);
    if (!after.ok) return;
    const twin = isConcealed(game, step.move) ? findTwin(before, step.move, random) : undefined;
    if (twin) compareTwins(after.value, twin, step, steps.slice(index + 1));
    before = after.value;
  }
}

function isConcealed(game: Game, text: string): boolean {
  const move = game.parse(text);
  return move.ok && game.isConcealed?.(move.value) === true;
}

function findTwin(before: Timeline, made: string, random: Random): Timeline | undefined {
  for (let tries = 0; tries < TRIES_FOR_A_TWIN; tries++) {
    const other = before.game.format(anyMove(before, random));
    const twin = before.play(other);
    if (twin.ok && other !== made && isConcealed(before.game, other)) return twin.value;
  }
  return undefined;
}

function compareTwins(real: Timeline, twin: Timeline, hidden: Step, later: readonly Step[]): void {
  const { game } = real;
  const outsiders: (Seat | null)[] = [null, ...game.seats.keys()].filter((s) => s !== hidden.by);
  for (let since = 0; ; since++) {
    for (const seat of outsiders) {
      const [one, other] = [game.view(real.state, seat), game.view(twin.state, seat)];
      const mayDiffer = since > 0 && game.render(one) !== game.render(other);
      const who = seat === null ? 'a spectator' : `seat ${seat}`;
      demand(
        mayDiffer || snapshot(one) === snapshot(other),
        `The view of ${who} gives away the concealed move ${quote(hidden.move)}.`,
      );
    }
    const move = later[since]?.move;
    if (move === undefined) return;
    const [nextReal, nextTwin] = [real.play(move), twin.play(move)];
    if (!nextReal.ok || !nextTwin.ok) return;
    [real, twin] = [nextReal.value, nextTwin.value];
  }
}
