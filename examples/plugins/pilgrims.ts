import type { Plugin } from 'paddock';
import { BASE_TILES, type TileShape } from 'paddock/carcassonne';

/** An abbey beside a road that runs straight past it. */
const wayside: TileShape = {
  index: 'wayside',
  count: 6,
  edges: 'FRFR',
  castles: [],
  pennant: false,
  roads: ['EW'],
  abbey: true,
  fields: [
    { halves: ['WNW', 'NNW', 'NNE', 'ENE'], castles: [] },
    { halves: ['ESE', 'SSE', 'SSW', 'WSW'], castles: [] },
  ],
};

const description = 'The base tiles and six wayside abbeys';

export default {
  name: 'pilgrims',
  apiVersion: 1,
  alphabets: [
    { id: 'pilgrims', family: 'carcassonne', description, pieces: [...BASE_TILES, wayside] },
  ],
  presets: [{ id: 'pilgrims', description, rules: 'carcassonne', alphabet: 'pilgrims' }],
} satisfies Plugin;
