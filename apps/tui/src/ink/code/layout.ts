import type { CodeGame } from '@paddock/code-games';
import { widestFace, type Cell } from './pegs.tsx';

/** How a row of the board is drawn. */
export interface Layout {
  readonly places: number;
  readonly cell: Cell;
  readonly markGap: number;
  readonly wordsWidth: number;
  readonly marksPlaces: boolean;
  /** A long code leaves no room beside it, so its reply goes on a line below. */
  readonly isStacked: boolean;
  /** Inside the border. */
  readonly width: number;
}

/** For the pointer and the row's number. */
export const LABEL_WIDTH = 6;
export const COLUMN_GAP = 2;
/** For a note such as "probe" or "corrected". */
const NOTE_WIDTH = 11;

/** The roomiest layout that fits in `columns`. */
export function chooseLayout({ space, feedback }: CodeGame, columns: number): Layout {
  const symbol = widestFace(space);
  const words = Math.max(...feedback.replies.map((reply) => feedback.describe(reply).length));
  const span = (width: number, gap: number): number => space.length * (width + gap) - gap;
  const cells = [
    { width: symbol + 2, gap: 1 },
    { width: symbol + 2, gap: 0 },
    { width: symbol, gap: 0 },
  ];
  const layouts = [false, true].flatMap((isStacked) =>
    cells.map((cell) => {
      const markGap = cell.gap;
      const pegs = span(cell.width, cell.gap);
      const reply =
        (feedback.marks(feedback.win).length > 0 ? span(1, markGap) : 0) +
        COLUMN_GAP +
        words +
        NOTE_WIDTH;
      const width = LABEL_WIDTH + (isStacked ? Math.max(pegs, reply) : pegs + COLUMN_GAP + reply);
      return {
        places: space.length,
        cell,
        markGap,
        wordsWidth: words,
        marksPlaces: feedback.marksPlaces,
        isStacked,
        width,
      };
    }),
  );
  return layouts.find(({ width }) => width <= columns) ?? { ...layouts.at(-1)!, width: columns };
}
