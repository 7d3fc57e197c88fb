export { PortInUse } from '@paddock/node-host/site';
export { startServer, type RunningServer } from './server.ts';
export { FolderInUse } from './store/folder-lock.ts';
