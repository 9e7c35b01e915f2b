import { setFlagsFromString } from 'node:v8';

/** On a machine with memory to spare, V8 lets each thread's heap grow to four times what is live before collecting. */
export function keepHeapsSmall(): void {
  setFlagsFromString('--heap-growing-percent=25');
}
