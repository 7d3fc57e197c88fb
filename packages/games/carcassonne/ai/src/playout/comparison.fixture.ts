// Plays the same game on the playout board and by the rules, for the tests that compare them.
import {
  BASE_TILES,
  createRules,
  startGraph,
  type CarcassonneGame,
  type CarcassonneMove,
  type TileShape,
  type TurnOrder,
} from '@paddock/carcassonne-rules';
import { orThrow, seededRandom, type Expansion, type Options } from '@paddock/engine';
import type { Board } from './board.ts';
import { NONE } from './codes.ts';
import { FastRandom } from './fast-random.ts';
import { Translation } from './translation.ts';

export async function gameOf(
  order: TurnOrder,
  options: Options = {},
  tiles: readonly TileShape[] = BASE_TILES,
  expansions: readonly Expansion[] = [],
): Promise<CarcassonneGame> {
  const rules = createRules({ id: 'tested', order, startGraph });
  return orThrow(
    await rules.setUp(tiles, { players: 2, ...options }, expansions),
    Error,
  ) as CarcassonneGame;
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, at) => from + at);
}

export function placesOn(board: Board): number[] {
  return range(0, board.land.siteCount * 4)
    .filter((choice) => (board.turnsAt(choice >> 2) >> (choice & 3)) & 1)
    .map((choice) => board.land.siteSquares[choice >> 2]! * 4 + (choice & 3));
}

export function claimsOn(board: Board): number[] {
  const pieces = range(board.claimsStart, board.claimsEnd).filter((at) => board.mayClaim(at));
  return [...pieces, ...board.figures.choices.subarray(0, board.figures.list(board.tile)), NONE];
}

/** Plays one game on a board and by the rules together, and notes what each says before every move. */
export function playOnBoth(
  game: CarcassonneGame,
  seed: string,
  ejectAt: number = Infinity,
): { board: unknown[]; rules: unknown[] } {
  const random = seededRandom(seed);
  const rng = new FastRandom(random);
  const translation = new Translation(game.terms);
  const texts = (moves: Iterable<CarcassonneMove>): string[] =>
    [...moves].map((move) => game.format(move)).toSorted();
  const spare = translation.boardOf(game.view(game.start));
  const said = { board: [] as unknown[], rules: [] as unknown[] };
  const note = (byBoard: unknown, byRules: unknown): void => {
    said.board.push(byBoard);
    said.rules.push(byRules);
  };
  let board = translation.boardOf(game.view(game.start));
  let state = game.start;

  for (let number = 0; state.phase !== 'over'; number++) {
    if (number === ejectAt) state = game.eject(state, 1);
    if (state.phase === 'over') return said;
    const view = game.view(state);
    // A search starts from a view and plays on a copy, in any phase.
    if (number === ejectAt || random.below(20) === 0) {
      spare.copy(translation.boardOf(view));
      board = spare;
    }
    const { seat, extraTurn, scores, supplies } = board.players;
    note(
      {
        seat,
        extraTurn,
        scores: [...scores],
        supplies: [...supplies],
        goods: [...board.goods.held],
      },
      {
        seat: view.seat,
        extraTurn: view.extraTurn,
        scores: game.scores(state),
        supplies: view.players.map((each) => each.supply),
        goods: view.players.flatMap(({ goods = {} }) => Object.values(goods)),
      },
    );

    let move: CarcassonneMove;
    if (state.phase === 'draw') {
      board.draw(board.bag.anySlot(rng));
      move = translation.drawMove(board);
    } else if (state.phase === 'tile') {
      const moves = placesOn(board).map((place) => translation.placeMove(board, place));
      note(texts(moves), texts(game.legalMoves(view)));
      const place = random.pick(placesOn(board));
      move = translation.placeMove(board, place);
      board.lay(place);
    } else {
      const moves = claimsOn(board).map((piece) => translation.followerMove(board, piece));
      note(texts(moves), texts(game.legalMoves(view)));
      for (const { spots, worth } of [...view.claims, ...view.figureClaims]) {
        note(
          board.regions.worth(board.regions.heads[translation.pieceOf(board, spots[0]!)]!),
          worth,
        );
      }
      // Skip half the time, so that followers are still being placed late in the game.
      const piece = random.below(2) === 0 ? NONE : random.pick(claimsOn(board));
      move = translation.followerMove(board, piece);
      board.follow(piece);
    }
    state = orThrow(game.apply(state, move), Error);
    if (move.kind === 'draw') note(placesOn(board).length > 0, state.phase === 'tile');
  }
  board.scoreUnfinished();
  note([board.bag.size, ...board.players.scores], [0, ...game.scores(state)]);
  return said;
}
