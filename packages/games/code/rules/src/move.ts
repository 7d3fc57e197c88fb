import { ok, refuse, type Result } from '@paddock/engine';
import { parseReply } from './boards.ts';
import type { Clue, Code } from './code.ts';
import { splitRow } from './split-row.ts';
import type { Terms } from './terms.ts';

export type CodeMove =
  /** With several boards, `secret` and `reveal` come once for each board whose secret is unknown. */
  | { readonly kind: 'secret' | 'guess' | 'reveal'; readonly code: Code }
  /** The maker keeps the secret in their head, and will reply to each guess. */
  | { readonly kind: 'keep' }
  | { readonly kind: 'reply'; readonly reply: string }
  /** What a puzzle starts with, written `clues 682=1,0 614=0,1`. */
  | { readonly kind: 'clues'; readonly clues: readonly Clue[] };

export function parseMove(terms: Terms, text: string): Result<CodeMove> {
  const [, kind, rest = ''] = /^(\w+)(?: (.*))?$/s.exec(text.trim()) ?? [];
  if (kind === 'keep' && rest === '') return ok({ kind });
  if (kind === 'secret' || kind === 'guess' || kind === 'reveal') {
    const code = terms.space.parse(rest);
    return code.ok ? ok({ kind, code: code.value }) : code;
  }
  if (kind === 'reply') {
    const reply = parseReply(terms.feedback, terms.boards, rest);
    return reply.ok ? ok({ kind, reply: reply.value }) : reply;
  }
  if (kind === 'clues' && terms.isPuzzle) return parseClues(terms, rest);
  return refuse('A move is "secret CODE", "keep", "guess CODE", "reply REPLY" or "reveal CODE".');
}

export function formatMove({ space }: Terms, move: CodeMove): string {
  if (move.kind === 'keep') return move.kind;
  if (move.kind === 'clues') {
    const rows = move.clues.map(({ guess, reply }) => `${space.format(guess)}=${reply}`);
    return [move.kind, ...rows].join(' ');
  }
  return `${move.kind} ${move.kind === 'reply' ? move.reply : space.format(move.code)}`;
}

function parseClues({ space, feedback }: Terms, text: string): Result<CodeMove> {
  const rows: { guess: string; reply: string }[] = [];
  for (const word of text.split(' ')) {
    const [row, last] = [splitRow(space, word), rows.at(-1)];
    if (row) rows.push(row);
    // A variant's reply may have spaces in it.
    else if (last) last.reply += ` ${word}`;
    else return refuse('Clues are written "clues GUESS=REPLY GUESS=REPLY".');
  }
  const clues: Clue[] = [];
  for (const row of rows) {
    const [guess, reply] = [space.parse(row.guess), feedback.parse(row.reply)];
    if (!guess.ok) return guess;
    if (!reply.ok) return reply;
    clues.push({ guess: guess.value, reply: reply.value });
  }
  return ok({ kind: 'clues', clues });
}
