/**
 * Many tables against the computer, each making a move every two seconds: `tsx bench/load.ts [tables] [seconds]`.
 * It starts its own server on loopback. Meanwhile four tables keep the `search` bot thinking, and a large file is read.
 */
import { loadavg } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { Player } from './hosting/player.ts';
import { Served } from './hosting/served.ts';

const tables = Math.min(2000, Number(process.argv[2] ?? 500));
const seconds = Math.min(300, Number(process.argv[3] ?? 60));
const MOVE_MS = 2000;
const HARD_TABLES = 4;
const TARGETS = { replyMs: 100, megabytes: 500 };
const SCENARIOS = ['melee-ambush-in-the-glade', 'melee-flavius-and-wulf', 'deathmaze-crawl'];

const server = new Served();
const replies: number[] = [];
const turnsBack: number[] = [];
let end = Infinity;

async function sitDown(index: number, opponent = 'tactician'): Promise<Player> {
  const player = new Player(server.url, await server.create(SCENARIOS[index % SCENARIOS.length]!, ['human', opponent]));
  await player.turn();
  return player;
}

async function keepPlaying(first: Player, index: number): Promise<void> {
  let player = first;
  for (
    let due = performance.now() + (index * MOVE_MS) / tables;
    Math.max(due, performance.now()) < end;
    due += MOVE_MS
  ) {
    await setTimeout(due - performance.now());
    const move = player.move();
    const sent = performance.now();
    const reply = await player.send(move);
    replies.push(performance.now() - sent);
    if (reply?.type !== 'update') throw new Error(`A move was not accepted: ${JSON.stringify(reply)}`);
    const turn = await player.turn();
    turnsBack.push(performance.now() - sent);
    if (turn === 'asked') continue;
    player.leave();
    player = await sitDown(index);
  }
}

async function keepThinking(): Promise<void> {
  while (performance.now() < end) {
    const player = await sitDown(0, 'search');
    while (performance.now() < end && (await player.turn()) === 'asked') await player.send(player.move());
    player.leave();
  }
}

async function readLargeFile(): Promise<void> {
  await setTimeout(seconds * 400);
  const file = Buffer.from(`format: 1\ngame: melee\nnotes:\n${'  - { a: 1, b: [2, 3] }\n'.repeat(20_000)}`);
  await server
    .call('POST', '/scenarios/read', file)
    .catch(() => 'It has faults, which are found by reading all of it.');
}

function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]!;
}

function percentiles(times: readonly number[]): string {
  const at = (share: number): string => percentile(times, share).toFixed(1);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms`;
}

try {
  await server.start();
  const players: Player[] = [];
  while (players.length < tables) {
    const batch = Array.from({ length: Math.min(25, tables - players.length) }, (_, index) => players.length + index);
    players.push(...(await Promise.all(batch.map((index) => sitDown(index)))));
  }
  end = performance.now() + seconds * 1000;
  const cpuBefore = server.cpuSeconds();
  let megabytes = 0;
  const sampler = setInterval(() => (megabytes = Math.max(megabytes, server.residentMegabytes())), 3000).unref();
  await Promise.all([
    ...players.map(keepPlaying),
    ...Array.from({ length: HARD_TABLES }, keepThinking),
    readLargeFile(),
  ]);
  clearInterval(sampler);
  console.log(`${tables} tables, ${replies.length} moves in ${seconds} s, load average ${loadavg()[0]!.toFixed(1)}`);
  console.log(`Reply: ${percentiles(replies)} (target: 99th under ${TARGETS.replyMs} ms)`);
  console.log(`Asked again, after the computer's turn: ${percentiles(turnsBack)}`);
  console.log(`Server memory: at most ${megabytes.toFixed(0)} MB resident (target: under ${TARGETS.megabytes} MB)`);
  console.log(`Server CPU: ${server.cpuSeconds() - cpuBefore} s, the thinking bot and the large file included`);
  if (server.errors) console.log(server.errors);
  if (percentile(replies, 0.99) >= TARGETS.replyMs || megabytes >= TARGETS.megabytes) process.exitCode = 1;
} finally {
  await server.dispose();
}
