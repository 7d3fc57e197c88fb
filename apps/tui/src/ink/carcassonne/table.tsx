import { formatSquare } from '@paddock/carcassonne';
import { series } from '@paddock/engine';
import {
  describeHolding,
  describeWorth,
  entryText,
  type CarcassonneDialogue,
  type Cast,
  type Notice,
} from '@paddock/ui';
import { nameGame } from '@paddock/ui/finished-game';
import { useStore } from '@paddock/ui/use-store';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Frame, KeyLabel, useRoom } from '../frame.tsx';
import { wrapNotices } from '../notices.tsx';
import { PromptLine } from '../prompt-line.tsx';
import { keysFor, useGameKeys, type ScreenProps } from '../screen.ts';
import { useLineEditor, type Shortcuts } from '../use-line-editor.ts';
import type { Controls } from './controls.ts';
import {
  ASIDES,
  FOLLOWER_KEYS,
  INSPECTING_KEYS,
  TILE_KEYS,
  VIEW_KEYS,
  type Aside,
} from './keys.ts';
import { Position, windowFor, type Pointing } from './position.tsx';
import { describeCursor, describeEmpty, landscapeOf, landscapeWith } from './proposal.ts';

interface Props extends ScreenProps<CarcassonneDialogue> {
  readonly controls: Controls;
  readonly onAside: (aside: Aside) => void;
}

/** The top ruler, and one row of tiles. */
const FEWEST_BOARD_ROWS = 4;

export function Table({ desk, scene, dialogue, controls, onAside }: Props): ReactElement {
  const { prompt, entry, notices } = useStore(desk);
  const { cursor, inspection } = useStore(controls);
  const { view } = controls;
  const { cast, match, circumstances } = scene;
  const frame = useRoom();
  const room = { ...frame, rows: frame.rows - 1 };

  const isChoosing = prompt?.seat !== undefined;
  const said = notices.length > 0 && !inspection ? notices : remarksOn(controls, cast, isChoosing);
  const told = wrapNotices(said, room.columns, Math.max(1, room.rows - FEWEST_BOARD_ROWS));
  const shortcuts: Shortcuts = (press, typed) => {
    if (typed !== '' || press.startsWith('ctrl-')) return false;
    const key = press.toLowerCase();
    const aside = ASIDES[key];
    if (!aside) return controls.take(key, windowFor(view, controls.focus, room, told.length));
    onAside(aside);
    return true;
  };
  useLineEditor(desk, (line) => desk.submit(line), shortcuts, useGameKeys());

  const isSteering = isChoosing && entryText(entry) === '';
  const heading = inspection
    ? `Inspecting ${formatSquare(inspection.square)}`
    : isSteering && `${cast.name(view.seat)}: ${describeCursor(cursor)}`;
  const forMove = view.phase === 'tile' ? TILE_KEYS : FOLLOWER_KEYS;
  return (
    <Frame
      title={nameGame(match.setup, circumstances.daily !== undefined)}
      aside={scene.standing}
      keys={inspection ? INSPECTING_KEYS : keysFor(prompt, forMove)}
    >
      <Position
        game={dialogue.game}
        focus={controls.focus}
        pointing={pointingOf(controls, isChoosing)}
        {...{ view, cast, room, told }}
      >
        <Box flexWrap="wrap" flexShrink={0} marginLeft={2} columnGap={2}>
          {VIEW_KEYS.map((hint) => (
            <KeyLabel key={hint[0]} hint={hint} />
          ))}
        </Box>
      </Position>
      <PromptLine prompt={heading ? { text: heading } : prompt} entry={entry} />
    </Frame>
  );
}

function pointingOf(controls: Controls, isChoosing: boolean): Pointing | undefined {
  const { view, survey, inspected } = controls;
  const { cursor, inspection } = controls.get();
  if (inspection)
    return {
      square: inspection.square,
      landscape: landscapeOf(view, survey.deadSquares(), inspected),
    };
  if (!isChoosing) return undefined;
  const { square, move } = cursor;
  const landscape = landscapeWith(view, survey.deadSquares(), survey, cursor);
  return { square, landscape, proposed: move.kind === 'place' ? move.rotation : undefined };
}

/** What is under the cursor, and its worth. */
function remarksOn(controls: Controls, cast: Cast, isChoosing: boolean): Notice[] {
  const { view, survey, inspected } = controls;
  const { cursor, inspection } = controls.get();
  if (inspection) {
    const text = inspected
      ? describeHolding(inspected, cast)
      : describeEmpty(inspection.square, view, survey.deadSquares());
    return [{ tone: 'plain', text }];
  }
  const joined =
    isChoosing && cursor.move.kind === 'place' ? survey.regionsJoined(cursor.move) : [];
  const worths = joined
    .filter(({ worth }) => worth > 0)
    .map((region) => describeWorth(region, cast));
  return worths.length > 0 ? [{ tone: 'plain', text: `Worth here: ${series(worths)}.` }] : [];
}
