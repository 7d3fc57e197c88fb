import { expansion, type Amendment } from '@paddock/carcassonne-rules';
import type { Expansion } from '@paddock/engine';
import { INNS_TILES } from './inns-tiles.ts';

export const inns: Expansion<Amendment> = expansion({
  id: 'inns',
  name: 'Inns and Cathedrals',
  description: 'A big follower, and inns and cathedrals that pay more or nothing',
  help: [
    'A road with an inn pays 2 a tile when completed, and 0 if it never is.',
    'A castle with a cathedral pays 3 a tile or pennant, and 0 if unfinished.',
  ],
  tiles: INNS_TILES,
  marks: [
    { id: 'inn', glyph: 'I', feature: 'road' },
    { id: 'cathedral', glyph: 'C', feature: 'castle' },
  ],
  figures: [
    {
      id: 'big',
      name: 'big follower',
      glyph: '!',
      help: 'A big follower counts as two.',
      count: 1,
      strength: 2,
      on: ['road', 'castle', 'abbey', 'field'],
    },
  ],
  worth({ marks = [], complete, size, pennants }, points) {
    if (marks.includes('inn')) return complete ? 2 * size : 0;
    if (marks.includes('cathedral')) return complete ? 3 * (size + pennants) : 0;
    return points;
  },
});
