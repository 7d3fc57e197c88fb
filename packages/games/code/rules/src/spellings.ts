import { graphemes, ok, quote, refuse, type Result } from '@paddock/engine';
import type { Code } from './code.ts';
import { capital, isTurkic, small } from './letter-case.ts';
import { canonical } from './symbols.ts';

/** Forms of a letter that changing its case does not give, by its capital. */
const FURTHER_FORMS: Readonly<Record<string, readonly string[]>> = {
  Σ: ['σ', 'ς'],
  ß: ['ẞ'],
  ΐ: ['Ϊ\u0301'],
  ΰ: ['Ϋ\u0301'],
  İ: ['i\u0307'],
};

const ASCII = 128;

/** The ways in which an alphabet's symbols may be typed. */
export class Spellings {
  /** By their first UTF-16 unit, and longest first, since one emoji may begin with another. */
  private readonly forms = new Map<string, { text: string; symbol: number }[]>();

  /** By character code: the symbol of a plain character that begins no longer form. */
  private readonly plain = Array<number | undefined>(ASCII).fill(undefined);

  /** @param ignoreCase has no effect where the alphabet tells the cases apart */
  constructor(symbols: readonly string[], ignoreCase: boolean) {
    const texts = symbols.map(canonical);
    const turkic = isTurkic(texts.join(' '));
    for (const [symbol, text] of texts.entries()) this.add(text, symbol);
    const tellsCasesApart = new Set(texts.map((text) => small(text, turkic))).size < texts.length;
    if (!ignoreCase || tellsCasesApart) return;
    for (const [symbol, text] of texts.entries()) {
      const upper = capital(text, turkic);
      for (const form of [small(text, turkic), upper, ...(FURTHER_FORMS[upper] ?? [])])
        this.add(form, symbol);
    }
  }

  /** The symbols of a text, however many there are. */
  read(text: string): Result<Code> {
    const typed = /^[!-~]*$/.test(text) ? text : canonical(text.replace(/\s/g, ''));
    const code: number[] = [];
    for (let at = 0; at < typed.length;) {
      const symbol = this.plain[typed.charCodeAt(at)];
      if (symbol !== undefined) {
        code.push(symbol);
        at++;
        continue;
      }
      const found = this.forms.get(typed[at]!)?.find((form) => typed.startsWith(form.text, at));
      if (!found) {
        const stray = graphemes(typed.slice(at, at + 32))[0]!;
        return refuse(`${quote(stray)} is not one of the symbols.`);
      }
      code.push(found.symbol);
      at += found.text.length;
    }
    return ok(code);
  }

  /** The place in the alphabet of one typed character, or -1. */
  find(character: string): number {
    const typed = canonical(character);
    return this.forms.get(typed.charAt(0))?.find((form) => form.text === typed)?.symbol ?? -1;
  }

  /** The first symbol to claim a form keeps it. */
  private add(text: string, symbol: number): void {
    if (this.find(text) >= 0) return;
    const forms = [...(this.forms.get(text.charAt(0)) ?? []), { text, symbol }];
    if (text.charCodeAt(0) < ASCII)
      this.plain[text.charCodeAt(0)] = forms.length === 1 && text.length === 1 ? symbol : undefined;
    this.forms.set(
      text.charAt(0),
      forms.toSorted((one, other) => other.text.length - one.text.length),
    );
  }
}
