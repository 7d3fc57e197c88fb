import { useStore } from '@paddock/client/hooks';
import { useApp } from '@paddock/terminal-kit';
import { wantsAscii } from '@paddock/terminal-kit/ascii';

/** The filter on the output knows only our own glyphs, so a variant's marks are replaced before it. */
export function useAscii(): boolean {
  return wantsAscii(useStore(useApp().settings));
}
