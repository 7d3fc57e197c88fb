// What the kernel asks of its host, as `TableHost` in src/table/instance.ts describes it.
export declare function marksOf(secret: i32, guess: i32): i32;
export declare function answerAlike(code: i32, secret: i32, guess: i32): bool;
export declare function strikeMirrors(played: usize, rows: i32, guesses: usize, count: i32): bool;
export declare function isLate(): bool;
