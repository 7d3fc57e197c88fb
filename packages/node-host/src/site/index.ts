export type { HttpBindings } from '@hono/node-server';
export { listen, PortInUse, siteRoutes } from './serving.ts';
export { assembleSite, pluginFiles, type Site } from './site.ts';
