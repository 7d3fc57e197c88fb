import type { Code, Feedback } from '@paddock/code-rules';
import { VECTOR_BYTES } from '../kernel/instance.ts';
import type { KernelMemory } from '../kernel/memory.ts';
import { ReplyNumbers } from '../reply-numbers.ts';
import type { CodeNumber } from '../splitter.ts';
import type { TableExports } from './instance.ts';

const MOST_NARROW = 256;
/** A reply that is a whole number below this is looked up in an array, which is quicker than a map. */
const SMALL = 2 ** 16;

/** Writes a table's rows by asking the rules, once for each pair of a secret and a guess. */
export class RuleRows {
  private readonly numbers = new ReplyNumbers();
  private readonly bySmallValue = new Int32Array(SMALL).fill(-1);
  private readonly byValue = new Map<unknown, number>();
  private readonly row: Uint16Array;
  private readonly ask: (secret: Code, guess: Code) => unknown;

  constructor(
    private readonly feedback: Feedback,
    private readonly codes: readonly Code[],
    private readonly kernel: TableExports,
    private readonly memory: KernelMemory,
  ) {
    this.row = new Uint16Array(Math.ceil(codes.length / VECTOR_BYTES) * VECTOR_BYTES);
    this.ask = feedback.rawReply ?? ((secret, guess) => feedback.reply(secret, guess));
  }

  load(secrets: readonly CodeNumber[]): void {
    const wasWide = this.isWide();
    for (const secret of secrets) if (!this.kernel.hasRow(secret)) this.write(secret);
    if (this.isWide() !== wasWide) this.load(secrets);
  }

  private isWide(): boolean {
    return this.numbers.count > MOST_NARROW;
  }

  private write(secret: CodeNumber): void {
    const { row, kernel } = this;
    this.answer(secret, 0, secret);
    row[secret] = this.numbers.of(this.feedback.win);
    this.answer(secret, secret + 1, this.codes.length);
    kernel.setReplyCount(this.numbers.count);
    const address = kernel.newRow(secret);
    const { bytes } = this.memory;
    bytes.set(row, address);
    if (!this.isWide()) return;
    for (let at = 0; at < row.length; at++) bytes[address + row.length + at] = row[at]! >> 8;
  }

  private answer(secret: CodeNumber, from: CodeNumber, to: CodeNumber): void {
    const { codes, row, ask, bySmallValue, byValue } = this;
    const code = codes[secret]!;
    for (let guess = from; guess < to; guess++) {
      const value = ask(code, codes[guess]!);
      const known = isSmall(value) ? bySmallValue[value]! : (byValue.get(value) ?? -1);
      row[guess] = known >= 0 ? known : this.learn(value, code, codes[guess]!);
    }
  }

  /**
   * Numbers a raw reply when it first occurs. Only then do the rules check it and turn it into
   * text.
   */
  private learn(value: unknown, secret: Code, guess: Code): number {
    const number = this.numbers.of(this.feedback.reply(secret, guess));
    if (isSmall(value)) this.bySmallValue[value] = number;
    else this.byValue.set(value, number);
    return number;
  }
}

function isSmall(value: unknown): value is number {
  return typeof value === 'number' && (value & (SMALL - 1)) === value;
}
