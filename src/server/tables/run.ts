import { setImmediate } from 'node:timers/promises';
import type { Rules } from '../../core/game.ts';
import { advance, automaticInput, type Input } from '../../core/record/advance.ts';
import type { Change, Position } from '../../core/record/position.ts';

const LONGEST_STRETCH_MS = 10;
/** Any beyond these follow in a later run. */
const MOST_AUTOMATIC_STEPS = 1000;

/** The changes made by some inputs, and then, while it `goesOn`, by the steps that need nobody. Nothing is stored. */
export async function run(
  rules: Rules,
  start: Position,
  inputs: readonly Input[],
  goesOn: (position: Position) => boolean,
): Promise<Change[]> {
  const changes: Change[] = [];
  const most = inputs.length + MOST_AUTOMATIC_STEPS;
  let position = start;
  let rested = performance.now();
  while (changes.length < most) {
    const input = inputs[changes.length] ?? (goesOn(position) ? automaticInput(rules, position) : undefined);
    if (!input) break;
    const change = advance(rules, position, input);
    changes.push(change);
    position = change.position;
    if (performance.now() - rested > LONGEST_STRETCH_MS) {
      // Lets other tables be served.
      await setImmediate();
      rested = performance.now();
    }
  }
  return changes;
}
