import { build } from './checkout.js';

await build();
