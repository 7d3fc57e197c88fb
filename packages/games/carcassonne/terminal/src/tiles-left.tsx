import {
  drawFace,
  TILE_HEIGHT,
  TILE_WIDTH,
  tilesLeft,
  type CarcassonneView,
  type TileSet,
} from '@paddock/carcassonne-rules';
import { count } from '@paddock/engine';
import { Pager, useFrameSize } from '@paddock/terminal-kit';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import { Strip } from './strip.tsx';

interface Props {
  readonly tileSet: TileSet;
  readonly view: CarcassonneView;
  readonly onBack: () => void;
}

const GAP = 2;

/** Each kind of tile that is still to be drawn, with how many there are. */
export function TilesLeft({ tileSet, view, onBack }: Props): ReactElement {
  const across = Math.max(1, Math.floor(useFrameSize().columns / (TILE_WIDTH + GAP)));
  const shelves = Array.from({ length: Math.ceil(view.bag.length / across) }, (_, shelf) =>
    view.bag.slice(shelf * across, (shelf + 1) * across),
  );
  const lines = shelves.flatMap((piles) => {
    const pictures = piles.map(({ index }) => drawFace(tileSet.face(index, 0)));
    const rows = Array.from({ length: TILE_HEIGHT }, (_, row) => (
      <Text key={row} wrap="truncate">
        {pictures.map((picture, column) => (
          <Text key={column}>
            {column > 0 && ' '.repeat(GAP)}
            <Strip cells={picture[row]!} shade="light" />
          </Text>
        ))}
      </Text>
    ));
    const counts = piles.map((pile) => `  × ${pile.count}`.padEnd(TILE_WIDTH + GAP));
    return [
      null,
      ...rows,
      <Text key="counts" bold wrap="truncate">
        {counts.join('').trimEnd()}
      </Text>,
    ];
  });
  return (
    <Pager
      title={`${count(tilesLeft(view), 'tile')} left`}
      lines={lines}
      onPress={(press) => /^(escape|enter|t)$/i.test(press) && onBack()}
    />
  );
}
