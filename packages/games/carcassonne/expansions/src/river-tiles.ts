import { fieldShape as field, tileShape as tile, type TileShape } from '@paddock/carcassonne-rules';

/** The spring, the lake, and the ten tiles between them. */
// prettier-ignore
export const RIVER_TILES: readonly TileShape[] = [
  tile('R1', 1, 'FWFF', { river: 'E' },
    field('NNW NNE ENE ESE SSE SSW WSW WNW')),
  tile('R2', 1, 'FFFW', { river: 'W' },
    field('NNW NNE ENE ESE SSE SSW WSW WNW')),
  tile('R3', 1, 'CWCW', { castles: ['N', 'S'], river: 'EW' },
    field('ENE WNW', 0), field('ESE WSW', 1)),
  tile('R4', 1, 'CWRW', { castles: ['N'], roads: ['S'], river: 'EW' },
    field('ENE', 0), field('WNW', 0), field('ESE SSE'), field('SSW WSW')),
  tile('R5', 1, 'FWRW', { roads: ['S'], abbey: true, river: 'EW' },
    field('NNW NNE ENE WNW'), field('ESE SSE'), field('SSW WSW')),
  tile('R6', 1, 'WRWR', { roads: ['EW'], river: 'NS' },
    field('NNW WNW'), field('NNE ENE'), field('ESE SSE'), field('SSW WSW')),
  tile('R7', 2, 'FWFW', { river: 'EW' },
    field('NNW NNE ENE WNW'), field('ESE SSE SSW WSW')),
  tile('R8', 1, 'CWWC', { castles: ['NW'], river: 'ES' },
    field('ENE SSW', 0), field('ESE SSE')),
  tile('R9', 1, 'RRWW', { roads: ['NE'], river: 'SW' },
    field('NNW ESE SSE WNW'), field('NNE ENE'), field('SSW WSW')),
  tile('R10', 2, 'FFWW', { river: 'SW' },
    field('NNW NNE ENE ESE SSE WNW'), field('SSW WSW')),
];
