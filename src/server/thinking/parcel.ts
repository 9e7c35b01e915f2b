/**
 * Sends a state to another thread at a cost that does not grow with its world. The parts that `clone` shares never
 * change, so each large one is written once to shared memory, and each thread reads it once.
 */
import type { Rules } from '../../core/game.ts';

interface Part {
  readonly id: number;
  readonly json: Uint8Array;
}

export interface Parcel {
  /** With null in place of each part. */
  readonly state: unknown;
  readonly parts: readonly (Part & { readonly path: readonly string[] })[];
}

type Container = Record<string, unknown>;

const SMALLEST_PART_BYTES = 4 * 1024;
const MOST_BYTES_REMEMBERED = 32 * 1024 * 1024;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** Null for what is small enough to copy. */
const written = new WeakMap<object, Part | null>();
let partsWritten = 0;

function write(shared: object): Part | null {
  const bytes = new TextEncoder().encode(JSON.stringify(shared));
  if (bytes.length < SMALLEST_PART_BYTES) return null;
  const json = new Uint8Array(new SharedArrayBuffer(bytes.length));
  json.set(bytes);
  return { id: partsWritten++, json };
}

function partFor(shared: object): Part | null {
  if (!written.has(shared)) written.set(shared, write(shared));
  return written.get(shared) ?? null;
}

export function pack(rules: Rules, original: unknown): Parcel {
  const state = rules.clone(original);
  const parts: Parcel['parts'][number][] = [];
  const lift = (from: Container, copy: Container, path: readonly string[]): void => {
    for (const [key, value] of Object.entries(copy)) {
      const source = from[key];
      if (!isContainer(value) || !isContainer(source)) continue;
      if (value !== source) {
        lift(source, value, [...path, key]);
        continue;
      }
      const part = partFor(value);
      if (!part) continue;
      parts.push({ ...part, path: [...path, key] });
      copy[key] = null;
    }
  };
  lift(original as Container, state as Container, []);
  return { state, parts };
}

/** Least recently used first. */
const remembered = new Map<number, { value: unknown; bytes: number }>();
let bytesRemembered = 0;

function read({ id, json }: Part): unknown {
  let known = remembered.get(id);
  if (!known) {
    known = { value: JSON.parse(new TextDecoder().decode(json.slice())), bytes: json.length };
    bytesRemembered += known.bytes;
  }
  remembered.delete(id);
  for (const [oldest, { bytes }] of remembered) {
    if (bytesRemembered <= MOST_BYTES_REMEMBERED) break;
    remembered.delete(oldest);
    bytesRemembered -= bytes;
  }
  remembered.set(id, known);
  return known.value;
}

export function unpack({ state, parts }: Parcel): unknown {
  for (const { path, ...part } of parts) {
    const holder = path.slice(0, -1).reduce((outer, key) => outer[key] as Container, state as Container);
    holder[path.at(-1) ?? ''] = read(part);
  }
  return state;
}
