import { setTimeout as sleep } from 'node:timers/promises';
import type { GameRecord } from '@paddock/engine';
import { print, warn } from '@paddock/node-host';
import { checkPlan, type Notice, type Plan, type Prompt, type Scene } from '@paddock/ui';
import { render, type Instance } from 'ink';
import type { ReactElement } from 'react';
import { wantsAscii } from '../ascii.ts';
import type { Services } from '../services.ts';
import { shareOf } from '../share.ts';
import type { Exits, Terminal } from '../terminal.ts';
import { App } from './app.tsx';
import { Desk } from './desk.ts';
import { GameScreen } from './game-screen.tsx';
import { glass } from './glass.ts';
import { Lobby } from './lobby/lobby.tsx';
import { pauseAfter } from './pace.ts';
import { ReplayScreen } from './replay-screen.tsx';

const ENTER_ALTERNATE_SCREEN = '\u001B[?1049h\u001B[H';
const LEAVE_ALTERNATE_SCREEN = '\u001B[?1049l';

/** The Ink app. It draws on the alternate screen, so the scrollback is left as it was. */
export class InkTerminal implements Terminal {
  readonly name: string = 'ink';
  readonly tellsWhileAsking: boolean = true;
  private readonly desk = new Desk();
  private readonly warnings = new Set<string>();
  private services!: Services;
  private exits!: Exits;
  private screen: ReactElement | undefined;
  private ink: Instance | undefined;
  /** Aborted when the person leaves a game, who should not have to sit out a pause first. */
  private pausing = new AbortController();

  readonly warn = (text: string): void => {
    this.warnings.add(text);
    const isShown = this.desk.get().notices.some((notice) => notice.text === text);
    if (!isShown) this.desk.tell({ tone: 'problem', text });
  };

  open(services: Services, { quit, adjourn }: Exits): void {
    const hastily = (exit: () => void) => (): void => {
      exit();
      this.pausing.abort();
    };
    this.services = services;
    this.exits = { quit: hastily(quit), adjourn: hastily(adjourn) };
  }

  async choose(leaving: AbortSignal): Promise<Plan | undefined> {
    if (leaving.aborted) return undefined;
    return new Promise((resolve) => {
      leaving.addEventListener('abort', () => resolve(undefined));
      const play = async (plan: Plan): Promise<void> => {
        await checkPlan(this.services.host, plan);
        resolve(plan);
      };
      this.desk.clear();
      this.mount(<Lobby onPlay={play} />);
    });
  }

  /** Shows a record and nothing else, until the person leaves it. */
  replay(services: Services, record: GameRecord): Promise<void> {
    return new Promise((leave) => {
      this.open(services, { quit: leave, adjourn: leave });
      this.mount(<ReplayScreen record={record} onBack={leave} />);
    });
  }

  async show(scene: Scene): Promise<void> {
    const { desk } = this;
    const previous = desk.get().scene;
    desk.show(scene);
    const result = scene.circumstances.daily && shareOf(scene, this.services.settings.get());
    if (result) desk.update({ keepsake: result });
    if (!previous) this.mount(<GameScreen desk={desk} />);
    const pause = previous?.match === scene.match ? pauseAfter(scene) : 0;
    this.pausing = new AbortController();
    if (pause > 0) await sleep(pause, undefined, this.pausing).catch(() => {});
  }

  tell(notice: Notice): void {
    this.desk.tell(notice);
  }

  ask(prompt: Prompt, signal: AbortSignal): Promise<string | undefined> {
    return this.desk.ask(prompt, signal);
  }

  async close(): Promise<void> {
    if (this.ink) {
      const exited = this.ink.waitUntilExit();
      process.stdout.off('resize', this.draw);
      this.ink.unmount();
      await exited;
      process.off('exit', leaveAlternateScreen);
      leaveAlternateScreen();
    }
    // These would otherwise vanish with the screen.
    const { scene, notices, keepsake } = this.desk.get();
    this.warnings.forEach((warning) => warn(warning));
    if (keepsake) print(keepsake, '');
    if (scene?.match.next().kind === 'over')
      print(...notices.map(({ text }) => text).filter((text) => !this.warnings.has(text)));
  }

  private mount(screen: ReactElement): void {
    this.screen = screen;
    if (this.ink) return this.draw();
    process.stdout.write(ENTER_ALTERNATE_SCREEN);
    process.once('exit', leaveAlternateScreen);
    // These would end the process without the event above.
    process.once('SIGTERM', () => process.exit(143)).once('SIGHUP', () => process.exit(129));
    process.stdin.once('end', this.exits.quit);
    // Ahead of Ink's own listener, which would draw the old frame into the new window.
    process.stdout.on('resize', this.draw);
    const stdout = glass(() => wantsAscii(this.services.settings.get()));
    this.ink = render(this.app(), { stdout, exitOnCtrlC: false, patchConsole: false });
  }

  private readonly draw = (): void => this.ink?.rerender(this.app());

  private app(): ReactElement {
    const { services, desk, exits } = this;
    const window = { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
    return (
      <App surroundings={{ ...services, desk, exits, window }} onCrash={crash}>
        {this.screen}
      </App>
    );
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
