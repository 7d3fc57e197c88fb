import { graphemes, ok, quote, refuse, type Result } from '@paddock/engine';
import { MAX_SYMBOLS } from './code.ts';

/** How the boards draw a symbol that stands for a colour. */
export interface Look {
  readonly name: string;
  /** As `#rrggbb`, and light enough for black lettering. */
  readonly colour: string;
  /** One character, so that nothing is told by colour alone. */
  readonly shape: string;
}

/** What an alphabet of the family `code` is a list of. A symbol is one character. */
export type Piece = string | (Look & { readonly symbol: string });

/** The punctuation separates fields in records and history files. */
const FORBIDDEN = /[\s\p{Cc}\p{Cs},;"]|^[\p{Cf}\p{M}]/u;

const SAMPLE = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Far more than 64 graphemes need. Segmenting a huge text would take quadratic time. */
const LONGEST_TEXT = 2000;

/** Keyboards differ in whether they send the selector that asks for an emoji's coloured form. */
export function canonical(text: string): string {
  return text.normalize('NFC').replace(/[\ufe0e\ufe0f]/g, '');
}

export function parseSymbols(text: string): Result<readonly string[]> {
  if (text.length > LONGEST_TEXT) return refuse(`A game has at most ${MAX_SYMBOLS} symbols.`);
  // A code with / could be read as a command, and one with = as a row. A plugin's rules can prevent
  // that, and a player's list of symbols cannot.
  const [sign] = /[=/]/.exec(text) ?? [];
  if (sign) return refuse(`${quote(sign)} cannot be a symbol, except in a plugin's alphabet.`);
  const symbols = checkSymbols(graphemes(text.normalize('NFC')));
  const caveat = countCaveat(text);
  return symbols.ok || !caveat ? symbols : refuse(`${symbols.reason} ${caveat}`);
}

/** A warning for someone who typed a number, such as `--symbols 10`, and may have meant a count. */
export function countCaveat(text: string): string | undefined {
  if (!/^[1-9]\d?$/.test(text)) return undefined;
  const wanted = Number(text);
  const meaning =
    text.length === 1 ? `the one symbol ${text}` : `the two symbols ${text[0]} and ${text[1]}`;
  const example = wanted > 1 && wanted <= SAMPLE.length ? `, as in ${SAMPLE.slice(0, wanted)}` : '';
  return `${quote(text)} means ${meaning}, and is not a count: write out each symbol${example}.`;
}

export function checkSymbols(symbols: readonly string[]): Result<readonly string[]> {
  if (symbols.length < 2 || symbols.length > MAX_SYMBOLS) {
    return refuse(`A game needs 2 to ${MAX_SYMBOLS} symbols, not ${symbols.length}.`);
  }
  if (symbols.some((symbol) => typeof symbol !== 'string'))
    return refuse('Each symbol must be text.');
  const forbidden = symbols.find((symbol) => FORBIDDEN.test(symbol));
  if (forbidden !== undefined) {
    return refuse(
      `${quote(forbidden)} cannot be a symbol: spaces, unseen characters and , ; " are ruled out.`,
    );
  }
  const spellings = symbols.map(canonical);
  const twice = symbols.find((_, index) => spellings.indexOf(spellings[index]!) !== index);
  if (twice !== undefined) return refuse(`The symbol ${quote(twice)} is given twice.`);
  const fused = findFusedPair(symbols);
  if (fused !== undefined) {
    return refuse(`Each symbol must be one character that stays apart, unlike ${quote(fused)}.`);
  }
  return ok(symbols);
}

/** Finds two symbols that merge when written side by side, as the two halves of a flag emoji do. */
function findFusedPair(symbols: readonly string[]): string | undefined {
  if (symbols.every((symbol) => symbol.length === 1 && isAscii(symbol))) return undefined;
  const segmenter = new Intl.Segmenter();
  for (const first of symbols) {
    for (const second of symbols) {
      const pair = first + second;
      if (segmenter.segment(pair).containing(0)?.segment !== first) return pair;
    }
  }
  return undefined;
}

function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}
