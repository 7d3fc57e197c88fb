import type { CodeSpace } from '@paddock/code-games';
import { KERNEL } from './wasm.generated.ts';

/** A place in the kernel's memory, in bytes. */
export type Address = number;

/** The exports of assembly/index.ts. */
export interface Kernel {
  /** Allocating may move it, which leaves earlier views of it empty. */
  readonly memory: { readonly buffer: ArrayBuffer };
  allocate(bytes: number): Address;
  setUp(length: number, symbols: number, repeats: boolean, mostSecrets: number): void;

  /** Takes the secrets as their symbols, a byte each. */
  loadSpelled(spellings: Address, count: number): void;
  /** Writes a byte for each loaded secret, in whole vectors: its reply's place in `repliesInOrder`. */
  answer(spelling: Address, out: Address): void;

  /** Needed for all that follows, where a code is its number. */
  listCodes(count: number): void;
  loadNumbered(secrets: Address, count: number): void;
  answerNumbered(guess: number, out: Address): void;
  /** @param weights a double for each size, up to one more than the secrets and at least to 32 */
  setMeasure(weights: Address, takesLargest: boolean, bonus: number): void;
  /** Ranks guesses against the loaded secrets, and gives how many it has listed. */
  rank(
    secrets: Address,
    played: Address,
    playedCount: number,
    hard: boolean,
    keep: number,
    limit: number,
    distinct: boolean,
  ): number;
  rankedCosts(): Address;
  /** Each a guess's number, plus `PROBE` if it cannot be the secret. */
  rankedKeys(): Address;
}

export const PROBE = 2 ** 30;
export const VECTOR_BYTES = 16;

/** Node's types leave this global out. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => object;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

let compiled: object | undefined;

export function startKernel({ length, symbols, repeats }: CodeSpace, mostSecrets: number): Kernel {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNEL), (byte) => byte.charCodeAt(0)));
  const kernel = new WebAssembly.Instance(compiled).exports;
  kernel.setUp(length, symbols.length, repeats, mostSecrets);
  return kernel;
}

export function repliesInOrder(length: number): string[] {
  return Array.from({ length: length + 1 }, (_, shared) =>
    Array.from({ length: shared + 1 }, (__, bulls) => `${bulls},${shared - bulls}`),
  ).flat();
}
