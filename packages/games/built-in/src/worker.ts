// What runs in a thread: one seated role, or one analysis at a time.
import { WorkerJobs } from '@paddock/client/workers';
import { openThread } from '@paddock/node-host/thread';
import { FAMILIES } from './index.ts';

const { paddock, connect } = await openThread(FAMILIES);
new WorkerJobs(async () => paddock, FAMILIES).serve(connect());
