/** Declared here because Node's types lack it, though a web worker's have it. */
declare const WebAssembly: { Memory: new (pages: { initial: number }) => object };

let isUsable: boolean | undefined;

/** False under `node --jitless`, or if a low `ulimit -v` leaves no address space for its memory. */
export function hasWebAssembly(): boolean {
  try {
    return (isUsable ??= Boolean(new WebAssembly.Memory({ initial: 0 })));
  } catch {
    return (isUsable = false);
  }
}
