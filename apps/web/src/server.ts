import { listen, siteRoutes, type Site } from '@paddock/node-host/site';

/** A browser keeps saved games by port, so the port is the same each time unless asked. */
export const USUAL_PORT = 4296;

const LOOPBACK = '127.0.0.1';
/** Any other name is a page elsewhere that has pointed its own name at this machine. */
const OWN_NAME = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** @returns the site's address */
export async function serve(site: Site, wanted: number): Promise<string> {
  const routes = siteRoutes(site);
  const fetch = (request: Request): Response | Promise<Response> =>
    OWN_NAME.test(request.headers.get('host') ?? '')
      ? routes.fetch(request)
      : new Response(`Ask for this site at ${LOOPBACK}.`, { status: 403 });
  const { port } = await listen({ fetch }, LOOPBACK, wanted);
  return `http://${LOOPBACK}:${port}/`;
}
