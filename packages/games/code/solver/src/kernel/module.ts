/** A place in a kernel's memory, in bytes. */
export type Address = number;

/** What both kernels export. */
export interface Ranker {
  /** Any call may grow the memory, which detaches earlier views of it. */
  readonly memory: { readonly buffer: ArrayBuffer };
  allocate(bytes: number): Address;
  /**
   * @param weights a double for each size from 0 to one more than the secrets, and at least to 32
   */
  setMeasure(weights: Address, takesLargest: boolean, bonus: number): void;
  rankedCosts(): Address;
  /** Each a guess's number, plus `PROBE` if it cannot be the secret. */
  rankedKeys(): Address;
}

export const PROBE = 2 ** 30;

/** Node's types leave this global out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports?: object) => { exports: Ranker };
};

/** Returns a function that instantiates the module. Its first call compiles the module. */
export function lazyModule(base64: string): (imports?: object) => Ranker {
  let compiled: object | undefined;
  return (imports) => {
    compiled ??= new WebAssembly.Module(
      Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
    );
    return new WebAssembly.Instance(compiled, imports).exports;
  };
}
