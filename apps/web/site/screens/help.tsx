import { Page, type Route } from '@paddock/web-kit';
import { lazy, Suspense, type ReactElement } from 'react';
import { FAMILIES } from '../families.ts';

const PARTS = FAMILIES.flatMap(({ name, loadHelp }) =>
  loadHelp ? { name, Help: lazy(loadHelp) } : [],
);

export default function HelpScreen(route: Route): ReactElement {
  return (
    <Page title="How to play">
      {PARTS.map(({ name, Help }) => (
        <Suspense key={name}>
          <Help {...route} />
        </Suspense>
      ))}
    </Page>
  );
}
