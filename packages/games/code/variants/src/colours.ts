import type { Piece } from '@paddock/code-rules';
import type { Alphabet } from '@paddock/engine';

const PEGS: readonly Piece[] = [
  { symbol: 'R', name: 'red', colour: '#ff6b6b', shape: '♥' },
  { symbol: 'G', name: 'green', colour: '#69db7c', shape: '♣' },
  { symbol: 'B', name: 'blue', colour: '#4dabf7', shape: '■' },
  { symbol: 'Y', name: 'yellow', colour: '#ffe066', shape: '★' },
  { symbol: 'O', name: 'orange', colour: '#ffa94d', shape: '▲' },
  { symbol: 'P', name: 'purple', colour: '#da77f2', shape: '◆' },
  { symbol: 'W', name: 'white', colour: '#e9ecef', shape: '♠' },
  { symbol: 'T', name: 'teal', colour: '#38d9c9', shape: '▼' },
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
