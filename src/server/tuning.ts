/** Settings for a process that does nothing but serve. */
import { readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

const BACKGROUND_NICENESS = 6;
const NICEST = 19;

/** V8 compiles and marks on threads of its own, which would otherwise take the cores from replies while the server warms up. */
function lowerBackgroundThreads(): void {
  try {
    const priority = Math.min(NICEST, getPriority() + BACKGROUND_NICENESS);
    for (const id of readdirSync('/proc/self/task').map(Number)) if (id !== process.pid) setPriority(id, priority);
  } catch {
    // Only Linux lists a process's threads, and the server works without this.
  }
}

/** Call it before the server starts threads of its own. */
export function tuneForServing(): void {
  // With memory to spare, V8 would let each thread's heap grow to four times what is live.
  setFlagsFromString('--heap-growing-percent=50');
  // A reply should not wait for a lowered thread to finish its part of a collection.
  setFlagsFromString('--no-parallel-scavenge');
  lowerBackgroundThreads();
}
