// The messages of docs/building/outside-players.md. Fields may be added to them; any other change needs a new version.
import {
  CUT_SHORT,
  ok,
  quote,
  refuse,
  type Game,
  type Outcome,
  type Result,
  type Seating,
  type Setup,
} from '@paddock/engine';

const PROTOCOL = 1;

/** Enough for every code of four digits. */
const MOST_MOVES = 10_000;

export function startMessage(
  { preset, rules, options, pieces, game }: Setup,
  { seat, random, thinkMs }: Seating,
  timeoutMs: number | undefined,
): object {
  return {
    type: 'start',
    protocol: PROTOCOL,
    game: preset.id,
    family: rules.family,
    options,
    pieces,
    seats: game.seats,
    seat,
    seed: random.below(2 ** 32),
    thinkMs: thinkMs ?? null,
    timeoutMs: timeoutMs ?? null,
  };
}

export function turnMessage(game: Game, view: unknown): object {
  const moves: string[] = [];
  const listing = game.legalMoves(view)[Symbol.iterator]();
  let next = listing.next();
  for (; !next.done && moves.length < MOST_MOVES; next = listing.next())
    moves.push(game.format(next.value));
  return { type: 'turn', view, moves, truncated: !next.done || next.value === CUT_SHORT };
}

export function endMessage({ ranks, scores, forfeits }: Outcome): object {
  return { type: 'end', ranks, scores, forfeits };
}

export function readReady(line: string): Result<void> {
  if (fieldOf(line, 'protocol') === PROTOCOL) return ok(undefined);
  return refuse(`expected {"protocol": ${PROTOCOL}}, not ${quote(line)}`);
}

export function readMove(line: string): Result<string> {
  const move = fieldOf(line, 'move');
  return typeof move === 'string' ? ok(move) : refuse(`expected {"move": "…"}, not ${quote(line)}`);
}

function fieldOf(line: string, key: string): unknown {
  try {
    return (JSON.parse(line) as Record<string, unknown> | null)?.[key];
  } catch {
    return undefined;
  }
}
