import { printable } from '@paddock/engine';
import type { TextDialogue } from '@paddock/ui';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Frame, useRoom } from './frame.tsx';
import { Notices, wrapNotices } from './notices.tsx';
import { PromptLine } from './prompt-line.tsx';
import { keysFor, type ScreenProps } from './screen.ts';
import { useStore } from './store.ts';
import { useLineEditor } from './use-line-editor.ts';

/** For a family with no screen of its own: the game's own text, and a field for its notation. */
export function TextScreen({ desk, scene, dialogue }: ScreenProps<TextDialogue>): ReactElement {
  const { prompt, entry, notices } = useStore(desk);
  const room = useRoom();
  useLineEditor(desk, (line) => desk.submit(line));

  const noticeLines = wrapNotices(notices, room.columns, Math.ceil(room.rows / 2));
  const rowsForPicture = Math.max(1, room.rows - noticeLines.length - 3);
  const picture = printable(dialogue.picture()).split('\n').slice(-rowsForPicture);
  return (
    <Frame
      title={scene.match.setup.preset.id}
      aside={scene.standing}
      keys={keysFor(prompt, [['Enter', 'move']])}
    >
      <Box flexDirection="column" marginY={1} marginLeft={2}>
        {picture.map((line, place) => (
          <Text key={place} wrap="truncate">
            {line || ' '}
          </Text>
        ))}
      </Box>
      <Notices lines={noticeLines} />
      <PromptLine prompt={prompt} entry={entry} />
    </Frame>
  );
}
