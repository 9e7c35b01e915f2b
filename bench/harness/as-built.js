/** `node --import ./bench/harness/as-built.js script.ts` runs a script at the speed of the build, which tsx does not. */
import { register } from 'node:module';

register('./compile.js', import.meta.url);
