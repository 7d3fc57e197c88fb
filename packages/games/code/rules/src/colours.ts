/** The colours that a legend may name. All are light enough for black lettering. */
export const COLOURS = {
  red: '#ff6b6b',
  green: '#69db7c',
  blue: '#4dabf7',
  yellow: '#ffe066',
  orange: '#ffa94d',
  purple: '#da77f2',
  white: '#e9ecef',
  teal: '#38d9c9',
  grey: '#adb5bd',
} as const;
