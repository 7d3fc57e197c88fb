import type { Clue, Code, CodeGame } from '@paddock/code-games';
import { readRow, type Advice } from '@paddock/code-solver';
import { choiceOf, ok, refuse, type Result, type Setup } from '@paddock/engine';
import { EMPTY_ENTRY, type Entry, type Notice } from '@paddock/ui';
import { describeAdvice } from '@paddock/ui/advice';
import { nameGame } from '@paddock/ui/finished-game';
import { useOwnStore } from '@paddock/ui/use-store';
import { Box } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { Frame, useRoom, type KeyHint } from '../frame.tsx';
import { stepOf } from '../keys.ts';
import { Notices, wrapNotices } from '../notices.tsx';
import { PromptLine } from '../prompt-line.tsx';
import { useSurroundings } from '../surroundings.ts';
import { useAnswer, valueOf } from '../use-answer.ts';
import { useLineEditor } from '../use-line-editor.ts';
import { clamp } from '../viewport.ts';
import { emptyRow, rowOf } from './board-rows.ts';
import { Board } from './board.tsx';
import { chooseLayout } from './layout.ts';

interface Props {
  readonly setup: Setup;
  readonly onBack: () => void;
}

interface State {
  readonly clues: readonly Clue[];
  /** The row that the next line is for. After the last, it is a new one. */
  readonly at: number;
  readonly entry: Entry;
  readonly problem?: string | undefined;
}

const KEYS: readonly KeyHint[] = [
  ['Enter', 'add'],
  ['↑↓', 'correct a row'],
  ['Ctrl-Z', 'remove it'],
  ['Esc', 'back'],
];

/** Advice for a game that is being played elsewhere, from the rows that the person copies in. */
export function AssistantScreen({ setup, onBack }: Props): ReactElement {
  const { coach, exits } = useSurroundings();
  const room = useRoom();
  const game = setup.game as CodeGame;
  const [{ clues, at, entry, problem }, store] = useOwnStore<State>({
    clues: [],
    at: 0,
    entry: EMPTY_ENTRY,
  });
  const answer = useAnswer(JSON.stringify(clues), (signal) =>
    coach.ask(signal, 'advise', choiceOf(setup), clues),
  );
  const advice = valueOf(answer);
  const advised = advice?.kind === 'guess' ? advice.choices[0].guess : undefined;
  const isSolved = advised !== undefined && clues.some(({ reply }) => reply === game.feedback.win);

  const rewrite = (rows: readonly Clue[]): void =>
    store.update({ clues: rows, at: rows.length, problem: undefined });
  useLineEditor(
    store,
    (line) => {
      if (/^\s*quit\s*$/i.test(line)) return exits.quit();
      const now = store.get();
      // Advice that was given before the last row came is not what a bare reply answers.
      const guess = now.clues[now.at]?.guess ?? (now.clues === clues ? advised : undefined);
      const clue = readClue(game, line, guess);
      if (clue.ok) rewrite(now.clues.toSpliced(now.at, 1, clue.value));
      else store.update({ problem: clue.reason });
    },
    (press, typed) => {
      const now = store.get();
      const step = stepOf(press, 'up', 'down');
      if (step) store.update({ at: clamp(now.at + step, now.clues.length + 1) });
      else if (press === 'ctrl-z') rewrite(now.clues.toSpliced(clamp(now.at, now.clues.length), 1));
      else if (press === 'escape' && typed === '') onBack();
      else return false;
      return true;
    },
  );

  const conflict = advice?.kind === 'conflict' ? advice.rows : [];
  const rows = clues.map(({ guess, reply }, row) => ({
    ...rowOf(game, game.space.toSymbols(guess), reply),
    note: conflict.includes(row) ? 'conflict' : undefined,
  }));
  const open = advised
    ? { ...rowOf(game, game.space.toSymbols(advised)), note: 'advised' }
    : emptyRow(game);
  const said: Notice[] = problem
    ? [{ tone: 'problem', text: problem }]
    : noticesFor(game, clues, answer, isSolved);
  const lines = wrapNotices(said, room.columns, Math.floor(room.rows / 2) - 1);
  const layout = useMemo(() => chooseLayout(game, room.columns - 4), [game, room.columns]);
  return (
    <Frame title={`assistant: ${nameGame(setup)}`} keys={KEYS}>
      <Box height={1} flexShrink={0} />
      <Board
        hasPointer
        alphabet={game.space}
        secret={isSolved ? open.symbols : null}
        open={isSolved ? undefined : open}
        focus={at}
        maxHeight={room.rows - lines.length - 2}
        {...{ rows, layout }}
      />
      <PromptLine
        prompt={{ text: `${at < clues.length ? 'Correct row' : 'Row'} ${at + 1}` }}
        entry={entry}
      />
      <Notices lines={lines} />
    </Frame>
  );
}

/** A reply alone answers `guess`. */
function readClue(game: CodeGame, line: string, guess: Code | undefined): Result<Clue> {
  const reply = game.feedback.parse(line);
  if (reply.ok && guess) return ok({ guess, reply: reply.value });
  const row = readRow(game, line);
  return row.ok ? row : refuse(`${row.reason} ${howToType(game)}`);
}

function howToType({ feedback }: CodeGame): string {
  return `Type the reply (${feedback.help}), after the guess if you played another.`;
}

function noticesFor(
  game: CodeGame,
  clues: readonly Clue[],
  answer: Result<Advice> | undefined,
  isSolved: boolean,
): Notice[] {
  if (!answer) return [{ tone: 'plain', text: 'Thinking…' }];
  if (!answer.ok) return [{ tone: 'problem', text: answer.reason }];
  if (isSolved) return [{ tone: 'success', text: 'Solved.' }];
  const advice = answer.value;
  const text = describeAdvice(game, clues, advice);
  if (advice.kind !== 'guess') return [{ tone: 'problem', text }];
  const isFew = advice.examples.length === advice.remaining && advice.remaining > 1;
  const codes = advice.examples.map((code) => game.space.format(code)).join(' ');
  const more = isFew ? `The codes left are ${codes}.` : clues.length === 0 ? howToType(game) : '';
  return [{ tone: 'plain', text: `${text} ${more}` }];
}
