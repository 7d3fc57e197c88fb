import type { FullGraph, Index, Position, Spot, Tile, Turn } from '../interfaces/index.ts';
import type { CarcassonneGame } from '../rules/game.ts';
import { NO_FOLLOWER, type CarcassonneMove } from '../rules/move.ts';
import type { CarcassonneView } from '../rules/view.ts';
import { isSameSquare } from '../tiles/geometry.ts';
import { PlacedTile } from '../tiles/placed-tile.ts';
import { Deferred } from './deferred.ts';

type Step = 'tile' | 'laying' | 'follower' | 'placed' | 'over';

const WHEN: Readonly<Record<Step, string>> = {
  tile: 'before the tile was placed',
  laying: 'while placeTile was still to be awaited',
  follower: 'after the tile was placed',
  placed: 'after the follower was placed',
  over: 'after the turn was over',
};

/**
 * Adapts one call of `takeTurn`, in which the player makes the calls, to the two moves that the
 * engine asks for. It only checks the order of the calls; the rules decide whether the moves are
 * legal.
 */
export class GrantedTurn {
  /**
   * The object handed to the player. It exposes the `Turn` methods, and nothing else of this class.
   */
  readonly turn: Turn;
  readonly tileMove = new Deferred<CarcassonneMove>();
  private readonly laid = new Deferred<void>();
  private step: Step = 'tile';
  private isLaid = false;
  private spot: Spot | undefined;

  constructor(
    game: CarcassonneGame,
    private view: CarcassonneView,
    private readonly onFoul: (foul: Error) => void,
  ) {
    const index = view.drawn!;
    this.turn = {
      index,
      graph: (): FullGraph => game.graph(this.view),
      potentialLocationsForTile: () => this.tileLocations(index),
      placeTile: (tile) => promised(() => this.placeTile(tile, index)),
      potentialLocationsForFollowers: () => this.followerLocations(),
      placeFollower: (tile, position) => promised(() => this.placeFollower(tile, position)),
    };
  }

  /** Whether a view asks for the tile that this turn has still to lay. */
  isFor({ tiles }: CarcassonneView): boolean {
    return !this.isLaid && tiles.length === this.view.tiles.length;
  }

  /** The tile is on the board, so the player may go on. */
  resume(view: CarcassonneView): void {
    this.view = view;
    this.isLaid = true;
    if (this.step === 'laying') this.step = 'follower';
    this.laid.resolve();
  }

  /** `takeTurn` has returned. @returns the turn's second move */
  end(): CarcassonneMove {
    if (this.step === 'tile') this.foul('takeTurn returned without placing the tile.');
    this.step = 'over';
    return this.spot ? { kind: 'follower', spot: this.spot } : NO_FOLLOWER;
  }

  /** The game will ask no more of this turn, so the player must not be left waiting. */
  withdraw(): void {
    this.step = 'over';
    this.laid.reject(new Error('The turn was withdrawn.'));
  }

  private tileLocations(index: Index): Tile[] {
    this.expect('tile', 'potentialLocationsForTile');
    return this.view.places.map((place) => new PlacedTile({ index, ...place }));
  }

  private placeTile(tile: Tile, drawn: Index): Promise<void> {
    this.expect('tile', 'placeTile');
    if (tile.index() !== drawn)
      this.foul(`placeTile was given another tile than the ${drawn} drawn.`);
    this.step = 'laying';
    this.tileMove.resolve({ kind: 'place', x: tile.x, y: tile.y, rotation: tile.rotation });
    return this.laid.promise;
  }

  private followerLocations(): (readonly [Tile, Position])[] {
    this.expect('follower', 'potentialLocationsForFollowers');
    const { claims, tiles } = this.view;
    return claims
      .flatMap((claim) => claim.spots)
      .map((spot) => [
        new PlacedTile(tiles.find((tile) => isSameSquare(tile, spot))!),
        spot.position,
      ]);
  }

  private placeFollower({ x, y }: Tile, position: Position): void {
    this.expect('follower', 'placeFollower');
    this.step = 'placed';
    this.spot = { x, y, position };
  }

  private expect(step: Step, call: keyof Turn): void {
    if (this.step !== step) this.foul(`${call} was called ${WHEN[this.step]}.`);
  }

  private foul(reason: string): never {
    const foul = new Error(reason);
    this.onFoul(foul);
    throw foul;
  }
}

/** Wraps a call in a promise that causes no unhandled rejection if the player ignores it. */
function promised(call: () => Promise<void> | void): Promise<void> {
  const outcome = (async () => call())();
  outcome.catch(() => {});
  return outcome;
}
