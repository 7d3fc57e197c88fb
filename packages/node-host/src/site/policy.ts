/**
 * With this, the browser refuses any request to another origin. The page has it in a tag, which does
 * not reach workers. They get it only as a header: from our server, or from the service worker.
 */
export const CONTENT_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'";
