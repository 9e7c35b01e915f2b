import { Gunzip, gzipSync } from 'fflate';
import { BadInput } from './faults.ts';
import { MEGABYTE } from './limits.ts';

/** Just under the longest string that the engine can hold, so no save that could be written is longer. */
const LARGEST_UNPACKED_BYTES = 511 * MEGABYTE;
const DAMAGED = 'This compressed file is damaged or cut short.';
const CHUNK_BYTES = 16 * 1024;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function gzip(bytes: Uint8Array): Uint8Array {
  return gzipSync(bytes, { mtime: 0 });
}

export function gunzip(bytes: Uint8Array, file: string): Uint8Array {
  const refusal = (message: string): BadInput => new BadInput([{ message }], file);
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    size += part.length;
    if (size > LARGEST_UNPACKED_BYTES) throw refusal('This compressed file unpacks to more than any save holds.');
    parts.push(part);
  });
  try {
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      stream.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof BadInput ? error : refusal(DAMAGED);
  }
  // The stream can run out without complaint, but a whole file ends with its unpacked size.
  if (bytes.subarray(-4).reduceRight((stated, byte) => 256 * stated + byte, 0) !== size) throw refusal(DAMAGED);
  const whole = new Uint8Array(size);
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}
