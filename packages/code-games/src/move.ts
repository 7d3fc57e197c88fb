import { ok, refuse, type Result } from '@paddock/engine';
import type { Code } from './code.ts';
import type { Puzzle } from './feedback.ts';

export type CodeMove =
  | { readonly kind: 'secret' | 'guess' | 'reveal'; readonly code: Code }
  /** The maker keeps the secret in their head, and will reply to each guess. */
  | { readonly kind: 'keep' }
  | { readonly kind: 'reply'; readonly reply: string };

export function parseMove({ space, feedback }: Puzzle, text: string): Result<CodeMove> {
  const [, kind, rest = ''] = /^(\w+)(?: (.*))?$/s.exec(text.trim()) ?? [];
  if (kind === 'keep' && rest === '') return ok({ kind });
  if (kind === 'secret' || kind === 'guess' || kind === 'reveal') {
    const code = space.parse(rest);
    return code.ok ? ok({ kind, code: code.value }) : code;
  }
  if (kind === 'reply') {
    const reply = feedback.parse(rest);
    return reply.ok ? ok({ kind, reply: reply.value }) : reply;
  }
  return refuse('A move is "secret CODE", "keep", "guess CODE", "reply REPLY" or "reveal CODE".');
}

export function formatMove({ space }: Puzzle, move: CodeMove): string {
  if (move.kind === 'keep') return move.kind;
  return `${move.kind} ${move.kind === 'reply' ? move.reply : space.format(move.code)}`;
}
