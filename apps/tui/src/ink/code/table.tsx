import { BREAKER, MAKER, type CodeView } from '@paddock/code-games';
import { entryText, type CodeDialogue } from '@paddock/ui';
import { nameGame } from '@paddock/ui/finished-game';
import { withEvident } from '@paddock/ui/notes';
import { describeLeft } from '@paddock/ui/reasoning';
import { useStore } from '@paddock/ui/use-store';
import { Box } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { Frame, useRoom, type KeyHint } from '../frame.tsx';
import { Notices, wrapNotices } from '../notices.tsx';
import { PromptLine } from '../prompt-line.tsx';
import { keysFor, useGameKeys, type ScreenProps } from '../screen.ts';
import { useSurroundings } from '../surroundings.ts';
import { useLineEditor, type Shortcuts } from '../use-line-editor.ts';
import { Alphabet, layOutAlphabet } from './alphabet.tsx';
import { emptyRow, pickedRow, playedRows } from './board-rows.ts';
import { Board } from './board.tsx';
import { chooseLayout } from './layout.ts';
import type { Pad } from './pad.ts';
import { Reasoning, reasoningHeight, useSplit } from './reasoning.tsx';
import { tipsFor } from './tips.ts';

export type Aside = 'help' | 'review';

interface Props extends ScreenProps<CodeDialogue> {
  readonly pad: Pad;
  readonly onAside: (aside: Aside) => void;
}

const KEYS: Readonly<Record<CodeView['phase'] | 'notes', readonly KeyHint[]>> = {
  secret: [['Enter', 'done']],
  guess: [
    ['Enter', 'guess'],
    ['←↑↓→', 'pick'],
    ['Tab', 'notes'],
    ['Ctrl-T', 'hint'],
    ['?', 'keys'],
  ],
  notes: [
    ['←→', 'symbol'],
    ['Space', '× ruled out, ✓ certain'],
    ['Tab', 'done'],
  ],
  reply: [
    ['Enter', 'reply'],
    ['↑↓', 'correct a row'],
    ['Ctrl-Z', 'undo'],
  ],
  over: [['Tab', 'review and share']],
};

/** Below this, no row is spent on a margin. */
const ROOMY_ROWS = 18;
/** What the board needs to show a row that is played, and the one that is open. */
const FEWEST_BOARD_ROWS = 7;

export function Table({ desk, scene, dialogue, pad, onAside }: Props): ReactElement {
  const { settings, changeSettings } = useSurroundings();
  const { prompt, entry, notices } = useStore(desk);
  const { notes, noting, rowsUp } = useStore(pad);
  const { countCodes } = useStore(settings);
  const room = useRoom();
  const { game, sheet } = dialogue;
  const { cast, match, circumstances } = scene;
  const view = dialogue.view();

  const asides: Shortcuts = (press, typed) => {
    if (press === 'ctrl-l') changeSettings({ countCodes: !settings.get().countCodes });
    else if (press === 'tab' && dialogue.view().phase === 'over') onAside('review');
    else if (press === '?' && typed === '' && !game.space.symbols.includes('?')) onAside('help');
    else return false;
    return true;
  };
  useLineEditor(
    desk,
    (line) => desk.submit(pad.complete(line)),
    asides,
    (press, typed) => pad.take(press, typed),
    useGameKeys(),
  );

  const isCounted = countCodes && pad.isPicking;
  const left = useSplit(match.setup, isCounted ? game.clues(view) : undefined);
  const rows = playedRows(dialogue, view, cast);
  const picked = pickedRow(game, pad.rowWith(entryText(entry)), noting === undefined);
  const open = pad.isPicking
    ? { ...picked, note: left === undefined ? undefined : describeLeft(left) }
    : view.phase === 'guess' || view.phase === 'secret'
      ? emptyRow(game)
      : undefined;
  const focus = Math.max(0, rows.length - Number(!open) - rowsUp);
  const isCorrecting = prompt && sheet && focus < sheet.lastRow;

  const layout = useMemo(() => chooseLayout(game, room.columns - 4), [game, room.columns]);
  const { columns } = room;
  const alphabet = layOutAlphabet({ game, columns, notes: withEvident(notes, game, view), noting });
  const margin = Number(room.rows >= ROOMY_ROWS);
  const isReasoning = !cast.isPerson(BREAKER) && view.phase !== 'over' && notices.length === 0;
  const reasoning = isReasoning ? reasoningHeight(room) : 0;
  const below = room.rows - margin - alphabet.height - reasoning - 1;
  const said = notices.length > 0 ? notices : tipsFor(dialogue, view, cast);
  const lines = wrapNotices(said, columns, Math.max(2, below - FEWEST_BOARD_ROWS));
  return (
    <Frame
      title={nameGame(match.setup, circumstances.daily !== undefined)}
      aside={scene.standing ?? `Maker: ${cast.name(MAKER)}  Breaker: ${cast.name(BREAKER)}`}
      keys={noting === undefined ? keysFor(prompt, KEYS[view.phase], KEYS.over) : KEYS.notes}
    >
      <Box height={margin} flexShrink={0} />
      <Alphabet {...alphabet} />
      <Board
        alphabet={game.space}
        secret={view.secret}
        hasPointer={view.phase !== 'over'}
        maxHeight={below - lines.length}
        {...{ rows, open, focus, layout }}
      />
      {isReasoning && <Reasoning setup={match.setup} {...{ game, view }} />}
      <Box flexDirection={view.phase === 'over' ? 'column-reverse' : 'column'} flexShrink={0}>
        <PromptLine
          prompt={isCorrecting ? { ...prompt, text: `Right reply for row ${focus + 1}` } : prompt}
          entry={entry}
        />
        <Notices lines={lines} />
      </Box>
    </Frame>
  );
}
