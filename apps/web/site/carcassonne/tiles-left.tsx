import { formatSpot, type Region } from '@paddock/carcassonne';
import type { CarcassonneScene } from '@paddock/carcassonne-ui';
import type { ReactElement } from 'react';
import { TilePicture } from './tile-art.tsx';

export function TilesLeft({ scene }: { readonly scene: CarcassonneScene }): ReactElement {
  const { tileSet, shapes } = scene.game.terms;
  const edgesOf = (index: string): string => shapes.find((shape) => shape.index === index)!.edges;
  return (
    <ul className="bag">
      {scene.view.bag.map((pile) => (
        <li key={pile.index}>
          <TilePicture
            face={tileSet.face(pile.index, 0)}
            label={`Tile ${pile.index}, edges ${edgesOf(pile.index)}`}
          />
          ×{pile.count}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  readonly regions: readonly Region[];
  readonly chosen: number | undefined;
  readonly onChoose: (place: number | undefined) => void;
}

/** For those who cannot point at the board. */
export function RegionPicker({ regions, chosen = -1, onChoose }: Props): ReactElement {
  return (
    <select
      aria-label="Look at a region"
      value={chosen}
      onChange={({ target }) => onChoose(target.value === '-1' ? undefined : Number(target.value))}
    >
      <option value={-1}>Look at a region…</option>
      {regions.map(({ feature, spots, worth }, place) => (
        <option key={formatSpot(spots[0]!)} value={place}>
          {feature} at {formatSpot(spots[0]!)}, worth {worth}
        </option>
      ))}
    </select>
  );
}
