import { formatSquare } from '@paddock/carcassonne';
import { describeHolding, describeWorth, type CarcassonneScene } from '@paddock/carcassonne-ui';
import { Participants, type Notice } from '@paddock/client';
import { useStore } from '@paddock/client/hooks';
import { series } from '@paddock/engine';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { entryText } from '../entry.ts';
import { Frame, KeyLabel, useFrameSize } from '../frame.tsx';
import { wrapNotices } from '../notices.tsx';
import { PromptLine } from '../prompt-line.tsx';
import { keysFor, useGameLine, type ScreenProps } from '../screen.ts';
import type { Shortcuts } from '../use-line-editor.ts';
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

interface Props extends ScreenProps<CarcassonneScene> {
  readonly controls: Controls;
  readonly onAside: (aside: Aside) => void;
}

/** The top ruler, and one row of tiles. */
const FEWEST_BOARD_ROWS = 4;

export function Table(props: Props): ReactElement {
  const { play, scene, line, controls, onAside } = props;
  const { prompt, notices } = useStore(play);
  const { entry } = useStore(line);
  const { cursor, inspection } = useStore(controls);
  const { view } = controls;
  const { participants } = scene;
  const frame = useFrameSize();
  const area = { ...frame, rows: frame.rows - 1 };

  const isChoosing = prompt !== undefined && !scene.outcome;
  const said =
    notices.length > 0 && !inspection ? notices : remarksOn(controls, participants, isChoosing);
  const told = wrapNotices(said, area.columns, Math.max(1, area.rows - FEWEST_BOARD_ROWS));
  const shortcuts: Shortcuts = (press, typed) => {
    if (typed !== '' || press.startsWith('ctrl-')) return false;
    const key = press.toLowerCase();
    const aside = ASIDES[key];
    if (!aside) return controls.take(key, windowFor(view, controls.focus, area, told.length));
    onAside(aside);
    return true;
  };
  useGameLine(props, play.type, shortcuts);

  const isSteering = isChoosing && entryText(entry) === '';
  const heading = inspection
    ? `Inspecting ${formatSquare(inspection.square)}`
    : isSteering && `${participants.name(view.seat)}: ${describeCursor(cursor)}`;
  const forMove = view.phase === 'tile' ? TILE_KEYS : FOLLOWER_KEYS;
  return (
    <Frame
      title={scene.title}
      aside={scene.standing}
      keys={inspection ? INSPECTING_KEYS : keysFor(scene, forMove)}
    >
      <Position
        focus={controls.focus}
        pointing={pointingOf(controls, isChoosing)}
        {...{ scene, area, told }}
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
  const { view, analysis, inspected } = controls;
  const { cursor, inspection } = controls.get();
  if (inspection)
    return {
      square: inspection.square,
      landscape: landscapeOf(view, analysis.deadSquares(), inspected),
    };
  if (!isChoosing) return undefined;
  const { square, move } = cursor;
  const landscape = landscapeWith(view, analysis.deadSquares(), analysis, cursor);
  return { square, landscape, proposed: move.kind === 'place' ? move.rotation : undefined };
}

/** What is under the cursor, and its worth. */
function remarksOn(controls: Controls, participants: Participants, isChoosing: boolean): Notice[] {
  const { view, analysis, inspected } = controls;
  const { cursor, inspection } = controls.get();
  if (inspection) {
    const text = inspected
      ? describeHolding(inspected, participants)
      : describeEmpty(inspection.square, view, analysis.deadSquares());
    return [{ tone: 'plain', text }];
  }
  const joined =
    isChoosing && cursor.move.kind === 'place' ? analysis.regionsJoined(cursor.move) : [];
  const worths = joined
    .filter(({ worth }) => worth > 0)
    .map((region) => describeWorth(region, participants));
  return worths.length > 0 ? [{ tone: 'plain', text: `Worth here: ${series(worths)}.` }] : [];
}
