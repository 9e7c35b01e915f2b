import { BadInput } from './faults.ts';

export const MEGABYTE = 1024 * 1024;
/** For a scenario or a roster. */
export const LARGEST_SCENARIO_BYTES = 2 * MEGABYTE;
/** For a save or a map file. */
export const LARGEST_SAVE_BYTES = 64 * MEGABYTE;
export const DEEPEST_NESTING = 64;
/** Once YAML's aliases are expanded. It is more than a file of the largest size can hold without them. */
export const MOST_VALUES = 1_100_000;

export const TOO_LARGE = `This file is too large: a scenario or roster can be at most ${LARGEST_SCENARIO_BYTES / MEGABYTE} MB, and a map or save at most ${LARGEST_SAVE_BYTES / MEGABYTE} MB.`;
export const TOO_REPETITIVE = 'The aliases here repeat too much of the file.';
export const TOO_DEEP = `Lists and mappings are nested more than ${DEEPEST_NESTING} deep.`;

export function checkSize(bytes: Uint8Array, most: number, kind: string, file: string): void {
  if (bytes.length <= most) return;
  throw new BadInput([{ message: `This file is too large: a ${kind} can be at most ${most / MEGABYTE} MB.` }], file);
}

export function nestsTooDeep(value: unknown, depth = 1): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > DEEPEST_NESTING || Object.values(value).some((part) => nestsTooDeep(part, depth + 1));
}
