// What runs in the thread of `check-plugin`.
import { runCheck } from '@paddock/node-host/check-thread';
import { FAMILIES } from './index.ts';

await runCheck(FAMILIES);
