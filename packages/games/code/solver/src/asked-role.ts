import {
  BREAKER,
  CodeGame,
  joinReplies,
  type Code,
  type CodeMove,
  type GuessingRules,
} from '@paddock/code-rules';
import {
  InputError,
  messageOf,
  oneLine,
  orThrow,
  seededRandom,
  SetupError,
  type Agent,
  type Role,
} from '@paddock/engine';
import type { Knowledge } from './weighted/candidates.ts';

/** A signal that never aborts, as the solver never cancels a request for a move. */
const QUESTION = { signal: new AbortController().signal };

/** Any breaker role, asked for its guess after rows that it may not have played itself. */
export class AskedRole {
  private readonly game: CodeGame;
  private readonly agent: Agent;

  constructor(
    private readonly role: Role,
    { space, feedback, hard, keepHints = false }: GuessingRules,
    boards: number,
    { seed = 'solver', thinkMs }: { seed?: string | undefined; thinkMs?: number | undefined },
  ) {
    if (role.interactive) throw new SetupError(`The role ${role.id} is a person, not a strategy.`);
    this.game = new CodeGame(space, feedback, hard, Infinity, { keepHints, boards });
    const seating = { game: this.game, seat: BREAKER, random: seededRandom(seed), thinkMs };
    const objection = role.objection?.(seating);
    if (objection !== undefined) throw new SetupError(objection);
    this.agent = role.create(seating);
  }

  async guess(knowledge: Knowledge): Promise<Code> {
    const { game, agent } = this;
    const longest = knowledge.reduce((a, b) => (b.length > a.length ? b : a));
    const moves = longest.flatMap(({ guess }, row): CodeMove[] => [
      { kind: 'guess', code: guess },
      { kind: 'reply', reply: joinReplies(knowledge.map((clues) => clues[row]?.reply)) },
    ]);
    const state = [{ kind: 'keep' } as const, ...moves].reduce((before, move) => {
      const after = game.apply(before, move);
      if (after.ok) return after.value;
      throw new InputError(
        `The role ${this.role.id} takes only rows that this game allows. ${after.reason}`,
      );
    }, game.start);
    const view = game.view(state, BREAKER);
    try {
      await agent.observe?.(view);
      const move = (await agent.move(view, QUESTION)) as CodeMove | undefined;
      if (move?.kind !== 'guess') throw new Error('Its move is not a guess.');
      orThrow(game.apply(state, move), Error);
      return move.code;
    } catch (thrown) {
      throw new InputError(explainFailure(this.role.id, messageOf(thrown)));
    }
  }

  async close(): Promise<void> {
    await this.agent.close?.();
  }
}

export function explainFailure(strategy: string, reason: string): string {
  return oneLine(`The strategy ${strategy} failed (${reason.replace(/\.$/, '')}).`);
}
