/** A request that the rules or the table do not allow. Its message is for the player, and nothing has changed. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

/** For a value that the program's own logic guarantees. A failure is a bug, never bad input. */
export function must<Value>(value: Value | undefined | null, what = 'a value'): Value {
  if (value === undefined || value === null) throw new Error(`Expected ${what}.`);
  return value;
}
