import {
  BREAKER,
  CodeGame,
  type Clue,
  type Code,
  type CodeMove,
  type Puzzle,
} from '@paddock/code-games';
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

/** Nothing here withdraws a question. */
const QUESTION = { signal: new AbortController().signal };

/** Any breaker role, asked for its guess after rows that it may not have played itself. */
export class AskedRole {
  private readonly game: CodeGame;
  private readonly agent: Agent;

  constructor(
    private readonly role: Role,
    puzzle: Puzzle,
    { seed = 'solver', thinkMs }: { seed?: string | undefined; thinkMs?: number | undefined },
  ) {
    if (role.interactive) throw new SetupError(`The role ${role.id} is a person, not a strategy.`);
    this.game = new CodeGame(puzzle.space, puzzle.feedback, puzzle.hard, Infinity);
    const seating = { game: this.game, seat: BREAKER, random: seededRandom(seed), thinkMs };
    const objection = role.objection?.(seating);
    if (objection !== undefined) throw new SetupError(objection);
    this.agent = role.create(seating);
  }

  async guess(rows: readonly Clue[]): Promise<Code> {
    const { game, agent } = this;
    const moves = rows.flatMap(({ guess, reply }): CodeMove[] => [
      { kind: 'guess', code: guess },
      { kind: 'reply', reply },
    ]);
    const state = [{ kind: 'keep' } as const, ...moves].reduce(
      (before, move) => orThrow(game.apply(before, move), InputError),
      game.start,
    );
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
