import { expansion, type Amendment, type GoodKind } from '@paddock/carcassonne-rules';
import type { Expansion } from '@paddock/engine';
import { TRADERS_TILES } from './traders-tiles.ts';

const MAJORITY_POINTS = 10;

export const traders: Expansion<Amendment> = expansion({
  id: 'traders',
  name: 'Traders and Builders',
  description: 'Goods to collect, a builder for extra turns, and a pig',
  help: [
    'Whoever completes a castle takes its wine, grain and cloth.',
    `At the end, having the most of a kind pays ${MAJORITY_POINTS}, ties included.`,
  ],
  tiles: TRADERS_TILES,
  // The glyphs are not initials, as W and G already stand for the white and green players.
  goods: [good('wine', 'Y'), good('grain', '"'), good('cloth', 'Z')],
  figures: [
    {
      id: 'builder',
      name: 'builder',
      glyph: '^',
      help: 'A builder joins your road or castle; extend that, and you play once more.',
      count: 1,
      strength: 0,
      on: ['road', 'castle'],
      earnsTurn: true,
    },
    {
      id: 'pig',
      name: 'pig',
      glyph: '&',
      help: 'A pig joins your farmer; if you score that field, it pays 1 more a castle.',
      count: 1,
      strength: 0,
      on: ['field'],
      bonus: ({ size }) => size,
    },
  ],
});

function good(id: string, glyph: string): GoodKind {
  return {
    id,
    glyph,
    feature: 'castle',
    bonus: (own, rivals) => (own > 0 && own >= rivals ? MAJORITY_POINTS : 0),
  };
}
