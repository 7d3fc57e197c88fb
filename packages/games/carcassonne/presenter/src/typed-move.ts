import {
  formatSquare,
  isSameSquare,
  NO_FOLLOWER,
  type CarcassonneGame,
  type CarcassonneMove,
  type CarcassonneView,
} from '@paddock/carcassonne-rules';
import { ok, refuse, series, type Result } from '@paddock/engine';
import { figureMoves, sitesOf } from './options.ts';

const ON_A_SQUARE = /^(-?\d{1,9})[\s,]+(-?\d{1,9})(?:[\s,]+(\S+))?$/;
const A_FIGURE = /^(?:(-?\d{1,9})[\s,]+(-?\d{1,9})[\s,]+)?(\S+)(?:\s+(\S+))?$/;

/** A move as a person types it: a record's notation, with whatever is obvious left out. */
export function readMove(
  game: CarcassonneGame,
  view: CarcassonneView,
  text: string,
): Result<CarcassonneMove> {
  const typed = text.toUpperCase().replace(/^(PLACE|FOLLOWER)\s+/, '');
  if (typed.startsWith('/')) return refuse('That is no command here; /help lists them.');
  return view.phase === 'tile' ? readPlace(game, view, typed) : readFollower(game, view, typed);
}

function readPlace(
  game: CarcassonneGame,
  view: CarcassonneView,
  typed: string,
): Result<CarcassonneMove> {
  const [, x, y, rotation] = ON_A_SQUARE.exec(typed) ?? [];
  if (y === undefined) return refuse('That is not a square.');
  if (rotation !== undefined) return game.parse(`place ${x},${y} ${rotation}`);
  const square = { x: Number(x), y: Number(y) };
  const site = sitesOf(game.terms.tileSet, view).find((each) => isSameSquare(each, square));
  if (!site) return refuse(`The tile does not fit at ${formatSquare(square)}.`);
  if (site.rotations.length === 1) return game.parse(`place ${x},${y} ${site.rotations[0]}`);
  return refuse(`At ${formatSquare(site)} it can be turned ${series(site.rotations, 'or')}.`);
}

function readFollower(
  game: CarcassonneGame,
  view: CarcassonneView,
  typed: string,
): Result<CarcassonneMove> {
  if (/^(NONE|NO|0)$/.test(typed)) return ok(NO_FOLLOWER);
  if (/^\d+$/.test(typed)) {
    const move = figureMoves(view)[Number(typed) - 1];
    return move ? ok(move) : refuse('No choice has that number.');
  }
  if (typed.startsWith('RECALL')) return readRecall(view, typed.slice('RECALL'.length).trim());
  const [, x, y, piece, figure] = A_FIGURE.exec(typed) ?? [];
  const square = x === undefined ? formatSquare(view.tiles.at(-1)!) : `${x},${y}`;
  const move = game.parse(`follower ${square} ${piece} ${figure?.toLowerCase() ?? ''}`);
  return move.ok ? move : refuse('That is not a place for a follower.');
}

function readRecall({ recalls }: CarcassonneView, square: string): Result<CarcassonneMove> {
  const [, x, y] = ON_A_SQUARE.exec(square) ?? [];
  if (y !== undefined) return ok({ kind: 'recall', x: Number(x), y: Number(y) });
  const [only, other] = recalls;
  if (!only) return refuse('There is no figure to recall.');
  return other || square !== ''
    ? refuse(`Name its square, as in "recall ${formatSquare(only)}".`)
    : ok({ kind: 'recall', x: only.x, y: only.y });
}
