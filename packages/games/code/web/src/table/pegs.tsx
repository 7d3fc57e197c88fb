import '../styles/code.css';
import { pegColour } from '@paddock/code-presenter';
import type { CodeSpace, Mark } from '@paddock/code-rules';
import { keepFocus } from '@paddock/web-kit';
import type { CSSProperties, ReactElement } from 'react';

interface PegProps {
  readonly space: CodeSpace;
  /** A hole has none. */
  readonly symbol: string | undefined;
  readonly mark?: Mark | undefined;
}

/** Pegs are pictures: whatever holds them says in words what they show. */
export function Peg({ space, symbol, mark }: PegProps): ReactElement {
  const index = space.symbols.indexOf(symbol ?? '');
  const look = space.looks[index];
  const kind =
    symbol === undefined ? 'hole' : look ? 'coloured' : (mark ?? (index < 0 ? '' : 'plain'));
  const style = index < 0 ? undefined : ({ '--tint': pegColour(space, index) } as CSSProperties);
  return (
    <span className={`peg ${kind}`} style={style} aria-hidden="true">
      {symbol}
      {look && <small>{look.shape}</small>}
      {mark && <i className={`mark ${mark}`} />}
    </span>
  );
}

interface PegsProps {
  readonly space: CodeSpace;
  readonly symbols: readonly (string | undefined)[];
  /** Where each belongs to the symbol in its place. */
  readonly marks?: readonly Mark[] | undefined;
  /** The place whose mark the player suspects. */
  readonly flag?: number | undefined;
  readonly onFlag?: ((place: number) => void) | undefined;
}

export function Pegs({ space, symbols, marks, flag, onFlag }: PegsProps): ReactElement {
  if (onFlag)
    return (
      <span className="pegs" style={columnsOf(space)}>
        {[...symbols.entries()].map(([place, symbol]) => (
          <button
            type="button"
            key={place}
            aria-label={`Suspect ${nameOf(space, symbol)} in place ${place + 1}`}
            aria-pressed={place === flag}
            onMouseDown={keepFocus}
            onClick={() => onFlag(place)}
          >
            <Peg space={space} symbol={symbol} mark={marks?.[place]} />
          </button>
        ))}
      </span>
    );
  const spoken = symbols.map((symbol) => nameOf(space, symbol)).join(' ');
  return (
    <span className="pegs" style={columnsOf(space)} role="img" aria-label={spoken}>
      {[...symbols.keys()].map((place) => (
        <Peg key={place} space={space} symbol={symbols[place]} mark={marks?.[place]} />
      ))}
    </span>
  );
}

export function Marks({ marks }: { readonly marks: readonly Mark[] }): ReactElement {
  return (
    <span className="marks" aria-hidden="true">
      {[...marks.keys()].map((place) => (
        <i key={place} className={`mark ${marks[place]}`} />
      ))}
    </span>
  );
}

export function nameOf(space: CodeSpace, symbol: string | undefined): string {
  if (symbol === undefined) return 'empty';
  return space.looks[space.symbols.indexOf(symbol)]?.name ?? symbol;
}

const LONGEST_LINE = 8;

/** A long code takes two lines. */
export function columnsOf({ length }: CodeSpace): CSSProperties {
  return { '--columns': length > LONGEST_LINE ? Math.ceil(length / 2) : length } as CSSProperties;
}
