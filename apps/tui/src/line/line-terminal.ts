import { printable } from '@paddock/engine';
import { print, warn, type Warn } from '@paddock/node-host';
import type { Notice, Plan, Prompt, Scene } from '@paddock/ui';
import { NO_FLAGS, planFromFlags } from '../plan.ts';
import type { Services } from '../services.ts';
import { shareOf } from '../share.ts';
import type { Exits, Terminal } from '../terminal.ts';
import { LineReader } from './line-reader.ts';

/** The line mode: ordinary prompts and lines, with no colour and nothing redrawn. */
export class LineTerminal implements Terminal {
  readonly name: string = 'line-mode';
  readonly warn: Warn = warn;
  private services!: Services;
  private exits!: Exits;
  private reader: LineReader | undefined;
  /** The result of a daily puzzle, which follows the word on how it ended. */
  private result: string | undefined;

  open(services: Services, exits: Exits): void {
    this.services = services;
    this.exits = exits;
  }

  choose(): Promise<Plan> {
    return planFromFlags(this.services, undefined, NO_FLAGS);
  }

  show(scene: Scene): void {
    print(...scene.news);
    if (scene.circumstances.daily) this.result = shareOf(scene, this.services.settings.get());
  }

  tell({ text }: Notice): void {
    print(text, ...(this.result ? ['', this.result, ''] : []));
    this.result = undefined;
  }

  ask({ text, hidden = false }: Prompt, signal: AbortSignal): Promise<string | undefined> {
    this.reader ??= new LineReader(this.exits.quit);
    return this.reader.read(`${printable(text)}${text.endsWith(')') ? '' : ':'} `, hidden, signal);
  }

  async close(): Promise<void> {
    this.reader?.close();
  }
}
