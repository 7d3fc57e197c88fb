import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { messageOf, SetupError } from '@paddock/engine';
import { CONTENT_POLICY } from './policy.ts';
import type { Site } from './site.ts';

/** A browser keeps saved games by port, so the port is the same each time unless asked. */
export const USUAL_PORT = 4296;

const LOOPBACK = '127.0.0.1';
/** Any other name is a page elsewhere that has pointed its own name at this machine. */
const OWN_NAME = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

/**
 * Serves the site from memory, so that no request can name a file on the disk.
 * @returns its address
 */
export async function serve(site: Site, port: number): Promise<string> {
  const server = createServer((request, response) => respond(site, request, response));
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isTaken ? 'is in use' : `cannot be opened (${messageOf(error)})`;
    throw new SetupError(`Port ${port} ${cause}; choose another with --port.`);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

function respond(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const send = (
    status: number,
    body: Buffer | string,
    type = 'text/plain; charset=utf-8',
  ): void => {
    response.writeHead(status, {
      'Content-Type': type,
      'Cache-Control': 'no-cache',
      'Content-Security-Policy': CONTENT_POLICY,
      'X-Content-Type-Options': 'nosniff',
      Allow: 'GET, HEAD',
    });
    response.end(body);
  };
  const { method, headers, url = '/' } = request;
  if (!OWN_NAME.test(headers.host ?? '')) return send(403, `Ask for this site at ${LOOPBACK}.`);
  if (method !== 'GET' && method !== 'HEAD') return send(405, 'This site can only be read.');
  const path = url.replace(/^\/|\?.*/g, '') || 'index.html';
  const content = site.get(path);
  if (content === undefined) return send(404, 'There is no such page.');
  send(200, content, TYPES[extname(path)]);
}
