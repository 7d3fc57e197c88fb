import { useOwnStore, useStore } from '@paddock/client/hooks';
import { oneLine } from '@paddock/engine';
import type { RemoteGame } from '@paddock/online';
import {
  ACCENT,
  cycle,
  Frame,
  offerToClipboard,
  stepOf,
  TONES,
  useApp,
  useFrameSize,
  useKeys,
  type KeyHint,
} from '@paddock/terminal-kit';
import { wantsAscii } from '@paddock/terminal-kit/ascii';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { qrLines, reachWarning } from '../../online/invitations.ts';

const KEYS: readonly KeyHint[] = [
  ['Enter', 'to the game'],
  ['C', 'copy'],
  ['←→', 'other links'],
  ['Ctrl-C', 'quit'],
];

interface Props {
  readonly remote: RemoteGame;
  readonly onBack: () => void;
}

/** One link at a time, with its QR code: the first that is yet to be opened, until another is chosen. */
export function InvitationScreen({ remote, onBack }: Props): ReactElement {
  useStore(remote);
  const { settings } = useApp();
  const area = useFrameSize();
  const [{ chosen, copied }, store] = useOwnStore<{ chosen?: number; copied?: string }>({});
  const { links } = remote;
  const first = Math.max(
    0,
    links.findIndex(({ isAwaited }) => isAwaited),
  );
  const place = chosen ?? first;
  const { name, link, isAwaited } = links[place]!;
  useKeys((press) => {
    const step = stepOf(press, 'left', 'right') ?? stepOf(press, 'shift-tab', 'tab');
    if (step) store.update({ chosen: cycle((store.get().chosen ?? first) + step, links.length) });
    else if (press === 'enter' || press === 'escape') onBack();
    else if (press.toLowerCase() === 'c') {
      offerToClipboard(link);
      store.update({ copied: link });
    }
  });

  const code = qrLines(link);
  const linkRows = Math.ceil(link.length / area.columns);
  const fits = code.length + linkRows < area.rows && code[0]!.length <= area.columns;
  const isAscii = wantsAscii(settings.get());
  const warning = reachWarning(remote);
  return (
    <Frame title={`the link for ${name}`} aside={`${place + 1} of ${links.length}`} keys={KEYS}>
      <Box flexShrink={0}>
        <Text color={ACCENT}>{oneLine(link)}</Text>
      </Box>
      <Box columnGap={2} marginTop={1}>
        {fits && !isAscii && (
          <Box flexShrink={0}>
            <Text color="#ffffff" backgroundColor="#000000">
              {code.join('\n')}
            </Text>
          </Box>
        )}
        <Box flexDirection="column" rowGap={1}>
          <Text>It opens in a browser, or with paddock join.</Text>
          {warning && <Text color={TONES.problem.color}>{warning}</Text>}
          {isAscii && <Text dimColor>ASCII cannot draw its QR code.</Text>}
          {!fits && !isAscii && <Text dimColor>A larger window shows its QR code.</Text>}
          {isAwaited && <Text dimColor>Waiting for {name}…</Text>}
          {copied === link && <Text dimColor>Copied, if your terminal lets a program copy.</Text>}
        </Box>
      </Box>
    </Frame>
  );
}
