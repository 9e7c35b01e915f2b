/** Plays while the server is killed or cannot write, then checks its history against what it acknowledged. */
import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Action } from '../../src/core/game.ts';
import { auditSave, readSave } from '../../src/formats/save.ts';
import { type Move, Player } from './player.ts';
import { Served } from './served.ts';

const SCENARIOS = ['melee-ambush-in-the-glade', 'deathmaze-crawl', 'melee-giant-killers', 'deathmaze-crawl'];
const LONGEST_LIFE_MS = 400;

class Ledger {
  readonly acknowledged: Action[] = [];
  /** Sent, with no answer. */
  inFlight: Move | undefined;
  /** How many of those turned out to have been stored. */
  storedUnanswered = 0;
  over = false;

  constructor(readonly id: string) {}

  /** Plays until the socket is lost, the game ends, or a move is refused, whose reason it gives. */
  async play(server: Served, onMove?: () => void): Promise<string | undefined> {
    const player = new Player(server.url, this.id);
    try {
      for (let turn = await player.turn(); turn; turn = await player.turn()) {
        this.over = turn === 'over' && !this.inFlight;
        if (this.over) break;
        const repeated = this.inFlight !== undefined;
        this.inFlight ??= player.move();
        const reply = await player.send(this.inFlight);
        if (!reply) break;
        const stored = repeated && reply.type === 'refused' && reply.message.includes('moved on');
        const { action } = this.inFlight;
        this.inFlight = undefined;
        if (reply.type === 'refused' && !stored) return reply.message;
        this.storedUnanswered += Number(stored);
        this.acknowledged.push(action);
        onMove?.();
      }
      return undefined;
    } finally {
      player.leave();
    }
  }

  /** The stored moves must be the acknowledged ones, once each, and must lead to the stored position. */
  async audit(server: Served): Promise<void> {
    const save = new Uint8Array(await (await server.call('GET', `/tables/${this.id}/export`)).arrayBuffer());
    const moves = readSave(save, 'save').record.segments.flatMap(({ steps }) => steps.map(({ move }) => move));
    const stored = moves.flatMap((move) =>
      move.kind === 'action' && move.side === 0 && !move.automatic ? [move.action] : [],
    );
    const expected =
      this.inFlight && stored.length > this.acknowledged.length
        ? [...this.acknowledged, this.inFlight.action]
        : this.acknowledged;
    assert.deepEqual(stored, JSON.parse(JSON.stringify(expected)));
    assert.equal(auditSave(save, 'save').playedAgain, true);
  }
}

export interface KillReport {
  readonly games: number;
  readonly acknowledged: number;
  /** Moves that a kill left unanswered, each of which was sent again. */
  readonly interrupted: number;
  readonly storedUnanswered: number;
}

export async function killRepeatedly(kills: number): Promise<KillReport> {
  const server = new Served();
  const ledgers: Ledger[] = [];
  let interrupted = 0;
  try {
    for (let kill = 0; kill < kills; kill++) {
      await server.start();
      while (ledgers.filter(({ over }) => !over).length < SCENARIOS.length) {
        ledgers.push(
          new Ledger(await server.create(SCENARIOS[ledgers.length % SCENARIOS.length]!, ['human', 'tactician'])),
        );
      }
      let onMove!: () => void;
      const underWay = new Promise<void>((resolve) => (onMove = resolve));
      const playing = Promise.all(ledgers.filter(({ over }) => !over).map((ledger) => ledger.play(server, onMove)));
      await Promise.race([underWay, playing]);
      await setTimeout(randomInt(LONGEST_LIFE_MS));
      await server.stop('SIGKILL');
      assert.deepEqual((await playing).filter(Boolean), []);
      interrupted += ledgers.filter(({ inFlight }) => inFlight).length;
    }
    await server.start();
    for (const ledger of ledgers) await ledger.audit(server);
    const total = (count: (ledger: Ledger) => number): number =>
      ledgers.reduce((sum, ledger) => sum + count(ledger), 0);
    return {
      games: ledgers.length,
      acknowledged: total(({ acknowledged }) => acknowledged.length),
      interrupted,
      storedUnanswered: total(({ storedUnanswered }) => storedUnanswered),
    };
  } finally {
    await server.dispose();
  }
}

/** Plays until the operating system refuses a write, then again with room. Gives what the player was told. */
export async function runOutOfRoom(): Promise<{ refusal: string | undefined; before: number; after: number }> {
  const server = new Served();
  try {
    await server.start({ largestFileBlocks: 1200 });
    const ledger = new Ledger(await server.create('deathmaze-crawl', ['human', 'tactician'], 'room'));
    const refusal = await ledger.play(server);
    const before = ledger.acknowledged.length;
    await ledger.audit(server);
    await server.stop('SIGTERM');
    await server.start();
    await ledger.play(server);
    await ledger.audit(server);
    return { refusal, before, after: ledger.acknowledged.length };
  } finally {
    await server.dispose();
  }
}
