import {
  formatSpot,
  isSameSpot,
  tilesLeft,
  type CarcassonneGame,
  type CarcassonneView,
  type Spot,
} from '@paddock/carcassonne';
import { describeEvent } from '@paddock/carcassonne-ui';
import { Participants } from '@paddock/client';
import { count } from '@paddock/engine';
import { useMemo, type ReactElement } from 'react';
import { TilePicture } from './tile-art.tsx';

interface Props {
  readonly game: CarcassonneGame;
  readonly view: CarcassonneView;
  readonly participants: Participants;
  readonly pointer: Spot | undefined;
  readonly onPoint: (spot: Spot | undefined) => void;
}

/** What is worth looking up: the tiles to come, any region, and what has happened. */
export function TilesAndHistory({
  game,
  view,
  participants,
  pointer,
  onPoint,
}: Props): ReactElement {
  const { tileSet, shapes } = game.terms;
  const regions = useMemo(() => game.graph(view).regions(), [game, view]);
  const pointed = regions.findIndex(
    ({ spots }) => pointer && spots.some((spot) => isSameSpot(spot, pointer)),
  );
  const edgesOf = (index: string): string => shapes.find((shape) => shape.index === index)!.edges;
  return (
    <div className="tiles-and-history">
      <h2>{count(tilesLeft(view), 'tile')} left</h2>
      <ul className="bag">
        {view.bag.map((pile) => (
          <li key={pile.index}>
            <TilePicture
              face={tileSet.face(pile.index, 0)}
              label={`Tile ${pile.index}, edges ${edgesOf(pile.index)}`}
            />
            ×{pile.count}
          </li>
        ))}
      </ul>
      <select
        aria-label="Look at a region"
        value={pointed}
        onChange={({ target }) => onPoint(regions[Number(target.value)]?.spots[0])}
      >
        <option value={-1}>Look at a region…</option>
        {regions.map(({ feature, spots, worth }, place) => (
          <option key={formatSpot(spots[0]!)} value={place}>
            {feature} at {formatSpot(spots[0]!)}, worth {worth}
          </option>
        ))}
      </select>
      <h2>So far</h2>
      <ol className="log">
        {[...view.events.entries()].toReversed().map(([place, event]) => (
          <li key={place}>{describeEvent(event, participants)}</li>
        ))}
      </ol>
    </div>
  );
}
