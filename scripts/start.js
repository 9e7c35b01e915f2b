import { prepare } from './checkout.js';

// npm passes a signal only to the shell between it and this process, and some shells then die without passing it on.
const shell = process.ppid;
setInterval(() => process.ppid === shell || process.kill(process.pid), 200).unref();

await prepare();
await import('../dist/cli/main.js');
