import {
  deriveSeed,
  effortOf,
  type Effort,
  type GameChoice,
  type GameRecord,
  type Match,
  type Paddock,
  type Question,
  type Seat,
} from '@paddock/engine';
import { Cast } from './cast.ts';
import { dialogueFor, type Preferences } from './families.ts';
import type { FrontEnd, Prompt } from './front-end.ts';
import { Round } from './round.ts';
import { Standing } from './standing.ts';

/** What to play, for as many rounds as people want. */
export interface Plan extends GameChoice, Preferences, Effort {
  readonly roles: readonly string[];
  /** Everyone moves one seat along after each round. */
  readonly alternate: boolean;
  readonly seed?: string | undefined;
  /** The moves with which the first round begins. */
  readonly opening?: readonly string[];
  /** Called with the current round's record whenever it changes. */
  readonly save?: ((record: GameRecord) => Promise<void>) | undefined;
}

const AGAIN: Prompt = { text: 'Play again? (yes or no)' };

/** One sitting: rounds of one game until the people leave. Every front end drives the same one. */
export class Session {
  private readonly leaving = new AbortController();
  private readonly standing = new Standing();
  private match: Match | undefined;
  private round: Round | undefined;
  private partingWords: string | null = null;

  constructor(private readonly frontEnd: FrontEnd) {}

  /** @returns the farewell */
  async play(paddock: Paddock, plan: Plan): Promise<string> {
    // A role that cannot take the other seat should be refused now, not after the first round.
    if (plan.alternate) await createMatch(paddock, plan, 1);
    let number = 0;
    do await this.playRound(await createMatch(paddock, plan, number), plan, number++);
    while (await this.wantsAnother());
    return this.partingWords === null ? 'Goodbye!' : `Goodbye! ${this.partingWords}`;
  }

  /** What an app's `human` role calls when it is asked to move. */
  async askForMove(seat: Seat, question: Question): Promise<unknown> {
    return this.round?.askForMove(seat, question);
  }

  /** The latest game, once it has begun. */
  record(): GameRecord | undefined {
    return this.match?.record();
  }

  quit(): void {
    this.leaving.abort();
  }

  private async playRound(match: Match, plan: Plan, number: number): Promise<void> {
    const { frontEnd, standing } = this;
    const cast = new Cast(match, plan.roles, playersIn(plan, number));
    const dialogue = dialogueFor(match, cast, plan);
    const score = (): string | undefined =>
      plan.alternate ? standing.describe(cast, dialogue) : undefined;
    const show = async (news: readonly string[]): Promise<void> =>
      frontEnd.show({ match, cast, dialogue, news, standing: score() });

    this.match = match;
    this.round = new Round(match, dialogue, frontEnd, (...asked) => this.listen(...asked));
    match.observe(() => plan.save?.(match.record()));
    match.observe(() => show(dialogue.news()));
    const outcome = await match.run(this.leaving.signal);

    const words = dialogue.partingWords?.();
    if (words !== undefined) this.partingWords = words;
    if (!outcome) return;
    standing.add(outcome, cast, dialogue);
    frontEnd.tell(dialogue.conclude(outcome));
    if (plan.alternate) await show([`${score()}.`]);
  }

  private async wantsAnother(): Promise<boolean> {
    const { signal } = this.leaving;
    while (!signal.aborted) {
      const answer = (await this.listen(AGAIN, signal)) ?? 'no';
      if (/^y(es)?$/i.test(answer)) return true;
      if (/^no?$/i.test(answer)) return false;
    }
    return false;
  }

  /** Every prompt comes through here, so `quit` and the end of input work at all of them. */
  private async listen(prompt: Prompt, signal: AbortSignal): Promise<string | undefined> {
    const text = (await this.frontEnd.ask(prompt, signal))?.trim();
    if (signal.aborted) return undefined;
    if (text !== undefined && !/^\/?quit$/i.test(text)) return text;
    this.quit();
    return undefined;
  }
}

function playersIn({ roles, alternate }: Plan, round: number): number[] {
  return roles.map((_, seat) => (seat + (alternate ? round : 0)) % roles.length);
}

function createMatch(paddock: Paddock, plan: Plan, round: number): Promise<Match> {
  const { game, options = {}, seed, opening = [] } = plan;
  return paddock.createMatch({
    game,
    options,
    ...effortOf(plan),
    roles: playersIn(plan, round).map((player) => plan.roles[player]!),
    moves: round === 0 ? opening : [],
    seed: round === 0 || seed === undefined ? seed : deriveSeed(seed, 'round', round),
  });
}
