import { series, type Match, type Outcome, type Seat } from '@paddock/engine';
import type { Cast } from './cast.ts';
import { problem, type Dialogue, type Reaction, type Tally } from './dialogue.ts';
import type { Notice, Prompt } from './front-end.ts';
import { describeOutcome } from './outcome.ts';

const EXAMPLES = 6;

/** For a family that has no dialogue of its own: the game's own rendering and notation. */
export class TextDialogue implements Dialogue {
  readonly scoreName: string = 'Score';
  private lastPicture = '';

  constructor(
    private readonly match: Match,
    private readonly cast: Cast,
  ) {}

  /** The board as whoever is at the keyboard may see it. */
  picture(): string {
    const next = this.match.next();
    const isAsked = next.kind === 'seat' && this.cast.isPerson(next.seat);
    return this.match.setup.game.render(this.match.view(isAsked ? next.seat : this.cast.viewer));
  }

  news(): string[] {
    const [before, now] = [this.lastPicture, this.picture()];
    this.lastPicture = now;
    return now === before ? [] : [now];
  }

  prompt(seat: Seat): Prompt {
    return {
      seat,
      text: seat === this.cast.viewer ? 'Your move' : `${this.cast.name(seat)} to move`,
    };
  }

  hear(text: string, seat: Seat): Reaction {
    const move = this.match.setup.game.parse(text);
    return move.ok ? { kind: 'move', move: move.value } : problem(this.remind(move.reason, seat));
  }

  remind(reason: string, seat: Seat): string {
    return `${reason} ${this.examples(seat)} Type quit to leave.`;
  }

  help(seat: Seat): string[] {
    return [this.examples(seat)];
  }

  conclude(outcome: Outcome): Notice {
    return describeOutcome(outcome, this.cast);
  }

  tally({ scores }: Outcome, seat: Seat): Tally {
    return { points: scores[seat] ?? 0, unfinished: false };
  }

  private examples(seat: Seat): string {
    const { game } = this.match.setup;
    const moves: string[] = [];
    for (const move of game.legalMoves(this.match.view(seat))) {
      if (moves.length === EXAMPLES) return `Moves look like ${moves.join('; ')}.`;
      moves.push(game.format(move));
    }
    return `You can play ${series(moves, 'or')}.`;
  }
}
