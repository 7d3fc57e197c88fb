import type { PlayState, PlayStore } from '@paddock/client';
import { printable } from '@paddock/engine';
import { print } from '@paddock/node-host';
import { wantsAscii } from '../ascii.ts';
import { GOODBYE, runGame, type GameStart } from '../game-runner.ts';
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
  try {
    return await runGame(services, { ...start, transcript: print }, (play) =>
      converse(play, reader, interruption.signal, wantsAscii(services.settings.get())),
    );
  } finally {
    reader.close();
  }
}

async function converse(
  play: PlayStore,
  reader: LineReader,
  interrupted: AbortSignal,
  isAscii: boolean,
): Promise<string> {
  const isAsked = ({ isHinting, farewell }: PlayState): boolean =>
    farewell !== undefined || (play.isReady && !isHinting);
  let summedUp: number | undefined;
  for (;;) {
    const { scene, presenter, prompt, farewell } = await play.until(isAsked, interrupted);
    if (interrupted.aborted) return GOODBYE;
    if (farewell !== undefined || !scene || !prompt) return farewell ?? GOODBYE;
    if (scene.outcome && summedUp !== scene.revision) {
      summedUp = scene.revision;
      if (scene.daily && presenter?.share) print('', presenter.share(isAscii), '');
      if (scene.standing) print(`${scene.standing}.`);
    }
    // The game may change under the question, as when a program forfeits.
    const answered = new AbortController();
    const withdrawn = Promise.allSettled([
      play.until((now) => now.scene?.revision !== scene.revision, interrupted, answered.signal),
    ]);
    const text = `${printable(prompt.text)}${prompt.text.endsWith(')') ? '' : ':'} `;
    const line = await reader.read(text, prompt.hidden ?? false, withdrawn);
    answered.abort();
    if (line.kind === 'line') play.type(line.text);
    else if (line.kind === 'end') play.quit();
  }
}
