import { printable, type Paddock } from '@paddock/engine';
import { print } from '@paddock/node-host';
import type { Notice, Plan, Prompt, Scene } from '@paddock/ui';
import type { Terminal } from '../terminal.ts';
import { LineReader } from './line-reader.ts';

/** The line mode: ordinary prompts and lines, with no colour and nothing redrawn. */
export class LineTerminal implements Terminal {
  readonly name: string = 'line-mode';
  onInterrupt = (): void => {};
  private reader: LineReader | undefined;

  async choose(_: Paddock, usual: Plan): Promise<Plan> {
    return usual;
  }

  show({ news }: Scene): void {
    print(...news);
  }

  tell({ text }: Notice): void {
    print(text);
  }

  ask({ text, hidden = false }: Prompt, signal: AbortSignal): Promise<string | undefined> {
    this.reader ??= new LineReader(() => this.onInterrupt());
    return this.reader.read(`${printable(text)}${text.endsWith(')') ? '' : ':'} `, hidden, signal);
  }

  async close(): Promise<void> {
    this.reader?.close();
  }
}
