import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { runCommandLine } from '../../src/cli/program.ts';

/** Runs a command line in this process. */
export async function tenfoot(...args: string[]) {
  const printed = { out: '', err: '' };
  const code = await runCommandLine(args, {
    out: (text) => (printed.out += text),
    err: (text) => (printed.err += text),
  });
  return { code, ...printed };
}

export async function jsonOf(...args: string[]) {
  return JSON.parse((await tenfoot(...args, '--json')).out);
}

/** A path in a folder that lasts for one test. */
export function tempFile(name: string, text?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'tenfoot-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, name);
  if (text !== undefined) writeFileSync(path, text);
  return path;
}
