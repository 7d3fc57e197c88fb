import { nameCodeList, readCodeList } from '@paddock/code-games';
import { InputError, orThrow } from '@paddock/engine';
import { useState, type ReactElement } from 'react';
import { FileButton } from './file-button.tsx';

interface Props {
  readonly id: string;
  readonly list: string;
  readonly onChange: (list: string) => void;
}

/** A list of codes that is chosen as a file, with what was left out of that file. */
export function ListField({ id, list, onChange }: Props): ReactElement {
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  const read = async (text: string): Promise<void> => {
    const file = orThrow(readCodeList(text), InputError);
    setWarnings(file.warnings);
    onChange(file.list);
  };
  return (
    <span className="list-file">
      {list ? (
        <>
          <button
            id={id}
            aria-describedby={`${id}-about`}
            type="button"
            onClick={() => onChange('')}
          >
            {nameCodeList(list)} ✕
          </button>
          {warnings.length > 0 && <output className="notice plain">{warnings.join(' ')}</output>}
        </>
      ) : (
        <FileButton id={id} onText={read}>
          Choose
        </FileButton>
      )}
    </span>
  );
}
