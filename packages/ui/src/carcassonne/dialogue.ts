import {
  formatSquare,
  NO_FOLLOWER,
  type CarcassonneGame,
  type CarcassonneMove,
  type CarcassonneView,
  type TurnOrder,
} from '@paddock/carcassonne';
import { ok, type Match, type Outcome, type Result, type Seat } from '@paddock/engine';
import type { Cast } from '../cast.ts';
import { problem, type Dialogue, type Hint, type Reaction, type Tally } from '../dialogue.ts';
import type { Notice, Prompt } from '../front-end.ts';
import { describeOutcome } from '../outcome.ts';
import { describeAdvice, describeStandings } from './narration.ts';
import { Narrator } from './narrator.ts';
import { readMove } from './typed-move.ts';

const FOLLOWER_RULES: Readonly<Record<TurnOrder, string>> = {
  'follower-first': 'Then you may put a follower on that tile, in a region that has none.',
  'score-first': 'Then you may put a follower on any tile, in a free, unfinished region.',
};

const SCORING = [
  'A completed region pays whoever has most followers there, and all return:',
  'a road 1 a tile, a castle 2 a tile or pennant, a surrounded abbey 9.',
  'At the end, what is unfinished pays 1 a tile, pennant or abbey neighbour.',
];

const FARMING = 'Farmers never return; a field pays 3 for each completed castle beside it.';

export class CarcassonneDialogue implements Dialogue {
  readonly scoreName: string = 'Points';
  private readonly narrator: Narrator;

  constructor(
    private readonly match: Match,
    readonly game: CarcassonneGame,
    private readonly cast: Cast,
  ) {
    this.narrator = new Narrator(game, cast);
  }

  view(): CarcassonneView {
    return this.match.view(null) as CarcassonneView;
  }

  news(): string[] {
    return this.narrator.news(this.view());
  }

  obviousMove(): unknown {
    const { phase, claims } = this.view();
    return phase === 'follower' && claims.length === 0 ? NO_FOLLOWER : undefined;
  }

  prompt(seat: Seat): Prompt {
    const who = seat === this.cast.viewer ? 'Your' : `${this.cast.name(seat)}'s`;
    const wanted =
      this.view().phase === 'tile'
        ? `tile, such as ${this.example()}`
        : 'follower, a number or none';
    return { seat, text: `${who} ${wanted}` };
  }

  hear(text: string): Reaction {
    const view = this.view();
    const answer = this.answer(text.toLowerCase(), view);
    if (answer) return { kind: 'notice', notice: { tone: 'plain', text: answer.join('\n') } };
    const move = readMove(this.game, view, text);
    return move.ok ? { kind: 'move', move: move.value } : problem(this.remind(move.reason));
  }

  remind(reason: string): string {
    const wanted =
      this.view().phase === 'tile'
        ? `a square and a rotation, such as ${this.example()}`
        : "a choice's number or none";
    return `${reason} Type ${wanted}, or quit to leave.`;
  }

  help(): string[] {
    const { order, farmers } = this.game.terms;
    return [
      'Lay the drawn tile so that it matches every tile it touches.',
      FOLLOWER_RULES[order],
      ...SCORING,
      ...(farmers ? [FARMING] : []),
      'A square is x,y, right and down. /choices lists moves, /hint picks one.',
      '/tiles tells what is left to draw, and /score how it would end now.',
    ];
  }

  async hint(signal: AbortSignal): Promise<Result<Hint>> {
    const advised = await this.match.hint(signal);
    if (!advised.ok) return advised;
    const move = advised.value as CarcassonneMove;
    return ok({ text: `Hint: ${describeAdvice(move, this.view())}.`, move });
  }

  /** Nothing is hidden, so people may take back each other's moves. */
  isUndoPoint(seat: Seat, { phase, claims }: CarcassonneView, isWholeTurn: boolean): boolean {
    return this.cast.isPerson(seat) && (phase === 'tile' || (!isWholeTurn && claims.length > 0));
  }

  conclude(outcome: Outcome): Notice {
    const { tone, text } = describeOutcome(outcome, this.cast);
    return { tone, text: [text, ...describeStandings(outcome, this.view(), this.cast)].join('\n') };
  }

  tally({ scores }: Outcome, seat: Seat): Tally {
    return { points: scores[seat]!, unfinished: false };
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
    const place = this.view().places[0]!;
    return `${formatSquare(place)} ${place.rotation}`;
  }
}
