/** A real `tenfoot serve` on loopback, in a process and a data folder of its own. */
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const COMMAND = existsSync(join(ROOT, 'dist/cli/main.js'))
  ? ['dist/cli/main.js']
  : ['--import', 'tsx', 'src/cli/main.ts'];

export class Served {
  url = '';
  /** What it has written to its console. */
  errors = '';
  private readonly data = mkdtempSync(join(tmpdir(), 'tenfoot-served-'));
  private child: ChildProcess | undefined;

  /** With `largestFileBlocks`, the operating system fails any write that would take a file past that size. */
  async start({ largestFileBlocks = 0 } = {}): Promise<void> {
    const serve = [...COMMAND, 'serve', '--port', '0', '--data', this.data, '--json'];
    const limited = ['-c', `ulimit -f ${largestFileBlocks} && exec "$0" "$@"`, process.execPath, ...serve];
    const child = largestFileBlocks
      ? spawn('sh', limited, { cwd: ROOT })
      : spawn(process.execPath, serve, { cwd: ROOT });
    this.child = child;
    child.stderr.on('data', (text) => (this.errors += text));
    const [printed] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
    if (!(printed instanceof Buffer)) throw new Error(`The server did not start:\n${this.errors}`);
    this.url = JSON.parse(String(printed)).url;
  }

  residentMegabytes(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.child?.pid)])) / 1024;
  }

  /** Of all its threads, to the second. Unlike reply times, it hardly depends on what else the machine is doing. */
  cpuSeconds(): number {
    const time = String(execFileSync('ps', ['-o', 'time=', '-p', String(this.child?.pid)]));
    return time.split(':').reduce((seconds, part) => 60 * seconds + Number(part), 0);
  }

  async call(method: string, route: string, body?: object): Promise<Response> {
    const isFile = body instanceof Uint8Array;
    const headers = { 'content-type': isFile ? 'application/octet-stream' : 'application/json' };
    const sent = body && { headers, body: isFile ? Buffer.from(body) : JSON.stringify(body) };
    const response = await fetch(`${this.url}/api${route}`, { method, ...sent });
    if (!response.ok) throw new Error(`${method} ${route}: ${await response.text()}`);
    return response;
  }

  async create(scenario: string, players: string[], seed?: string): Promise<string> {
    return (await (await this.call('POST', '/tables', { scenario, players, seed })).json()).id;
  }

  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }
}
