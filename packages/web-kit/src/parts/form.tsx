import type { ReactElement, ReactNode } from 'react';

interface Props {
  readonly className: string;
  readonly onSubmit: () => void;
  readonly children: ReactNode;
}

/** A form that stays on the page, and leaves the checking of its fields to the rules. */
export function Form({ className, onSubmit, children }: Props): ReactElement {
  return (
    <form
      className={className}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
