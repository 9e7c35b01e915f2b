import jsonPatch from 'fast-json-patch';

/** The part of RFC 6902 that `diff` produces. */
export interface Operation {
  readonly op: 'add' | 'replace' | 'remove';
  readonly path: string;
  readonly value?: unknown;
}

export type Patch = readonly Operation[];

/** Parts that both objects share are skipped without being read. */
export function diff(from: unknown, to: unknown): Patch {
  return jsonPatch.compare(from as object, to as object) as Operation[];
}

type Container = Record<string, unknown>;

function edit(container: Container, key: string, { op, value }: Operation): void {
  if (!Array.isArray(container)) {
    if (op === 'remove') Reflect.deleteProperty(container, key);
    else container[key] = value;
    return;
  }
  const index = Number(key);
  if (!Number.isInteger(index) || index < 0 || index > container.length) throw new Error(`No item ${key} to patch.`);
  container.splice(index, op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [value]));
}

/**
 * Leaves the original and the patch untouched, and shares whatever did not change.
 * The library's own version either edits in place or copies everything.
 */
export function patched<Value>(original: Value, patch: Patch): Value {
  const copies = new Set<unknown>();
  const writable = (part: unknown, path: string): Container => {
    if (typeof part !== 'object' || part === null) throw new Error(`Nothing at ${path} to patch.`);
    if (copies.has(part)) return part as Container;
    const copy: object = Array.isArray(part) ? [...part] : { ...part };
    copies.add(copy);
    return copy as Container;
  };
  const root: Container = { '': original };
  for (const operation of patch) {
    const keys = operation.path.split('/').map(jsonPatch.unescapePathComponent);
    if (keys.includes('__proto__')) throw new Error(`${operation.path} cannot be patched.`);
    const last = keys.pop() ?? '';
    let container = root;
    for (const key of keys) container = container[key] = writable(container[key], operation.path);
    edit(container, last, operation);
  }
  return root[''] as Value;
}
