import {
  deriveSeed,
  effortOf,
  unpredictableSeed,
  type Effort,
  type GameChoice,
  type Match,
  type Paddock,
  type Question,
  type Seat,
} from '@paddock/engine';
import { Cast } from './cast.ts';
import { dailySeed } from './daily.ts';
import { dialogueFor, type Preferences } from './families.ts';
import type { FrontEnd, Prompt } from './front-end.ts';
import { Journal, type Keeping } from './journal.ts';
import { Round } from './round.ts';
import { Standing } from './standing.ts';

/** What to play, for as many rounds as people want. */
export interface Plan extends GameChoice, Preferences, Effort, Keeping {
  readonly roles: readonly string[];
  /** Everyone moves one seat along after each round. */
  readonly alternate: boolean;
  readonly seed?: string | undefined;
  /** The moves with which the first round begins. */
  readonly opening?: readonly string[];
}

const AGAIN: Prompt = { text: 'Play again? (yes or no)' };

/** One sitting: rounds of one game until the people leave. Every front end drives the same one. */
export class Session {
  /** The people have left the game, but not the app. */
  isAdjourned: boolean = false;
  private readonly leaving = new AbortController();
  private readonly standing = new Standing();
  private round: Round | undefined;
  private partingWords: string | null = null;

  constructor(private readonly frontEnd: FrontEnd) {}

  /** @returns the farewell */
  async play(paddock: Paddock, plan: Plan): Promise<string> {
    // A role that cannot take the other seat should be refused now, not after the first round.
    if (plan.alternate) await checkPlan(paddock, plan);
    let number = 0;
    do await this.playRound(paddock, plan, number++);
    while (await this.wantsAnother());
    return this.partingWords === null ? 'Goodbye!' : `Goodbye! ${this.partingWords}`;
  }

  /** What an app's `human` role calls when it is asked to move. */
  async askForMove(seat: Seat, question: Question): Promise<unknown> {
    return this.round?.askForMove(seat, question);
  }

  quit(): void {
    this.leaving.abort();
  }

  /** Stops with no farewell, so the secret is still one when the game is taken up again. */
  adjourn(): void {
    this.isAdjourned = true;
    this.quit();
  }

  private async playRound(paddock: Paddock, plan: Plan, number: number): Promise<void> {
    const { frontEnd, standing } = this;
    const seed = seedOf(plan, number);
    const match = await createMatch(paddock, plan, number, seed);
    const cast = new Cast(match, plan.roles, playersIn(plan, number));
    const dialogue = await dialogueFor(match, cast, plan);
    const journal = new Journal(match, plan, number, seed);
    const score = (): string | undefined =>
      plan.alternate ? standing.describe(cast, dialogue) : undefined;
    const show = async (news: readonly string[]): Promise<void> =>
      frontEnd.show({
        match,
        cast,
        dialogue,
        news,
        standing: score(),
        circumstances: journal.circumstances,
      });

    this.round = new Round(match, dialogue, frontEnd, (...asked) => this.listen(...asked), journal);
    match.observe(() => journal.write());
    match.observe(() => show(dialogue.news()));
    const outcome = await match.run(this.leaving.signal);

    const words = dialogue.partingWords?.();
    if (words !== undefined) this.partingWords = words;
    // The farewell gives the secret away.
    if (words && !this.isAdjourned) await journal.noteSpoiler();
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

/** Rejects if the plan cannot be played, so that a form can say why and stay open. */
export async function checkPlan(paddock: Paddock, plan: Plan): Promise<void> {
  await createMatch(paddock, plan, 0);
  if (plan.alternate) await createMatch(paddock, plan, 1);
}

function seedOf({ seed, daily }: Plan, round: number): string {
  if (daily !== undefined) return round === 0 ? dailySeed(daily) : unpredictableSeed();
  if (seed === undefined) return unpredictableSeed();
  return round === 0 ? seed : deriveSeed(seed, 'round', round);
}

function createMatch(paddock: Paddock, plan: Plan, round: number, seed?: string): Promise<Match> {
  const { game, options = {}, opening = [] } = plan;
  return paddock.createMatch({
    game,
    options,
    seed,
    ...effortOf(plan),
    roles: playersIn(plan, round).map((player) => plan.roles[player]!),
    moves: round === 0 ? opening : [],
  });
}
