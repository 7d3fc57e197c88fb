import type { Code, GuessingRules } from '@paddock/code-rules';
import { repliesInOrder, startKernel, VECTOR_BYTES } from '../kernel/instance.ts';
import { pathOf } from '../limits.ts';

/** The sizes of the parts into which a guess splits a sample. Some may be zero. */
export type SampleSplitter = (guess: Code) => Iterable<number>;

export function splitSample(rules: GuessingRules, sample: readonly Code[]): SampleSplitter {
  if (rules.feedback.searchesPlaces) return byBulls(rules, sample);
  return pathOf(rules) === 'kernel' ? onKernel(rules, sample) : byAsking(rules, sample);
}

function byAsking({ feedback }: GuessingRules, sample: readonly Code[]): SampleSplitter {
  return (guess) => {
    const sizes = new Map<string, number>();
    for (const secret of sample) {
      const reply = feedback.reply(secret, guess);
      sizes.set(reply, (sizes.get(reply) ?? 0) + 1);
    }
    return sizes.values();
  };
}

/**
 * For replies that depend on bulls alone. An index by place and symbol finds the codes that a guess
 * matches, and the rules are asked once for each number of bulls.
 */
function byBulls({ space, feedback }: GuessingRules, sample: readonly Code[]): SampleSplitter {
  const holders = Array.from({ length: space.length }, () => space.symbols.map((): number[] => []));
  for (const [at, code] of sample.entries())
    for (const [place, symbol] of code.entries()) holders[place]![symbol]!.push(at);
  const bulls = new Uint8Array(sample.length);
  const replies: string[] = [];
  return (guess) => {
    bulls.fill(0);
    for (const [place, symbol] of guess.entries())
      for (const at of holders[place]![symbol]!) bulls[at]!++;
    const counts = new Int32Array(space.length + 1);
    for (let at = 0; at < bulls.length; at++) counts[bulls[at]!]!++;
    const sizes = new Map<string, number>();
    for (const [amount, size] of counts.entries()) {
      if (size === 0) continue;
      const reply = (replies[amount] ??= feedback.reply(sample[bulls.indexOf(amount)]!, guess));
      sizes.set(reply, (sizes.get(reply) ?? 0) + size);
    }
    return sizes.values();
  };
}

function onKernel({ space }: GuessingRules, sample: readonly Code[]): SampleSplitter {
  const kernel = startKernel(space, sample.length);
  const codesAt = kernel.allocate(sample.length * space.length);
  const repliesAt = kernel.allocate(sample.length + VECTOR_BYTES);
  const bytes = new Uint8Array(kernel.memory.buffer);
  bytes.set(sample.flat(), codesAt);
  kernel.loadSpelled(codesAt, sample.length);
  const replies = repliesInOrder(space.length).length;
  return (guess) => {
    bytes.set(guess, codesAt);
    kernel.answer(codesAt, repliesAt);
    const sizes = Array<number>(replies).fill(0);
    for (let at = 0; at < sample.length; at++) sizes[bytes[repliesAt + at]!]!++;
    return sizes;
  };
}
