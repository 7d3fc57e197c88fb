import { isQuit } from '@paddock/client';
import { PegRow } from '@paddock/code-presenter';
import { type Code, type CodeSpace } from '@paddock/code-rules';
import { graphemes, type Result } from '@paddock/engine';
import { useState } from 'react';

/** A code being entered, by picking pegs, by typing, or by both. */
export interface Composer {
  readonly space: CodeSpace;
  /** The pegs picked, and after them the ones typed. */
  readonly row: PegRow;
  readonly typed: string;
  /** The pegs of `row`, holes left out; nothing if what is typed is not pegs. */
  readonly pegs: Code | undefined;
  /** The code, in either letter case, or why there is none. */
  read(): Result<Code>;
  type(text: string): void;
  change(row: PegRow): void;
}

interface Entry {
  readonly turn: unknown;
  readonly advised?: Code | undefined;
  readonly picked: PegRow;
  readonly typed: string;
}

interface Hinting {
  /** A hinted guess, which replaces what has been entered. */
  readonly advised?: Code | undefined;
  readonly onChoice?: () => void;
}

/** @param turn the entry is emptied only when this changes, and so outlasts a refusal */
export function useComposer(
  space: CodeSpace,
  ignoreCase: boolean,
  turn: unknown,
  { advised, onChoice }: Hinting = {},
): Composer {
  const empty = PegRow.empty(space);
  const [entry, setEntry] = useState<Entry>({ turn, picked: empty, typed: '' });
  if (entry.turn !== turn || (advised && entry.advised !== advised)) {
    setEntry({ turn, advised, picked: empty.put(...(advised ?? [])), typed: '' });
  }
  const { picked, typed } = entry;

  const symbols = graphemes(typed.replace(/\s/g, '')).map((each) =>
    space.findSymbol(each, { ignoreCase }),
  );
  const isPegs = !symbols.includes(-1) && symbols.length <= space.length;
  // Typing over a full row starts it afresh.
  const base = picked.code && typed !== '' ? empty : picked;
  const row = isPegs && symbols.length > 0 ? base.put(...symbols) : base;
  // Pegs that are picked may spell quit, and are a guess all the same.
  const pegs = isPegs && !isQuit(typed) ? row.pegs.filter((peg) => peg !== null) : undefined;
  const choose = (change: Partial<Entry>): void => {
    onChoice?.();
    setEntry({ ...entry, ...change });
  };
  return {
    space,
    row,
    typed,
    pegs,
    read: () => (pegs ? space.check(pegs) : space.parse(typed, { ignoreCase: true })),
    type: (text) => choose({ typed: text }),
    change: (to) => choose({ picked: to, typed: '' }),
  };
}
