/**
 * How quickly the built command refuses input past the limits, and how an import's cost grows with area:
 * `tsx bench/importing.ts [refusals | growth]`.
 */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readMap } from '../src/formats/maps/index.ts';
import { median } from './harness/measure.ts';
import { GRIDS, PITCH } from './importing/grids.ts';
import { type Oversize, OVERSIZE } from './importing/oversize.ts';

const MOST_SECONDS = 1;
const MOST_MEGABYTES = 300;
/** Rooms each way. The second map has ten times the area of the first, and is nearly the largest allowed. */
const ROOMS = [26, 82];
const MOST_GROWTH = 13;
const ROUNDS = 3;

/** Linux counts the parent's memory in a child's `maxRSS`, so the child's own peak is read from /proc. */
const PROBE = `data:text/javascript,${encodeURIComponent(`
  import { existsSync, readFileSync, writeSync } from 'node:fs';
  process.on('exit', () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
    writeSync(3, JSON.stringify([(userCPUTime + systemCPUTime) / 1e6, (/VmHWM:\\s*(\\d+)/.exec(status)?.[1] ?? maxRSS) / 1024]));
  });`)}`;

function isRefused({ name, command, says, text }: Oversize, file: string): boolean {
  writeFileSync(file, text());
  const { status, output } = spawnSync(process.execPath, ['--import', PROBE, 'dist/cli/main.js', command, file], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  const said = `${output[1]}${output[2]}`;
  if (status !== 2 || !said.includes(says)) throw new Error(`${name} gave exit code ${status}: ${said.slice(0, 500)}`);
  const [seconds, megabytes] = JSON.parse(output[3]!) as [number, number];
  const met = seconds <= MOST_SECONDS && megabytes <= MOST_MEGABYTES;
  console.log(`${name.padEnd(42)} ${seconds.toFixed(2)} s  ${megabytes.toFixed(0)} MB${met ? '' : '  MISSED'}`);
  return met;
}

function refusals(): boolean {
  const folder = mkdtempSync(join(tmpdir(), 'tenfoot-bench-'));
  try {
    return OVERSIZE.map((each) => isRefused(each, join(folder, 'input'))).every(Boolean);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function secondsToRead(bytes: Uint8Array, times: number): number {
  const before = process.cpuUsage();
  for (let count = 0; count < times; count++) readMap(bytes, 'map');
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6 / times;
}

function growsEvenly([format, write]: [string, (rooms: number) => string]): boolean {
  const [small, large] = ROOMS.map((rooms) => Buffer.from(write(rooms)));
  secondsToRead(small!, 5);
  const rounds = Array.from({ length: ROUNDS }, () => [secondsToRead(small!, 5), secondsToRead(large!, 1)]);
  const [least = 0, most = 0] = ROOMS.map((_, size) => 1000 * median(rounds.map((round) => round[size]!)));
  const met = most / least <= MOST_GROWTH;
  const sides = ROOMS.map((rooms) => rooms * PITCH - 1);
  const figures = `${sides[0]}²: ${least.toFixed(0)} ms, ${sides[1]}²: ${most.toFixed(0)} ms, ${(most / least).toFixed(1)} times`;
  console.log(`${format.padEnd(14)} ${figures}${met ? '' : '  MISSED'}`);
  return met;
}

const PARTS = { refusals, growth: (): boolean => Object.entries(GRIDS).map(growsEvenly).every(Boolean) };
const chosen = Object.entries(PARTS).filter(([name]) => name === (process.argv[2] ?? name));
process.exitCode = chosen.map(([, run]) => run()).every(Boolean) ? 0 : 1;
