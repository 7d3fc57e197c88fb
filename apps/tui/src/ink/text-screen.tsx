import { printable } from '@paddock/engine';
import type { TextDialogue } from '@paddock/ui';
import { useStore } from '@paddock/ui/use-store';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Frame, useRoom } from './frame.tsx';
import { Notices, wrapNotices } from './notices.tsx';
import { PromptLine } from './prompt-line.tsx';
import { keysFor, useGameKeys, type ScreenProps } from './screen.ts';
import { useLineEditor } from './use-line-editor.ts';

/** For a family with no screen of its own: the game's own text, and a field for its notation. */
export function TextScreen({ desk, scene, dialogue }: ScreenProps<TextDialogue>): ReactElement {
  const { prompt, entry, notices } = useStore(desk);
  const room = useRoom();
  useLineEditor(desk, (line) => desk.submit(line), useGameKeys());

  const noticeLines = wrapNotices(notices, room.columns, Math.ceil(room.rows / 2));
  return (
    <Frame
      title={scene.match.setup.preset.id}
      aside={scene.standing}
      keys={keysFor(prompt, [
        ['Enter', 'move'],
        ['Ctrl-Z', 'undo'],
        ['/help', 'moves'],
      ])}
    >
      <TextPicture text={dialogue.picture()} height={room.rows - noticeLines.length - 1} />
      <Notices lines={noticeLines} />
      <PromptLine prompt={prompt} entry={entry} />
    </Frame>
  );
}

interface PictureProps {
  readonly text: string;
  readonly height: number;
}

/** The end of a game's own text, as much as fits. */
export function TextPicture({ text, height }: PictureProps): ReactElement {
  const lines = printable(text)
    .split('\n')
    .slice(-Math.max(1, height - 2));
  return (
    <Box flexDirection="column" marginY={1} marginLeft={2}>
      {lines.map((line, place) => (
        <Text key={place} wrap="truncate">
          {line || ' '}
        </Text>
      ))}
    </Box>
  );
}
