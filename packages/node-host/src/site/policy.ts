/**
 * The Content Security Policy, which blocks every request to another origin. The page has it in a
 * meta tag, but that does not cover workers. They get it as a header, from our server or from the
 * service worker.
 */
export const CONTENT_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'";
