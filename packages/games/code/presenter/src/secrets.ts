import type { Preferences } from '@paddock/client';
import { boardsOf, judgeClues, type Code, type CodeGame, type CodeView } from '@paddock/code-rules';
import { count, ok, refuse, series, type Result } from '@paddock/engine';
import type { CodeScene } from './scene.ts';

/** A secret for each board, as a person may hold them. */
export function readSecrets(
  { space, boards }: CodeGame,
  texts: readonly string[],
  reading: Pick<Preferences, 'ignoreCase'>,
): Result<Code[]> {
  if (texts.length !== boards)
    return refuse(`This game has ${count(boards, 'secret')}, not ${texts.length}.`);
  const secrets: Code[] = [];
  for (const text of texts) {
    const typed = space.parse(text, reading);
    const code = typed.ok ? space.held.check(typed.value) : typed;
    if (!code.ok) return code;
    secrets.push(code.value);
  }
  return ok(secrets);
}

/**
 * The secrets as text, if they are known. For a program that never chose any, codes that fit are
 * given.
 */
export function secretOf(game: CodeGame, view: CodeView, isMadeByPerson: boolean): string | null {
  const secrets = boardsOf(view).map(({ secret }, board) => {
    if (secret || !view.kept || isMadeByPerson) return secret?.join('');
    const verdict = judgeClues(game, game.knowledge(view)[board]!);
    return verdict.kind === 'fits' ? game.space.format(verdict.code) : undefined;
  });
  return secrets.every((secret) => secret !== undefined) ? series(secrets) : null;
}

/** The view without the secrets that a maker has entered, while the breaker may be looking on. */
export function openView({ view, isPrivate }: CodeScene): CodeView {
  return isPrivate ? withoutSecrets(view) : view;
}

/** Hides the secrets, except those of boards that have been solved. */
export function withoutSecrets(view: CodeView): CodeView {
  const boards = view.boards?.map((board) => (board.solved ? board : { ...board, secret: null }));
  return { ...view, secret: null, boards };
}
