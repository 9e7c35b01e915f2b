import { sql } from 'kysely';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { GameModule } from '../../src/core/module.ts';
import { rerunsTrue } from '../../src/core/record/history.ts';
import { DATABASE_FILE, openDatabase } from '../../src/server/storage/database.ts';
import { readRecord } from '../../src/server/storage/tables.ts';
import { readPosition } from '../../src/server/storage/tables.ts';
import { Hall } from '../../src/server/tables/hall.ts';
import { createTable } from '../../src/server/tables/new-tables.ts';
import { toyDocument, toyGame } from '../kit/toy-game.ts';
import { captureConsole, tempFolder, TestServer, toyWith } from './kit.ts';

const LONG_GAME = { ...toyDocument, goal: 1_000_000, turnLimit: 10_000 };

async function opened(dataDir: string) {
  const db = await openDatabase(dataDir);
  onTestFinished(() => db.destroy());
  return db;
}

describe('restarting', () => {
  it('returns to the same question, with undo still open', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew();
    await client.act('throw');
    await client.settled();
    await client.act('raise');
    await server.restart();
    await client.closed;

    const back = await server.connect(id);
    expect([back.view, back.log, back.standing]).toEqual([client.view, client.log, client.standing]);
    expect(await back.ask({ type: 'undo' })).toMatchObject({ view: { stake: 1 } });
  });

  it('finishes a bot’s turn that was cut short, with nobody connected', async () => {
    const server = await TestServer.toy();
    await server.create({ players: ['hold', 'human'] });
    expect(await server.get('/tables')).toMatchObject([{ waitingFor: 0 }]);
    await server.restart();
    await vi.waitFor(async () => expect(await server.get('/tables')).toMatchObject([{ waitingFor: 1 }]), 30_000);
  });

  it('brings an older game’s state and events up to date, in a new segment', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew({ players: ['human', 'human'] });
    await client.act('raise');
    const migration: GameModule['migrations'][0] = {
      state: (state) => ({ ...(state as object), scores: [7, 7] }),
      event: (event) => ({ ...event, migrated: true }),
    };
    await server.restart(toyWith({ revision: 2 }, { migrations: [migration] }));

    const back = await server.connect(id);
    expect(back.view).toMatchObject({ scores: [7, 7], stake: 2 });
    expect(back.standing.canUndo).toBe(false);
    await back.act('throw');
    expect(server.sql('select version, revision from segments')).toEqual([
      { version: 1, revision: 1 },
      { version: 2, revision: 2 },
    ]);
    const { events } = await server.get(`/tables/${id}/log`);
    expect(events.map((event: object) => 'migrated' in event)).toEqual([true, true, false]);

    await server.restart(toyGame);
    expect((await server.connect(id)).received).toMatchObject([{ message: expect.stringContaining('newer Tenfoot') }]);
  });

  it('refuses a database from a newer version, or a file that is none', async () => {
    const server = await TestServer.toy();
    server.sql(`insert into kysely_migration values ('999-later', '2999-01-01')`);
    await expect(server.restart()).rejects.toThrow('written by a newer Tenfoot');
    const folder = tempFolder();
    writeFileSync(join(folder, DATABASE_FILE), 'Not a database. '.repeat(100));
    await expect(openDatabase(folder)).rejects.toThrow(/Cannot open .*tenfoot\.db/);
  });
});

describe('a long game', () => {
  it('takes snapshots only while undo is closed, and loses nothing by them', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew({ scenario: LONG_GAME, players: ['human', 'random'] });
    for (let turn = 0; turn < 130; turn++) {
      await client.act('raise');
      await client.act('raise');
      expect(await client.ask({ type: 'undo' })).toMatchObject({ view: { stake: 2 } });
      await client.act('throw');
      await client.settled();
    }
    expect(server.sql('select number from segments').length).toBeGreaterThan(2);
    await server.restart();
    expect((await server.connect(id)).view).toEqual(client.view);
    const { record } = await readRecord(await opened(server.dataDir), id);
    expect(record.segments).toHaveLength(1);
    expect(rerunsTrue(toyGame, record)).toBe(true);
  });

  it('opens from its last segment alone', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew({ scenario: LONG_GAME, players: ['tactician', 'tactician'] });
    for (let turn = 0; turn < 100; turn++) await client.ask({ type: 'more' });
    expect(server.sql(`update steps set patch = 'gone' where segment = 0`)[0].changes).toBeGreaterThan(0);
    server.sql(`update segments set snapshot = 'gone' where number = 0`);
    await server.restart();
    expect((await server.connect(id)).view).toEqual(client.view);
  });

  it('does not store a large world again for every few steps', async () => {
    const world = 'rock '.repeat(100_000);
    const worldlyToy = toyWith({
      start: (...given) => ({ ...toyGame.rules.start(...given), world }),
      clone: (state) => ({ ...state, scores: [...state.scores] }),
    });
    const server = await TestServer.toy(worldlyToy);
    const { client } = await server.sitAtNew({ scenario: LONG_GAME, players: ['tactician', 'tactician'] });
    for (let turn = 0; turn < 100; turn++) await client.ask({ type: 'more' });
    const stored = JSON.stringify(server.dump());
    expect(stored.split(world)).toHaveLength(2);
  });

  it('pages each viewer’s log by that viewer’s own numbers', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew({ scenario: LONG_GAME, players: ['random', 'random'] });
    for (let turn = 0; turn < 220; turn++) await client.ask({ type: 'more' });

    for (const viewer of ['public', 0, 1, 'referee']) {
      const pages = [await server.get(`/tables/${id}/log?viewer=${viewer}`)];
      while (pages[0].first > 0)
        pages.unshift(await server.get(`/tables/${id}/log?viewer=${viewer}&before=${pages[0].first}`));
      const { frames } = await server.get(`/tables/${id}/replay?viewer=${viewer}`);
      expect(pages).toHaveLength(3);
      expect(pages.flatMap(({ events }) => events)).toEqual(frames.flatMap(({ events }: { events: [] }) => events));
    }
    expect(await server.get(`/tables/${id}/log?before=1`)).toEqual({
      first: 0,
      events: [{ type: 'charmed', side: 0 }],
    });
    expect(await server.get(`/tables/${id}/log`)).toEqual({ first: 242, events: client.log.slice(242) });
  });
});

it('lets idle tables leave memory, and keeps those that are watched', async () => {
  const data = tempFolder();
  const hall = new Hall(await opened(data), data, [toyGame], 20);
  onTestFinished(() => hall.close());
  const create = () => createTable(hall, 'host', { scenario: toyDocument, players: ['human', 'hold'] });
  const id = await create();
  const table = await hall.table(id);
  const watcher = await table.join({ browser: 'any', person: 'host' }, { send() {}, hangUp() {} });
  await create();
  await vi.waitFor(() => expect(hall.tablesInMemory).toBe(1), 30_000);
  expect(await hall.table(id)).toBe(table);
  table.leave(watcher);
  await vi.waitFor(() => expect(hall.tablesInMemory).toBe(0), 30_000);
  expect((await hall.table(id)).saved.position).toEqual(table.saved.position);
});

it('says that the disk is full, stays at the last saved step, and goes on once there is room', async () => {
  captureConsole();
  const data = tempFolder();
  const db = await opened(data);
  const hall = new Hall(db, data, [toyGame]);
  onTestFinished(() => hall.close());
  const table = await hall.table(
    await createTable(hall, 'host', { scenario: { ...toyDocument, goal: 1e6 }, players: ['human', 'human'] }),
  );
  const throwDice = () =>
    table.play(() => [{ kind: 'action', side: table.saved.summary.waitingFor!, action: { type: 'throw' } }]);

  await sql`pragma max_page_count = 1`.execute(db);
  let saved = table.saved.position;
  await expect(async () => {
    for (let throws = 0; throws < 1000; throws++, saved = table.saved.position) await throwDice();
  }).rejects.toThrow('the server’s disk is full');
  expect(table.saved.position).toBe(saved);
  expect((await readPosition(db, table.saved.summary.id)).position).toEqual(saved);

  await sql`pragma max_page_count = 100000`.execute(db);
  await throwDice();
  expect(table.saved.position.clock.steps).toBeGreaterThan(saved.clock.steps);
});
