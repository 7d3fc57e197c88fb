/** Node's types lack it, and a worker's have it. */
declare const WebAssembly: { Memory: new (pages: { initial: number }) => object };

let isUsable: boolean | undefined;

/** `node --jitless` takes it away, and a low `ulimit -v` the address space that its memory needs. */
export function hasWebAssembly(): boolean {
  try {
    return (isUsable ??= Boolean(new WebAssembly.Memory({ initial: 0 })));
  } catch {
    return (isUsable = false);
  }
}
