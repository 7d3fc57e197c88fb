import { readYesOrNo, type PlayState, type PlayStore } from '@paddock/client';
import { printable } from '@paddock/engine';
import { print } from '@paddock/node-host';
import { wantsAscii } from '@paddock/terminal-kit/ascii';
import { GOODBYE, runGame, type GameStart, type OpenGame } from '../game-runner.ts';
import type { TerminalServices } from '../services.ts';
import { LineReader } from './line-reader.ts';

/**
 * Ordinary prompts and lines, with no colour and nothing redrawn.
 * @returns the farewell
 */
export async function playInLines(services: TerminalServices, start: GameStart): Promise<string> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.on('SIGINT', interrupt);
  const reader = new LineReader(interrupt);
  const isAscii = wantsAscii(services.settings.get());
  try {
    return await runGame(services, { ...start, transcript: reader.say }, async (game) => {
      print(...(game.invitations?.(isAscii) ?? []));
      const farewell = await converse(game, reader, interruption.signal, isAscii);
      print(...(game.parting?.() ?? []));
      return farewell;
    });
  } finally {
    reader.close();
  }
}

async function converse(
  { play, remote }: OpenGame,
  reader: LineReader,
  interrupted: AbortSignal,
  isAscii: boolean,
): Promise<string> {
  const isAsked = ({ isHinting, farewell }: PlayState): boolean =>
    farewell !== undefined ||
    remote?.question !== undefined ||
    (play.isReady && !isHinting && !remote?.isAwaitingRivals);
  let summedUp: number | undefined;
  for (;;) {
    const asked = play.until(isAsked, interrupted);
    // A pipe's lines are a script, whose last ones must not overtake its moves.
    if (remote && process.stdin.isTTY && !isAsked(play.get())) await readUntil(asked, play, reader);
    await asked;
    await remote?.settled;
    const { scene, presenter, prompt, farewell } = play.get();
    if (interrupted.aborted) return GOODBYE;
    if (farewell !== undefined || !scene) return farewell ?? GOODBYE;
    if (!isAsked(play.get())) continue;
    if (scene.outcome && summedUp !== scene.revision) {
      summedUp = scene.revision;
      if (scene.daily && presenter?.share) print('', presenter.share(isAscii), '');
      if (scene.standing) print(`${scene.standing}.`);
    }
    // The game may change under the question, as when a program forfeits or a friend asks to undo.
    const question = remote?.question;
    const answered = new AbortController();
    const isOutdated = (now: PlayState): boolean =>
      now.scene?.revision !== scene.revision || remote?.question !== question;
    const withdrawn = Promise.allSettled([play.until(isOutdated, interrupted, answered.signal)]);
    const { text, hidden = false } = question
      ? { text: `${question} Agree? (yes or no)` }
      : prompt!;
    const line = await reader.read(asPrompt(text), hidden, withdrawn);
    answered.abort();
    const consent = question && line.kind === 'line' ? readYesOrNo(line.text.trim()) : undefined;
    if (consent !== undefined) remote!.answer(consent);
    else if (line.kind === 'line') play.type(line.text);
    else if (line.kind === 'end') play.endInput();
  }
}

/** A friend's move may take days, in which a person can still leave, give up or ask to undo. */
async function readUntil(
  asked: Promise<unknown>,
  play: PlayStore,
  reader: LineReader,
): Promise<void> {
  const withdrawn = Promise.allSettled([asked]);
  const answer = (text: string): void => {
    const { prompt } = play.get();
    // A line that has waited is shown again, beside the question that it answers.
    if (prompt) reader.say(asPrompt(prompt.text) + (prompt.hidden ? '' : text));
    play.type(text);
  };
  for (;;) {
    const line = await reader.read('', false, withdrawn);
    if (line.kind === 'end') play.endInput();
    if (line.kind !== 'line') return;
    play.enter(line.text, answer);
  }
}

function asPrompt(text: string): string {
  return `${printable(text)}${text.endsWith(')') ? '' : ':'} `;
}
