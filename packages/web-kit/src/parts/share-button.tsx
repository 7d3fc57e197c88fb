import { useState, type ReactElement } from 'react';
import { Dialog } from './dialog.tsx';

interface Props {
  readonly text: string;
  readonly children: string;
}

/** Copies a text. Where the browser does not allow that, it shows the text to be copied by hand. */
export function ShareButton({ text, children }: Props): ReactElement {
  const [attempt, setAttempt] = useState<{ text: string; isCopied: boolean }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setAttempt({ text, isCopied: true });
    } catch {
      setAttempt({ text, isCopied: false });
    }
  };
  return (
    <>
      <button type="button" aria-live="polite" onClick={() => void copy()}>
        {attempt?.isCopied && attempt.text === text ? 'Copied' : children}
      </button>
      {attempt?.isCopied === false && (
        <Dialog title="Copy this" onClose={() => setAttempt(undefined)}>
          <textarea readOnly aria-label="Text to copy" rows={8} value={text} />
        </Dialog>
      )}
    </>
  );
}
