import type { Scene } from '@paddock/ui';
import { Text } from 'ink';
import { useEffect, type ReactElement } from 'react';
import { shareOf } from '../../share.ts';
import { Pager } from '../pager.tsx';
import { useSurroundings } from '../surroundings.ts';
import { oneLine } from '../text.ts';

interface Props {
  readonly scene: Scene;
  readonly onBack: () => void;
}

export function ShareScreen({ scene, onBack }: Props): ReactElement {
  const { desk, settings } = useSurroundings();
  const result = shareOf(scene, settings.get()) ?? '';
  useEffect(() => {
    offerToClipboard(result);
    desk.update({ keepsake: result });
  }, [desk, result]);
  const lines = [
    null,
    <Text key="copied" dimColor wrap="truncate">
      Copied, if your terminal lets a program copy.
    </Text>,
    <Text key="printed" dimColor wrap="truncate">
      It is printed again when you leave Paddock.
    </Text>,
    null,
    ...result.split('\n').map((line, row) => (
      <Text key={row} wrap="truncate">
        {oneLine(line)}
      </Text>
    )),
  ];
  return (
    <Pager
      title="share"
      lines={lines}
      onPress={(press) => (press === 'escape' || press === 'enter') && onBack()}
    />
  );
}

/** OSC 52 works over SSH too, and a terminal that does not allow it ignores it. */
function offerToClipboard(text: string): void {
  process.stdout.write(`\u001B]52;c;${Buffer.from(text).toString('base64')}\u0007`);
}
