import type { Match, Question, Seat } from '@paddock/engine';
import type { Dialogue, Reaction } from './dialogue.ts';
import { RESIGNED } from './forfeits.ts';
import type { FrontEnd, Notice, Prompt } from './front-end.ts';
import type { Journal } from './journal.ts';

/** A slash can be no symbol, so no command shadows a move. */
const COMMANDS =
  '/board shows the game so far, /undo takes a move back, /giveup ends this game, and quit leaves.';

const LOOKING: Notice = { tone: 'plain', text: 'Looking for a hint…', isPassing: true };

/** Reads a line; nothing means that the question is no longer open. */
type Listen = (prompt: Prompt, signal: AbortSignal) => Promise<string | undefined>;

/** The talk with the people in one match, from a question to the move that answers it. */
export class Round {
  /** Aborted when the hint that is being looked for would come too late. */
  private hinting = new AbortController();

  constructor(
    private readonly match: Match,
    private readonly dialogue: Dialogue,
    private readonly frontEnd: FrontEnd,
    private readonly listen: Listen,
    private readonly journal: Journal,
  ) {}

  /** Gives nothing once the question has been withdrawn, when the answer is ignored anyway. */
  async askForMove(seat: Seat, { signal, refusal }: Question): Promise<unknown> {
    const { dialogue } = this;
    if (refusal !== undefined) this.complain(dialogue.remind(refusal, seat));
    const obvious = refusal === undefined ? dialogue.obviousMove?.(seat) : undefined;
    if (obvious !== undefined) return obvious;
    while (!signal.aborted) {
      const text = await this.listen(dialogue.prompt(seat), signal);
      if (text === undefined || (await this.obey(text, seat, signal))) continue;
      const reaction = dialogue.hear(text, seat);
      if (reaction.kind !== 'notice') this.journal.noteMove();
      if (reaction.kind === 'move') {
        this.hinting.abort();
        return reaction.move;
      }
      this.react(reaction, seat);
    }
    return undefined;
  }

  /** Carries out the commands that every game has. False if `text` is none of them. */
  private async obey(text: string, seat: Seat, signal: AbortSignal): Promise<boolean> {
    switch (text.toLowerCase()) {
      case '/giveup':
        this.journal.noteMove();
        this.match.forfeit(seat, RESIGNED);
        return true;
      case '/board':
        this.say(this.match.setup.game.render(this.match.view(seat)));
        return true;
      case '/help':
        this.say([...this.dialogue.help(seat), COMMANDS].join('\n'));
        return true;
      case '/hint':
        if (!this.dialogue.hint) return false;
        if (this.frontEnd.tellsWhileAsking) void this.hint(signal);
        else await this.hint(signal);
        return true;
      case '/undo':
        await this.undo(seat, false);
        return true;
      case '/undo turn':
        await this.undo(seat, true);
        return true;
      default:
        return false;
    }
  }

  private async hint(question: AbortSignal): Promise<void> {
    this.hinting.abort();
    this.hinting = new AbortController();
    const wanted = AbortSignal.any([question, this.hinting.signal]);
    if (this.frontEnd.tellsWhileAsking) this.frontEnd.tell(LOOKING);
    const hint = await this.dialogue.hint!(wanted);
    if (wanted.aborted) return;
    if (!hint.ok) return this.complain(hint.reason);
    this.frontEnd.tell({ tone: 'plain', ...hint.value });
    await this.journal.noteHelp();
  }

  private async undo(asker: Seat, isWholeTurn: boolean): Promise<void> {
    const undone = this.match.undo(
      (seat, view) => this.dialogue.isUndoPoint?.(seat, view, isWholeTurn) ?? seat === asker,
    );
    if (!undone.ok) return this.complain(undone.reason);
    this.say('Taken back.');
    await this.journal.noteHelp();
  }

  private react(reaction: Exclude<Reaction, { kind: 'move' }>, seat: Seat): void {
    const revised =
      reaction.kind === 'revise' ? this.match.revise(seat, reaction.moves) : undefined;
    if (revised?.ok === false) this.complain(revised.reason);
    else this.frontEnd.tell(reaction.notice);
  }

  private say(text: string): void {
    this.frontEnd.tell({ tone: 'plain', text });
  }

  private complain(text: string): void {
    this.frontEnd.tell({ tone: 'problem', text });
  }
}
