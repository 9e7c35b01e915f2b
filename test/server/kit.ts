/** A real server on a loopback port, with a data folder of its own. */
import Database from 'libsql';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import type { GameModule } from '../../src/core/module.ts';
import type { NewTable, TableSummary } from '../../src/protocol/api.ts';
import { randomToken } from '../../src/server/ids.ts';
import { type RunningServer, startServer } from '../../src/server/index.ts';
import { DATABASE_FILE } from '../../src/server/storage/database.ts';
import { toyDocument, toyGame } from '../kit/toy-game.ts';
import { Client } from './client.ts';

/* eslint-disable @typescript-eslint/no-explicit-any -- tests read whatever JSON comes back */

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tenfoot-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Catches what the server reports, for a test that breaks something on purpose. */
export function captureConsole() {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.flat().map(String).join('\n');
}

export function toyWith(rules: Partial<typeof toyGame.rules>, rest: Partial<typeof toyGame> = {}): GameModule {
  return { ...toyGame, ...rest, rules: { ...toyGame.rules, ...rules } };
}

export class TestServer {
  private running!: RunningServer;
  private readonly cookie = {};

  private constructor(
    readonly dataDir: string,
    private games: readonly GameModule[] | undefined,
    private readonly publicUrl?: URL,
  ) {}

  static toy(game: GameModule = toyGame) {
    return new TestServer(tempFolder(), [game]).start();
  }

  /** As behind a proxy, where nobody is trusted. It still listens on loopback alone. */
  static hosted(games?: readonly GameModule[], dataDir = tempFolder()) {
    return new TestServer(dataDir, games, new URL('https://games.example')).start();
  }

  static builtIn(dataDir = tempFolder()) {
    return new TestServer(dataDir, undefined).start();
  }

  private async start() {
    const { dataDir, games, publicUrl } = this;
    const running = await startServer({ host: '127.0.0.1', port: 0, dataDir, games, publicUrl });
    onTestFinished(() => running.close());
    this.running = running;
    return this;
  }

  get url() {
    return this.running.url;
  }

  get hostLink() {
    return this.running.hostLink;
  }

  /** The same server, as one browser with a cookie of its own sees it. */
  browser(token = randomToken()): this {
    return Object.assign(Object.create(this), { cookie: { cookie: `tenfoot=${token}` } });
  }

  close() {
    return this.running.close();
  }

  async restart(game?: GameModule) {
    await this.close();
    if (game) this.games = [game];
    await this.start();
  }

  /** A second server on the same folder. */
  twin() {
    return new TestServer(this.dataDir, this.games).start();
  }

  async call(method: string, route: string, body?: unknown): Promise<{ status: number; body: any }> {
    const isFile = body instanceof Uint8Array;
    const response = await fetch(`${this.url}/api${route}`, {
      method,
      headers: {
        ...this.cookie,
        ...(body !== undefined && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
      },
      body: isFile ? Buffer.from(body) : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json().catch(() => undefined) };
  }

  async ok(method: string, route: string, body?: unknown) {
    const reply = await this.call(method, route, body);
    expect(reply.status, reply.body?.message).toBeLessThan(300);
    return reply.body;
  }

  get(route: string) {
    return this.ok('GET', route);
  }

  create(table: Partial<NewTable> = {}): Promise<TableSummary> {
    return this.ok('POST', '/tables', { scenario: toyDocument, players: ['human', 'hold'], seed: 'fixed', ...table });
  }

  socket(id: string, options?: WebSocket.ClientOptions) {
    return new WebSocket(`${this.url.replace('http', 'ws')}/api/tables/${id}/socket`, {
      headers: this.cookie,
      ...options,
    });
  }

  async connect(id: string) {
    const client = new Client(this.socket(id));
    await client.next();
    return client;
  }

  async sitAtNew(table?: Partial<NewTable>) {
    const { id } = await this.create(table);
    return { id, client: await this.connect(id) };
  }

  sql(statement: string, ...parameters: unknown[]): any[] {
    const database = new Database(join(this.dataDir, DATABASE_FILE));
    try {
      const prepared = database.prepare(statement);
      return prepared.reader ? prepared.all(parameters) : [prepared.run(parameters)];
    } finally {
      database.close();
    }
  }

  /** Every row that is stored. */
  dump() {
    const names = [
      'tables',
      'positions',
      'segments',
      'steps',
      'roster',
      'links',
      'bouts',
      'companies',
      'remarks',
      'lobbies',
    ];
    return names.map((name) => this.sql(`select * from ${name}`));
  }
}
