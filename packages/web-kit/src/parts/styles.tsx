import type { ReactElement } from 'react';

/** A style sheet that is not in the first load. What has it inside is shown once it has come. */
export function Styles({ href }: { readonly href: string }): ReactElement {
  return <link rel="stylesheet" href={href} precedence="screen" />;
}
