// What runs in a worker: one seated role, or the solver's analysis.
import { WorkerJobs } from '@paddock/client/workers';
import { FAMILIES } from '../families.ts';
import { SitePlugins } from '../host/site-plugins.ts';

/** The page names its workers after the site's root, and has already told of any trouble. */
const plugins = new SitePlugins(self.name, () => {});

new WorkerJobs((game) => plugins.withAllRoles(game), FAMILIES).serve(self as unknown as Worker);
