import { marksInUse } from '@paddock/code-presenter';
import { showReply, type CodeGame, type Feedback } from '@paddock/code-rules';
import stringWidth from 'fast-string-width';
import { widestFace, type Cell } from './pegs.tsx';

/** How a row of the board is drawn. */
export interface Layout {
  readonly places: number;
  readonly cell: Cell;
  readonly markCell: Cell;
  readonly wordsWidth: number;
  readonly feedback: Feedback;
  /** A long code leaves no room beside it, so its reply goes on a line below. */
  readonly isStacked: boolean;
  /** With several boards, each has a column: of its marks, and if there is room of the guess too. */
  readonly columns?: {
    readonly width: number;
    readonly guessWidth: number;
    readonly repeatsGuess: boolean;
    /** The boards in each line of a row. */
    readonly lines: readonly (readonly number[])[];
  };
  /** Inside the border. */
  readonly width: number;
}

/** For the pointer and the row's number. */
export const LABEL_WIDTH = 6;
export const COLUMN_GAP = 2;
/** For a note such as "probe" or "corrected". */
const NOTE_WIDTH = 10;

/** The roomiest layout that fits in `columns`. */
export function chooseLayout(game: CodeGame, columns: number): Layout {
  const layouts = game.boards > 1 ? layoutsForSeveral(game) : layoutsForOne(game);
  return layouts.find(({ width }) => width <= columns) ?? { ...layouts.at(-1)!, width: columns };
}

function layoutsForOne({ space, feedback }: CodeGame): Layout[] {
  const symbol = widestFace(space);
  const words = widestWords(feedback);
  const span = (width: number, gap: number): number => space.length * (width + gap) - gap;
  const cells = [
    { width: symbol + 2, gap: 1 },
    { width: symbol + 2, gap: 0 },
    { width: symbol, gap: 0 },
  ];
  const make = (isStacked: boolean, cell: Cell, wordsWidth: number): Layout => {
    const markCell = { width: widestMark(feedback), gap: cell.gap };
    const pegs = span(cell.width, cell.gap);
    const marks = feedback.marks(feedback.win).length > 0 ? span(markCell.width, markCell.gap) : 0;
    const reply = marks + COLUMN_GAP + wordsWidth + NOTE_WIDTH;
    const width = LABEL_WIDTH + (isStacked ? Math.max(pegs, reply) : pegs + COLUMN_GAP + reply);
    return {
      places: space.length,
      cell,
      markCell,
      wordsWidth,
      feedback,
      isStacked,
      width,
    };
  };
  // Where each place has its mark, the words only repeat those, and are the first thing to go.
  const wordings = feedback.marksPlaces ? [words, 0] : [words];
  return [false, true].flatMap((isStacked) =>
    cells.flatMap((cell) => wordings.map((width) => make(isStacked, cell, width))),
  );
}

function layoutsForSeveral({ space, feedback, boards }: CodeGame): Layout[] {
  const { marksPlaces } = feedback;
  const cell = { width: widestFace(space), gap: 0 };
  const guessWidth = space.length * cell.width;
  const markCell = { width: widestMark(feedback), gap: 0 };
  const said = feedback.marks(feedback.win).length * markCell.width || widestWords(feedback);
  const all = [...Array(boards).keys()];
  const shapes = [
    [marksPlaces, 1],
    [false, 1],
    [false, 2],
    [false, 3],
  ] as const;
  return shapes.map(([repeatsGuess, lineCount]) => {
    const abreast = Math.ceil(boards / lineCount);
    const lines = all
      .filter((board) => board % abreast === 0)
      .map((first) => all.slice(first, first + abreast));
    const width = (repeatsGuess ? guessWidth + 1 + said : Math.max(guessWidth, said)) + COLUMN_GAP;
    return {
      places: space.length,
      cell,
      markCell,
      wordsWidth: 0,
      feedback,
      isStacked: false,
      columns: { width, guessWidth, repeatsGuess, lines },
      width:
        LABEL_WIDTH + (repeatsGuess ? 0 : guessWidth + COLUMN_GAP) + abreast * width + NOTE_WIDTH,
    };
  });
}

function widestWords(feedback: Feedback): number {
  return Math.max(...feedback.replies.map((reply) => showReply(feedback, reply).words.length));
}

function widestMark(feedback: Feedback): number {
  return Math.max(...marksInUse(feedback).map(({ glyph }) => stringWidth(glyph)));
}
