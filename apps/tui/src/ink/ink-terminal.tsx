import { setTimeout as sleep } from 'node:timers/promises';
import type { Paddock } from '@paddock/engine';
import { print } from '@paddock/node-host';
import type { Notice, Plan, Prompt, Scene } from '@paddock/ui';
import { render, type Instance } from 'ink';
import type { ReactElement } from 'react';
import type { Terminal } from '../terminal.ts';
import { App } from './app.tsx';
import { Desk } from './desk.ts';
import { GameScreen } from './game-screen.tsx';
import { HomeScreen } from './home-screen.tsx';
import { loadMenu } from './menu.ts';

const ENTER_ALTERNATE_SCREEN = '\u001B[?1049h\u001B[H';
const LEAVE_ALTERNATE_SCREEN = '\u001B[?1049l';

/** Long enough to follow the computer's moves by eye. */
const PAUSE_MS = 450;

/** The Ink app. It draws on the alternate screen, so the scrollback is left as it was. */
export class InkTerminal implements Terminal {
  readonly name: string = 'ink';
  readonly tellsWhileAsking: boolean = true;
  onInterrupt = (): void => {};
  private readonly desk = new Desk();
  private ink: Instance | undefined;

  async choose(paddock: Paddock, usual: Plan): Promise<Plan | undefined> {
    const menu = await loadMenu(paddock);
    return new Promise((resolve) => {
      const leave = (): void => resolve(undefined);
      process.once('SIGINT', leave);
      const start = (choice: Partial<Plan>): void => resolve({ ...usual, options: {}, ...choice });
      this.mount(<HomeScreen menu={menu} onStart={start} onLeave={leave} />, leave);
    });
  }

  async show(scene: Scene): Promise<void> {
    const { desk } = this;
    const previous = desk.get().scene;
    desk.show(scene);
    if (!previous) this.mount(<GameScreen desk={desk} />, () => this.onInterrupt());
    const next = scene.match.next();
    const isComputerNext = next.kind === 'seat' && !scene.cast.isPerson(next.seat);
    if (isComputerNext && previous?.match === scene.match) await sleep(PAUSE_MS);
  }

  tell(notice: Notice): void {
    this.desk.tell(notice);
  }

  ask(prompt: Prompt, signal: AbortSignal): Promise<string | undefined> {
    return this.desk.ask(prompt, signal);
  }

  async close(): Promise<void> {
    if (!this.ink) return;
    const exited = this.ink.waitUntilExit();
    this.ink.unmount();
    await exited;
    process.off('exit', leaveAlternateScreen);
    leaveAlternateScreen();
    // The result would otherwise vanish with the screen.
    const { scene, notices } = this.desk.get();
    if (scene?.match.next().kind === 'over') print(...notices.map(({ text }) => text));
  }

  private mount(screen: ReactElement, onInterrupt: () => void): void {
    const app = (
      <App onInterrupt={onInterrupt} onCrash={crash}>
        {screen}
      </App>
    );
    if (this.ink) return this.ink.rerender(app);
    process.stdout.write(ENTER_ALTERNATE_SCREEN);
    process.once('exit', leaveAlternateScreen);
    // These would end the process without the event above.
    process.once('SIGTERM', () => process.exit(143)).once('SIGHUP', () => process.exit(129));
    process.stdin.once('end', () => this.onInterrupt());
    this.ink = render(app, { exitOnCtrlC: false, patchConsole: false });
  }
}

function leaveAlternateScreen(): void {
  process.stdout.write(LEAVE_ALTERNATE_SCREEN);
}

/** Hands an error in drawing to the program, whose message must come after the screen is left. */
function crash(error: Error): void {
  process.off('exit', leaveAlternateScreen);
  leaveAlternateScreen();
  process.emit('uncaughtException', error);
}
