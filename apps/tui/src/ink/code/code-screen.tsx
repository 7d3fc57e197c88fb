import { BREAKER, MAKER, type CodeView } from '@paddock/code-games';
import { count } from '@paddock/engine';
import {
  describeTerms,
  entryText,
  describeProbe,
  quitCaveat,
  samplingCaveat,
  UNDECIDED,
  type Cast,
  type CodeDialogue,
  type Notice,
} from '@paddock/ui';
import { Box, Text, useInput } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';

import { Frame, useRoom, type KeyHint } from '../frame.tsx';
import { Notices, wrapNotices } from '../notices.tsx';
import { PromptLine } from '../prompt-line.tsx';
import { keysFor, type ScreenProps } from '../screen.ts';
import { Store, useStore } from '../store.ts';
import { useLineEditor } from '../use-line-editor.ts';
import { boardRows } from './board-rows.ts';
import { Board } from './board.tsx';
import { chooseLayout } from './layout.ts';
import { Pegs, widestFace } from './pegs.tsx';

const KEYS: Readonly<Record<CodeView['phase'], readonly KeyHint[]>> = {
  secret: [['Enter', 'done']],
  guess: [
    ['Enter', 'guess'],
    ['←→', 'edit'],
    ['↑↓', 'scroll'],
  ],
  reply: [
    ['Enter', 'reply'],
    ['↑↓', 'correct a row'],
  ],
  over: [],
};

/** Above the board: a gap, the symbols, the terms. Below it: the prompt and a gap. */
const ROWS_AROUND_THE_BOARD = 5;

export function CodeScreen({ desk, scene, dialogue }: ScreenProps<CodeDialogue>): ReactElement {
  const { prompt, entry, notices } = useStore(desk);
  const room = useRoom();
  const { game, sheet } = dialogue;
  const { symbols, length } = game.space;
  const view = dialogue.view();
  const rows = boardRows(dialogue, view, scene.cast, entryText(entry));
  const lastRow = Math.max(0, rows.length - 1);
  const layout = useMemo(() => chooseLayout(game, room.columns - 4), [game, room.columns]);

  const [cursor] = useState(() => new Store({ rowsUp: 0 }));
  const focus = Math.max(0, lastRow - useStore(cursor).rowsUp);
  useInput((_, key) => {
    const step = Number(key.upArrow) - Number(key.downArrow);
    cursor.update({ rowsUp: Math.max(0, Math.min(lastRow, cursor.get().rowsUp + step)) });
  });
  useLineEditor(desk, (line) => {
    const { rowsUp } = cursor.get();
    const isCorrection = sheet && rowsUp > 0 && game.feedback.parse(line).ok;
    cursor.update({ rowsUp: 0 });
    desk.submit(isCorrection ? `/fix ${lastRow - rowsUp + 1} ${line}` : line);
  });

  const isCorrecting = prompt && sheet && focus < lastRow;
  const shownPrompt = isCorrecting
    ? { ...prompt, text: `Right reply for row ${focus + 1}` }
    : prompt;
  const said = notices.length > 0 ? notices : tips(dialogue, view, scene.cast);
  const lines = wrapNotices(said, room.columns, Math.max(2, room.rows - 11));
  const symbolWidth = widestFace(game.space);
  const isRoomy = symbols.length * (symbolWidth + 3) <= room.columns;
  return (
    <Frame
      title={scene.match.setup.preset.id}
      aside={
        scene.standing ?? `Maker: ${scene.cast.name(MAKER)}  Breaker: ${scene.cast.name(BREAKER)}`
      }
      keys={keysFor(prompt, KEYS[view.phase])}
    >
      <Box flexDirection="column" flexShrink={0} marginTop={1} marginLeft={2}>
        <Text dimColor wrap="truncate">
          {count(length, 'symbol')} from these, {describeTerms(game)}
        </Text>
        <Pegs
          symbols={symbols}
          alphabet={game.space}
          marks={game.feedback.marksPlaces ? [] : undefined}
          cell={isRoomy ? { width: symbolWidth + 2, gap: 1 } : { width: symbolWidth, gap: 0 }}
        />
      </Box>
      <Board
        alphabet={game.space}
        secret={view.secret ?? Array<string>(length).fill(symbols.includes('?') ? '·' : '?')}
        hasPointer={view.phase !== 'over'}
        maxHeight={
          room.rows -
          ROWS_AROUND_THE_BOARD -
          lines.length -
          Math.floor((symbols.length * symbolWidth) / room.columns)
        }
        {...{ rows, focus, layout }}
      />
      <Box flexDirection={view.phase === 'over' ? 'column-reverse' : 'column'} flexShrink={0}>
        <PromptLine prompt={shownPrompt} entry={entry} />
        <Notices lines={lines} />
      </Box>
    </Frame>
  );
}

/** What is worth saying when the session has said nothing. */
function tips(dialogue: CodeDialogue, view: CodeView, cast: Cast): Notice[] {
  const { game } = dialogue;
  const latest = view.rows.length - (view.pending ? 0 : 1);
  const isFirstRow = view.rows.length === 0;
  const texts = [
    view.pending &&
      cast.isPerson(MAKER) &&
      `Type ${game.feedback.help}; or type your secret, and watch.`,
    isFirstRow &&
      view.phase === 'guess' &&
      cast.isPerson(BREAKER) &&
      `${dialogue.help()[0]} ${quitCaveat(game) ?? ''}`,
    latest > 0 && !cast.isPerson(BREAKER) && describeProbe(game, view, latest),
    view.undecided && UNDECIDED,
    samplingCaveat(game, cast),
  ];
  return texts.filter((text) => typeof text === 'string').map((text) => ({ tone: 'plain', text }));
}
