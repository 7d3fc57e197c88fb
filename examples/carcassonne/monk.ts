import { INNER, type Player, type Tile, type Turn } from 'paddock/carcassonne';

/** A small outside player. It builds close to the start, and keeps its followers for `INNER`s. */
export class Monk implements Player {
  points = 0;

  async takeTurn(turn: Turn): Promise<void> {
    const places = turn.potentialLocationsForTile();
    await turn.placeTile(places.toSorted((a, b) => distance(a) - distance(b))[0]!);

    const spot = turn.potentialLocationsForFollowers().find(([, position]) => position === INNER);
    if (spot) await turn.placeFollower(...spot);
  }

  onPointsScored(points: number): void {
    this.points += points;
  }
}

function distance({ x, y }: Tile): number {
  return Math.hypot(x, y);
}
