import { digits, InputError } from '@paddock/engine';

const MOST_REPLIES = 2 ** 16;

/** Gives each reply a number when it first occurs. */
export class ReplyNumbers {
  private readonly numbers = new Map<string, number>();

  get count(): number {
    return this.numbers.size;
  }

  of(reply: string): number {
    const known = this.numbers.get(reply);
    if (known !== undefined) return known;
    if (this.count === MOST_REPLIES)
      throw new InputError(
        `The solver takes rules with at most ${digits(MOST_REPLIES)} different replies.`,
      );
    return this.numbers.set(reply, this.count).size - 1;
  }
}
