import { firstMoves, type Setup } from '@paddock/engine';
import type { GameText } from '@paddock/online/protocol';
import type { OnlinePolicy, Snapshot } from '@paddock/room';

/** One more than a screen offers as buttons, so that it can tell that there are more. */
const MOST_MOVES = 25;

/** Writes a room's game out for clients that lack its rules. */
export class TextWriter {
  /** Listing moves may take a search, which asking again or from another device must not repeat. */
  private readonly listed = new WeakMap<object, readonly string[]>();

  constructor(
    private readonly setup: Setup,
    private readonly policy: OnlinePolicy,
  ) {}

  /** @param moment the same object for all who are shown one position */
  write({ view, seat, turn }: Snapshot, moment: object): GameText {
    const { game, preset } = this.setup;
    const isAsked = seat !== null && seat === turn;
    if (isAsked && !this.listed.has(moment)) this.listed.set(moment, this.movesIn(view));
    const moves = isAsked ? this.listed.get(moment)! : [];
    return {
      description: preset.description,
      seats: game.seats,
      picture: game.render(view),
      moves,
    };
  }

  private movesIn(view: unknown): string[] {
    const examples = this.policy.examples?.(view);
    return examples?.slice(0, MOST_MOVES) ?? firstMoves(this.setup.game, view, MOST_MOVES);
  }
}
