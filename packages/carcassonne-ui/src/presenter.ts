import {
  formatSquare,
  type CarcassonneGame,
  type CarcassonneMove,
  type CarcassonneView,
  type TurnOrder,
} from '@paddock/carcassonne';
import {
  describeOutcome,
  type Notice,
  type Presenter,
  type Prompt,
  type Reaction,
  type Scene,
} from '@paddock/client';
import type { Outcome } from '@paddock/engine';
import { describeAdvice, describeStandings } from './narration.ts';
import { Narrator } from './narrator.ts';
import { readMove } from './typed-move.ts';

const FOLLOWER_RULES: Readonly<Record<TurnOrder, string>> = {
  'follower-first': 'Then you may put a follower on that tile, in a region that has none.',
  'score-first': 'It is scored. Then a follower may take a free, unfinished region on any tile.',
};

const SCORING = [
  'A completed region pays whoever has most followers there, and all return.',
  'A road pays 1 a tile, a castle 2 a tile or pennant, a surrounded abbey 9.',
  'At the end, what is unfinished pays 1 a tile, pennant or abbey neighbour.',
  'Players who tie for a region each score it in full.',
];

const FARMING = 'Farmers never return; a field pays 3 for each completed castle beside it.';

export type CarcassonneScene = Scene<CarcassonneGame, CarcassonneView>;

export class CarcassonnePresenter implements Presenter {
  private readonly narrator: Narrator;

  constructor(private scene: CarcassonneScene) {
    this.narrator = new Narrator(scene.game, scene.participants);
  }

  follow(scene: CarcassonneScene): void {
    this.scene = scene;
  }

  news(): string[] {
    return this.narrator.news(this.scene.view);
  }

  prompt(): Prompt {
    const { view, participants } = this.scene;
    const who = view.seat === participants.viewer ? 'Your' : `${participants.name(view.seat)}'s`;
    const wanted =
      view.phase === 'tile' ? `tile, such as ${this.example()}` : 'follower, a number or none';
    return { text: `${who} ${wanted}` };
  }

  read(text: string): Reaction {
    const { game, view } = this.scene;
    const answer = this.answer(text.toLowerCase(), view);
    if (answer) return { notice: { tone: 'plain', text: answer.join('\n') } };
    const move = readMove(game, view, text);
    return move.ok
      ? { intent: { type: 'move', move: game.format(move.value) } }
      : { notice: this.remind(move.reason) };
  }

  remind(reason: string): Notice {
    const wanted =
      this.scene.view.phase === 'tile'
        ? `a square and a rotation, such as ${this.example()}`
        : "a choice's number or none";
    return { tone: 'problem', text: `${reason} Type ${wanted}, or quit to leave.` };
  }

  /** How the game in hand is played and scored, a sentence to a line. */
  rules(): string[] {
    const { order, farmers } = this.scene.game.terms;
    return [
      'Lay the drawn tile so that it matches every tile it touches.',
      FOLLOWER_RULES[order],
      ...SCORING,
      ...(farmers ? [FARMING] : []),
    ];
  }

  help(): string[] {
    return [
      ...this.rules(),
      'A square is x,y, right and down. /choices lists moves, /hint picks one.',
      '/tiles tells what is left to draw, and /score how it would end now.',
    ];
  }

  describeHint(move: CarcassonneMove): Notice {
    return { tone: 'plain', text: `Hint: ${describeAdvice(move, this.scene.view)}.`, move };
  }

  conclude(outcome: Outcome): Notice {
    const { tone, text } = describeOutcome(outcome, this.scene.participants);
    return {
      tone,
      text: [text, ...describeStandings(outcome, this.scene.view, this.scene.participants)].join(
        '\n',
      ),
    };
  }

  private answer(command: string, view: CarcassonneView): string[] | undefined {
    switch (command) {
      case '/choices':
        return this.narrator.choices(view);
      case '/tiles':
        return this.narrator.tilesLeft(view);
      case '/score':
        return this.narrator.prospects(view);
      default:
        return undefined;
    }
  }

  private example(): string {
    const place = this.scene.view.places[0]!;
    return `${formatSquare(place)} ${place.rotation}`;
  }
}
