import { count, ok, refuse, type Result } from '@paddock/engine';
import type { Clue } from './code.ts';
import type { Feedback } from './feedback.ts';

export const BOARD_SEPARATOR = ';';

/** Each board's part of a reply to several boards. That of a board solved earlier is empty. */
export function splitReply(text: string): string[] {
  return text.split(BOARD_SEPARATOR).map((part) => part.trim());
}

/** The reply to several boards. One that was solved earlier has none. */
export function joinReplies(replies: readonly (string | null | undefined)[]): string {
  return replies.join(BOARD_SEPARATOR);
}

/**
 * Like `splitReply`, but a game of one board is not split, as its reply may contain a semicolon.
 */
export function repliesByBoard(boards: number, reply: string): string[] {
  return boards === 1 ? [reply] : splitReply(reply);
}

/** What is known of each board's secret, from rows whose replies are joined. */
export function cluesByBoard(boards: number, rows: readonly Clue[]): Clue[][] {
  const known = Array.from({ length: boards }, (): Clue[] => []);
  for (const { guess, reply: joined } of rows) {
    for (const [board, reply] of repliesByBoard(boards, joined).entries()) {
      if (reply !== '') known[board]?.push({ guess, reply });
    }
  }
  return known;
}

/** Reads a whole reply as people type it. Solved boards at the end may be left out. */
export function parseReply(feedback: Feedback, boards: number, text: string): Result<string> {
  if (boards === 1) return feedback.parse(text);
  const parts = splitReply(text);
  if (parts.length > boards || parts.every((part) => part === '')) {
    return refuse(`Give a reply for each of the ${count(boards, 'board')}, with ; between them.`);
  }
  const replies = Array<string>(boards).fill('');
  for (const [board, part] of parts.entries()) {
    const reply = part === '' ? ok(part) : feedback.parse(part);
    if (!reply.ok) return refuse(onBoard(boards, board, reply.reason));
    replies[board] = reply.value;
  }
  return ok(joinReplies(replies));
}

/** A sentence about one board, which is named if there are several. */
export function onBoard(boards: number, board: number, sentence: string): string {
  return boards === 1 ? sentence : `Board ${board + 1}: ${sentence}`;
}
