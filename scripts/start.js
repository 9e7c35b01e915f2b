import { prepare } from './checkout.js';

await prepare();
// In this process, so that signals reach the server.
await import('../dist/cli/main.js');
