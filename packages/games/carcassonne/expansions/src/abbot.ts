import { expansion, type Amendment, type TileShape } from '@paddock/carcassonne-rules';
import type { Expansion } from '@paddock/engine';

/** One copy of each has a garden, if that tile is in the game. */
const WITH_GARDEN = new Set('4 8 9 14 15 16 21 22 R10 I3 I15 T8 T11'.split(' '));

export const abbot: Expansion<Amendment> = expansion({
  id: 'abbot',
  name: 'The Abbot',
  description: 'Gardens, and an abbot that can be scored early',
  help: ['A garden scores as an abbey does, and takes only an abbot.'],
  alterTiles: (tiles) => tiles.flatMap(plantGarden),
  figures: [
    {
      id: 'abbot',
      name: 'abbot',
      glyph: "'",
      help: 'An abbot takes an abbey or garden; instead of placing, recall and score it.',
      count: 1,
      strength: 1,
      on: ['abbey', 'garden'],
      recallable: true,
    },
  ],
});

function plantGarden(shape: TileShape): TileShape[] {
  if (!WITH_GARDEN.has(shape.index)) return [shape];
  const planted = { ...shape, index: `${shape.index}g`, count: 1, garden: true };
  return shape.count > 1 ? [{ ...shape, count: shape.count - 1 }, planted] : [planted];
}
