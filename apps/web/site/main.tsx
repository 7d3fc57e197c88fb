import { SERVICES } from '@paddock/client/hooks';
import { createRoot } from 'react-dom/client';
import { openStorage, services } from './host/services.ts';
import { App } from './shell/app.tsx';

void openStorage().then(() =>
  createRoot(document.getElementById('app')!).render(
    <SERVICES value={services}>
      <App />
    </SERVICES>,
  ),
);

// Where a browser refuses, as it does without HTTPS, the app still works online.
if (import.meta.env.PROD) {
  addEventListener('load', () => {
    navigator.serviceWorker?.register('service-worker.js').catch(() => {});
  });
}
