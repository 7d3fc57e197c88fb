/**
 * Turkish and related languages pair ı with I and i with İ. These letters identify such an
 * alphabet.
 */
export function isTurkic(text: string): boolean {
  return /[ıİ]|i\u0307/.test(text);
}

/** The small form of one letter. */
export function small(letter: string, turkic: boolean): string {
  if (letter === 'İ' || letter === 'i\u0307') return 'i';
  return turkic && letter === 'I' ? 'ı' : letter.toLowerCase().normalize('NFC');
}

/** The capital form of one letter. One whose capital is longer, as SS is for ß, stays small. */
export function capital(letter: string, turkic: boolean): string {
  const lower = small(letter, turkic);
  if (turkic && lower === 'i') return 'İ';
  const upper = lower.toUpperCase().normalize('NFC');
  return upper.length === lower.length ? upper : lower;
}

/** The capital form without its accents. */
export function bare(letter: string): string {
  return capital(letter.normalize('NFD').replace(/\p{M}/gu, ''), false);
}

/** The letters of a word, each with its accents; nothing if it has anything else in it. */
export function lettersOf(word: string): string[] | undefined {
  return /^\p{L}[\p{L}\p{M}]*$/u.test(word) ? word.match(/\p{L}\p{M}*/gu)! : undefined;
}
