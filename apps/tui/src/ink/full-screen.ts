import type { Size } from '@paddock/terminal-kit';
import { render, type Instance } from 'ink';
import type { ReactElement } from 'react';
import { filteredStdout } from './filtered-stdout.ts';

const ENTER_ALTERNATE_SCREEN = '\u001B[?1049h\u001B[H';
const LEAVE_ALTERNATE_SCREEN = '\u001B[?1049l';

/** Ink on the alternate screen, so that the scrollback is left as it was, however the program ends. */
export class FullScreen {
  private readonly ink: Instance;

  constructor(
    private readonly draw: (window: Size) => ReactElement,
    isAscii: () => boolean,
  ) {
    process.stdout.write(ENTER_ALTERNATE_SCREEN);
    // The message of a crash must come after the screen is left, or it vanishes with it.
    process.once('exit', leave).once('uncaughtExceptionMonitor', leave);
    // These would end the process without the events above.
    process.once('SIGTERM', () => process.exit(143)).once('SIGHUP', () => process.exit(129));
    // Ahead of Ink's own listener, which would draw the old frame into the new window.
    process.stdout.on('resize', this.redraw);
    this.ink = render(draw(windowSize()), {
      stdout: filteredStdout(isAscii),
      exitOnCtrlC: false,
      patchConsole: false,
    });
  }

  readonly redraw = (): void => this.ink.rerender(this.draw(windowSize()));

  async close(): Promise<void> {
    const exited = this.ink.waitUntilExit();
    process.stdout.off('resize', this.redraw);
    this.ink.unmount();
    await exited;
    leave();
  }
}

function windowSize(): Size {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

function leave(): void {
  process.off('exit', leave).off('uncaughtExceptionMonitor', leave);
  process.stdout.write(LEAVE_ALTERNATE_SCREEN);
}
