import { firstMoves, series, type Outcome } from '@paddock/engine';
import { describeForfeit, describeOutcome } from './outcome.ts';
import type { Notice, Presenter, Prompt, Reaction } from './presenter.ts';
import type { Scene } from './scene.ts';

const EXAMPLES = 6;

export class TextPresenter implements Presenter {
  private lastPicture = '';

  constructor(private scene: Scene) {}

  follow(scene: Scene): void {
    this.scene = scene;
  }

  news(): string[] {
    const [before, now] = [this.lastPicture, this.scene.game.render(this.scene.view)];
    this.lastPicture = now;
    return now === before ? [] : [now];
  }

  prompt(): Prompt {
    const { participants, turn } = this.scene;
    return {
      text: turn === participants.viewer ? 'Your move' : `${participants.name(turn!)} to move`,
    };
  }

  read(text: string): Reaction {
    const { game } = this.scene;
    const move = game.parse(text);
    return move.ok
      ? { intent: { type: 'move', move: game.format(move.value) } }
      : { notice: this.remind(move.reason) };
  }

  remind(reason: string): Notice {
    return { tone: 'problem', text: `${reason} ${this.examples()} Type quit to leave.` };
  }

  help(): string[] {
    return [...this.rules(), `${this.examples()} /hint picks one.`];
  }

  rules(): string[] {
    const { preset, rules } = this.scene.setup;
    const about = [...new Set([preset.description, rules.description])].filter(Boolean);
    return about.map((text) => text.replace(/(?<![.?!])$/, '.'));
  }

  describeHint(move: unknown): Notice {
    return {
      tone: 'plain',
      text: `Hint: the computer would play ${this.scene.game.format(move)}.`,
      move,
    };
  }

  conclude(outcome: Outcome): Notice {
    const { participants, isRace } = this.scene;
    if (!isRace) return describeOutcome(outcome, participants);
    const forfeits = outcome.forfeits.map((forfeit) => describeForfeit(forfeit, participants));
    return { tone: 'plain', text: [...forfeits, 'This board is finished.'].join(' ') };
  }

  private examples(): string {
    const { game, view } = this.scene;
    const moves = firstMoves(game, view, EXAMPLES + 1);
    if (moves.length > EXAMPLES) return `Moves look like ${moves.slice(0, EXAMPLES).join('; ')}.`;
    return `You can play ${series(moves, 'or')}.`;
  }
}
