import { digits, oneLine } from '@paddock/engine';
import { table } from '@paddock/node-host';
import type { Rating } from './rating.ts';
import type { Standings } from './standings.ts';

/** JSON has no infinity, so an unbounded rating comes out as `null`. */
export function toJson({ games, rows }: Standings): object {
  return {
    games,
    players: rows.map(({ role, wins, draws, losses, forfeits, totalScore }) => ({
      role,
      wins,
      draws,
      losses,
      forfeits,
      meanScore: games === 0 ? 0 : totalScore / games,
    })),
    ratings: rows.slice(1).map(({ role, headToHead }) => ({ role, ...headToHead.rating() })),
  };
}

export function describeStandings({ games, rows }: Standings, scoreName: string): string[] {
  const heading = [
    'Player',
    'Wins',
    'Draws',
    'Losses',
    'Forfeits',
    scoreName,
    'Elo',
    '95% interval',
  ];
  const cells = rows.map((row, entrant) => [
    oneLine(row.role),
    ...[row.wins, row.draws, row.losses, row.forfeits].map(digits),
    (row.totalScore / games).toFixed(2),
    ...(entrant === 0 ? ['0'] : describeRating(row.headToHead.rating())),
  ]);
  const forfeits = rows.flatMap(({ role, firstForfeit }) =>
    firstForfeit === undefined ? [] : oneLine(`First forfeit by ${role}: ${firstForfeit}`),
  );
  return [
    ...table([heading, ...cells], [1, 2, 3, 4, 5, 6]),
    ...(forfeits.length > 0 ? ['', ...forfeits] : []),
  ];
}

function describeRating({ difference, low, high }: Rating): string[] {
  return [signed(difference), `${signed(low)} to ${signed(high)}`];
}

function signed(elo: number): string {
  const size = Math.round(Math.abs(elo));
  if (size === 0) return '0';
  return `${elo < 0 ? '-' : '+'}${size === Infinity ? 'inf' : size}`;
}
