import { Text } from 'ink';
import type { ReactElement } from 'react';

interface Props {
  /** From 0 to 1. Anything above 0 shows. */
  readonly share: number;
  readonly width: number;
  readonly color?: string | undefined;
  /** Written at the bar's end. */
  readonly label: string;
  /** For a second series, which must differ without colour too. */
  readonly isFaint?: boolean;
}

export function Bar({ share, width, color, label, isFaint = false }: Props): ReactElement {
  const length = Math.ceil(share * width);
  return (
    <Text wrap="truncate">
      <Text color={color}>{(isFaint ? '░' : '▇').repeat(length)}</Text>
      {length > 0 && ' '}
      <Text dimColor={isFaint || length === 0}>{label}</Text>
    </Text>
  );
}
