import { COLOURS, type Piece } from '@paddock/code-rules';
import type { Alphabet } from '@paddock/engine';

const PEGS: readonly Piece[] = [
  { symbol: 'R', name: 'red', colour: COLOURS.red, shape: '♥' },
  { symbol: 'G', name: 'green', colour: COLOURS.green, shape: '♣' },
  { symbol: 'B', name: 'blue', colour: COLOURS.blue, shape: '■' },
  { symbol: 'Y', name: 'yellow', colour: COLOURS.yellow, shape: '★' },
  { symbol: 'O', name: 'orange', colour: COLOURS.orange, shape: '▲' },
  { symbol: 'P', name: 'purple', colour: COLOURS.purple, shape: '◆' },
  { symbol: 'W', name: 'white', colour: COLOURS.white, shape: '♠' },
  { symbol: 'T', name: 'teal', colour: COLOURS.teal, shape: '▼' },
];

export const colours: readonly Alphabet<Piece>[] = [
  {
    id: 'colours',
    family: 'code',
    description: 'Red, green, blue, yellow, orange and purple',
    pieces: PEGS.slice(0, 6),
  },
  {
    id: 'more-colours',
    family: 'code',
    description: 'Those six colours, white and teal',
    pieces: PEGS,
  },
];
