import { graphemes, oneLine } from '@paddock/engine';
import { COLOURS } from './colours.ts';

/** A symbol in its right place, in a wrong place, or not in the secret; or a key of a variant's legend. */
export type Mark = 'exact' | 'near' | 'miss' | (string & {});

/** How a variant's own marks are shown, by name. An entry replaces the built-in mark of that name. */
export type Legend = Readonly<
  Record<
    string,
    {
      /** One character, so that nothing is told by colour alone. */
      readonly glyph: string;
      /** A few words, for the key to the marks and for screen readers. */
      readonly label: string;
      /** Red, green, blue, yellow, orange, purple, teal, grey or, by default, white. In lower case. */
      readonly colour?: string;
    }
  >
>;

/** All that the apps need to show one mark. */
export interface MarkLook {
  readonly mark: Mark;
  readonly glyph: string;
  /** Replaces the glyph on a terminal that has only ASCII. */
  readonly ascii: string;
  readonly label: string;
  /** As `#rrggbb`. */
  readonly colour: string;
  /** Only for a built-in mark. */
  readonly builtIn?: {
    /** Its signs in a shared result. */
    readonly shared: Pick<MarkLook, 'glyph' | 'ascii'>;
    /** What it says of the symbol that bears it. */
    readonly meaning: string;
  };
}

/** Drawn for a mark that has no glyph. No legend may use it. */
export const UNKNOWN_GLYPH = '?';

const BUILT_IN: readonly MarkLook[] = [
  {
    mark: 'exact',
    glyph: '●',
    ascii: '*',
    label: 'hit',
    colour: COLOURS.green,
    builtIn: { shared: { glyph: '🟩', ascii: '#' }, meaning: 'in its place' },
  },
  {
    mark: 'near',
    glyph: '○',
    ascii: 'o',
    label: 'near',
    colour: COLOURS.yellow,
    builtIn: { shared: { glyph: '🟨', ascii: 'o' }, meaning: 'elsewhere' },
  },
  {
    mark: 'miss',
    glyph: '·',
    ascii: '.',
    label: 'miss',
    colour: COLOURS.grey,
    builtIn: { shared: { glyph: '⬜', ascii: '.' }, meaning: 'not in it' },
  },
];

const ARROWS: Readonly<Record<string, string>> = { '^': '↑▲', v: '↓▼', '<': '←◀', '>': '→▶' };
const SPARE_SIGNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The marks that a game may give: those of its legend, and then the built-in ones. */
export class MarkSet {
  readonly looks: readonly MarkLook[];

  /** @param legend one that `refuseLegend` has passed */
  constructor(legend: Legend = {}) {
    const entries = Object.entries(legend);
    // A built-in mark whose glyph the legend has taken could not be told from the new one.
    const kept = BUILT_IN.filter((look) =>
      entries.every(([mark, { glyph }]) => mark !== look.mark && glyph !== look.glyph),
    );
    const taken = new Set(entries.map(([, { glyph }]) => glyph));
    const claimAscii = (mark: Mark, glyph: string, ...likenesses: string[]): string => {
      if (isAscii(glyph)) return glyph;
      const initials = mark.toUpperCase().match(/[A-Z]/g) ?? [];
      const wanted = [...likenesses, ...initials, ...SPARE_SIGNS.split('')];
      const sign = wanted.find((each) => !taken.has(each)) ?? UNKNOWN_GLYPH;
      taken.add(sign);
      return sign;
    };
    const builtIn = kept.map((look) => ({
      ...look,
      ascii: claimAscii(look.mark, look.glyph, look.ascii),
    }));
    const own = entries.map(([mark, { glyph, label, colour = 'white' }]) => ({
      mark,
      glyph,
      ascii: claimAscii(mark, glyph, ...arrowsLike(glyph)),
      label,
      colour: COLOURS[colour as keyof typeof COLOURS],
    }));
    this.looks = [...own, ...builtIn];
  }

  has(mark: Mark): boolean {
    return this.looks.some((look) => look.mark === mark);
  }

  /** A mark that is in no legend stands for itself, and never borrows the sign of another. */
  lookOf(mark: Mark): MarkLook {
    const known = this.looks.find((look) => look.mark === mark);
    if (known) return known;
    const firstFree = (...signs: string[]): string =>
      signs.find((sign) => this.looks.every((look) => !signsOf(look).includes(sign))) ??
      UNKNOWN_GLYPH;
    return {
      mark,
      glyph: firstFree(...[mark].filter(isGlyph)),
      ascii: firstFree(...[mark].filter(isAscii), ...arrowsLike(mark)),
      label: oneLine(mark),
      colour: COLOURS.white,
    };
  }

  /** Reads a row of glyphs, ASCII signs or labels, such as `↑↓` or `go higher, go lower`. */
  read(text: string): Mark[] | undefined {
    const spellings = this.looks
      .flatMap((look) => [...signsOf(look), look.label].map((each) => [each, look.mark] as const))
      .toSorted(([a], [b]) => b.length - a.length);
    const marks: Mark[] = [];
    for (let rest = text; rest !== '';) {
      const found = spellings.find(([spelling]) => rest.startsWith(spelling));
      if (found) marks.push(found[1]);
      else if (!/^[\s,]/.test(rest)) return undefined;
      rest = rest.slice(found?.[0].length ?? 1);
    }
    return marks.length > 0 ? marks : undefined;
  }
}

export const USUAL_MARKS: MarkSet = new MarkSet();

export function markSetOf({ markSet }: { readonly markSet?: MarkSet }): MarkSet {
  return markSet ?? USUAL_MARKS;
}

/** Whether this is one character that can be seen, and that a terminal shows rather than obeys. */
export function isGlyph(text: string): boolean {
  const isVisible = /^[\p{L}\p{N}\p{P}\p{S}]/u.test(text) && !/^\p{DI}/u.test(text);
  return isVisible && text.length <= 16 && graphemes(text).length === 1;
}

/** A reply's words. Marks of a variant's own are spelt out after them, unless the words do that already. */
export function withLabels(set: MarkSet, words: string, marks: readonly Mark[]): string {
  const looks = marks.map((mark) => set.lookOf(mark));
  if (looks.every(({ builtIn }) => builtIn)) return words;
  const labels = looks.map(({ label }) => label).join(', ');
  return bare(words) === bare(labels) ? words : `${words} (${labels})`;
}

function bare(text: string): string {
  return text.toLowerCase().replace(/[\s,]/g, '');
}

function signsOf({ glyph, ascii }: MarkLook): string[] {
  return [glyph, ascii];
}

function arrowsLike(glyph: string): string[] {
  return Object.keys(ARROWS).filter((sign) => ARROWS[sign]!.split('').includes(glyph));
}

function isAscii(text: string): boolean {
  return /^[!-~]$/.test(text);
}
