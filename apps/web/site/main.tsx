import { createRoot } from 'react-dom/client';
import { App } from './shell/app.tsx';

createRoot(document.getElementById('app')!).render(<App />);

// Where a browser refuses, as it does without HTTPS, the app still works online.
if (import.meta.env.PROD) {
  addEventListener('load', () => {
    navigator.serviceWorker?.register('service-worker.js').catch(() => {});
  });
}
