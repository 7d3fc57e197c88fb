import type { ReactElement } from 'react';

export function Farewell({ words }: { readonly words: string }): ReactElement {
  return (
    <section className="interlude">
      <div role="alert">
        <h2>{words}</h2>
      </div>
      <a className="button primary" href="#/">
        Back to the games
      </a>
    </section>
  );
}
