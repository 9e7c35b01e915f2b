import { prepare } from './checkout.js';

await prepare();
