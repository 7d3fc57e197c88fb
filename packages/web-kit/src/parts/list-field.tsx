import { useServices, useTask } from '@paddock/client/hooks';
import { InputError, orThrow } from '@paddock/engine';
import { useState, type ReactElement } from 'react';
import { FileButton } from './file-button.tsx';

interface Props {
  readonly id: string;
  /** The key of the option. */
  readonly option: string;
  readonly list: string;
  readonly onChange: (list: string) => void;
}

/** An option that is chosen as a file, with what was left out of that file. */
export function ListField({ id, option, list, onChange }: Props): ReactElement {
  const { families } = useServices();
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  const name = useTask(list || undefined, async () =>
    (await families.fileOption(option))?.describe(list),
  );
  const read = async (text: string): Promise<void> => {
    const reader = await families.fileOption(option);
    const file = reader ? orThrow(reader.read(text), InputError) : { list: text, warnings: [] };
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
            {name.value ?? 'Your file'} ✕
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
