import {
  carcassonne,
  formatSquare,
  type CarcassonneGame,
  type CarcassonneView,
} from '@paddock/carcassonne-rules';
import { createPaddock } from '@paddock/engine';
import { expect, test } from 'vitest';
import { BoardAnalysis } from './board-analysis.ts';

const paddock = createPaddock({ plugins: [carcassonne] });

/** Every moment of a random game, and how it ended. */
async function play(game: string, seed: string) {
  const options = { farmers: true };
  const match = await paddock.createMatch({ game, options, roles: ['random', 'random'], seed });
  const views: CarcassonneView[] = [];
  match.observe(() => void views.push(match.view(null) as CarcassonneView));
  const { scores } = (await match.run())!;
  const analysis = (view: CarcassonneView) =>
    new BoardAnalysis(match.setup.game as CarcassonneGame, view);
  return { views, scores, analysis, lastMove: match.record().moves.at(-1) };
}

test('no tile is ever laid on a square that was called dead', async () => {
  const { views, analysis } = await play('carcassonne', 'dead');
  const dead = views.flatMap((view) => analysis(view).deadSquares().map(formatSquare));
  const laid = new Set(views.at(-1)!.tiles.map(formatSquare));
  expect(dead.length).toBeGreaterThan(0);
  expect(dead.filter((square) => laid.has(square))).toEqual([]);
});

test.each(['carcassonne', 'carcassonne-score-first'])(
  'with the last tile of %s laid, the score if it ended now is the final score',
  async (game) => {
    const { views, scores, analysis, lastMove } = await play(game, 'end');
    expect(lastMove).toBe('follower none');
    expect(views.at(-2)!.players.map(({ score }) => score)).not.toEqual(scores);
    expect(analysis(views.at(-2)!).scoresIfEnded()).toEqual(scores);
    expect(analysis(views.at(-1)!).scoresIfEnded()).toEqual(scores);
  },
);
