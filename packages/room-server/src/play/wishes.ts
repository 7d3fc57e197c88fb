import { ok, orThrow, Timeline, type Game, type Result, type Seat } from '@paddock/engine';
import type { GameIntent, OnlinePolicy } from '@paddock/room';
import type { Save } from '@paddock/storage';

interface Position {
  readonly game: Game;
  readonly policy: OnlinePolicy;
  readonly save: Save;
  readonly seat: Seat;
}

/** What the others must agree to before an intent is carried out; nothing if it takes nothing back. */
export function wishOf(
  intent: GameIntent,
  { game, policy, save, seat }: Position,
): Result<string | undefined> {
  if (intent.type === 'undo') return ok('take back a move');
  if (intent.type !== 'correct') return ok(undefined);
  // It is tried first, so that no one is asked about one that is illegal, or agrees blind.
  const before = orThrow(Timeline.replay(game, save.moves), Error);
  const after = before.revise(seat, intent.moves);
  if (!after.ok) return after;
  if (!policy.describeChange) return ok('change earlier moves');
  return ok(
    policy.describeChange(game.view(before.state, null), game.view(after.value.state, null)),
  );
}
