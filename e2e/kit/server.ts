import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The built command. Where only the web client has been built, the source serves it. */
function command(): string[] {
  if (!existsSync(join(ROOT, 'dist/web/index.html'))) throw new Error('The browser tests need `npm run build` first.');
  return existsSync(join(ROOT, 'dist/cli/main.js')) ? ['dist/cli/main.js'] : ['--import', 'tsx', 'src/cli/main.ts'];
}

function printedAddress(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer) => {
      output += chunk.toString();
      const address = /(http:\/\/[\w.]+:\d+)\D/.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout?.on('data', read);
    child.stderr?.on('data', read);
    child.once('error', reject);
    child.once('exit', (code) => reject(new Error(`The server ended with code ${code}:\n${output}`)));
  });
}

/** `tenfoot serve` on a free port, with a data folder of its own. */
export class TestServer {
  /** "http://127.0.0.1:40123". A restart keeps it. */
  url = '';
  readonly data = mkdtempSync(join(tmpdir(), 'tenfoot-e2e-'));
  private child: ChildProcess | undefined;

  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    this.child = spawn(process.execPath, [...command(), 'serve', '--port', port, '--data', this.data], { cwd: ROOT });
    this.url = await printedAddress(this.child);
  }

  /** Kills it without warning, since nothing that it has acknowledged may depend on a tidy end. */
  async stop(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }
}
