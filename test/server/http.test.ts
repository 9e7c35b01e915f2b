import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { buildApp } from '../../src/server/http/app.ts';
import { strangerRefusal } from '../../src/server/http/guard.ts';
import { startServer } from '../../src/server/index.ts';
import { openDatabase } from '../../src/server/storage/database.ts';
import { Hall } from '../../src/server/tables/hall.ts';
import { toyDocument } from '../kit/toy-game.ts';
import { tempFolder, TestServer } from './kit.ts';

async function statusWith(server: TestServer, headers: Record<string, string>) {
  const [response] = await once(get(`${server.url}/api/tables`, { headers, agent: false }), 'response');
  return response.resume().statusCode;
}

describe('other sites', () => {
  it('are refused by Host and by Origin, over HTTP', async () => {
    const server = await TestServer.toy();
    expect(await statusWith(server, { origin: server.url })).toBe(200);
    expect(await statusWith(server, { host: 'localhost:1977' })).toBe(200);
    expect(await statusWith(server, { host: 'elsewhere.test' })).toBe(403);
    expect(await statusWith(server, { host: 'elsewhere.test', origin: 'http://elsewhere.test' })).toBe(403);
    for (const origin of ['http://elsewhere.test', 'null', 'http://127.0.0.1:1']) {
      expect(await statusWith(server, { origin })).toBe(403);
    }
  });

  it('cannot open a socket', async () => {
    const server = await TestServer.toy();
    const { id } = await server.create();
    for (const options of [{ origin: 'http://elsewhere.test' }, { headers: { host: 'elsewhere.test' } }]) {
      await expect(once(server.socket(id, options), 'open')).rejects.toThrow('403');
    }
    const [first] = await once(server.socket(id, { origin: server.url }), 'message');
    expect(JSON.parse(first).type).toBe('sync');
  });

  it('are told apart from the machine’s own names and addresses on a LAN', () => {
    expect(strangerRefusal({ host: '192.0.2.7:1977' }, { host: '0.0.0.0' })).toBeUndefined();
    expect(strangerRefusal({ host: `${hostname()}.local` }, { host: '0.0.0.0' })).toBeUndefined();
    expect(strangerRefusal({ host: '[::1]:1977' }, { host: '127.0.0.1' })).toBeUndefined();
    expect(strangerRefusal({ host: '127.0.0.1.elsewhere.test' }, { host: '0.0.0.0' })).toContain('host name');
    expect(strangerRefusal({}, { host: '127.0.0.1' })).toContain('host name');
  });
});

describe('routes', () => {
  it('refuse a bad new table with its reason, and store nothing', async () => {
    const server = await TestServer.toy();
    const good = { scenario: toyDocument, players: ['human', 'hold'] };
    const deep = JSON.parse(`${'['.repeat(100)}${']'.repeat(100)}`);
    const bad: [unknown, number, string][] = [
      [undefined, 400, 'expected object'],
      [{ ...good, players: ['human'] }, 400, 'needs 2 players'],
      [{ ...good, players: ['human', 'tactican'] }, 400, 'Did you mean "tactician"?'],
      [{ ...good, typedDice: 'yes' }, 400, 'typedDice'],
      [{ ...good, scenario: { ...toyDocument, goall: 3 } }, 400, 'Did you mean "goal"?'],
      [{ ...good, scenario: {} }, 400, '"game"'],
      [{ ...good, scenario: { deep } }, 400, 'nested'],
      [{ ...good, scenario: '../package' }, 404, 'Unknown scenario'],
      [{ ...good, scenario: { title: 'x'.repeat(2_200_000) } }, 413, '2 MB'],
    ];
    for (const [body, status, reason] of bad) {
      expect(await server.call('POST', '/tables', body)).toMatchObject({
        status,
        body: { message: expect.stringContaining(reason) },
      });
    }
    expect(server.dump().flat()).toEqual([]);
  });

  it('show the computer’s secrets only once the game is over', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew();
    for (const route of ['log', 'replay']) {
      for (const [viewer, status] of Object.entries({ 0: 200, public: 200, 1: 403, referee: 403, nobody: 400 })) {
        expect((await server.call('GET', `/tables/${id}/${route}?viewer=${viewer}`)).status).toBe(status);
      }
      expect((await server.call('GET', `/tables/missing/${route}`)).status).toBe(404);
    }
    await client.delegateToTheEnd();
    expect((await server.get(`/tables/${id}/replay?viewer=referee`)).view.charms).not.toContain(null);
  });

  it('keep a title out of the export’s headers', async () => {
    const server = await TestServer.toy();
    const { id } = await server.create({ scenario: { ...toyDocument, title: 'Duel "à"\r\nX: 龍' } });
    const { headers } = await fetch(`${server.url}/api/tables/${id}/export`);
    expect(headers.get('content-disposition')).toBe('attachment; filename="duel-a-x.tenfoot.json"');
  });

  it('serve the built page for any page route, and nothing for a missing file', async () => {
    const web = tempFolder();
    mkdirSync(join(web, 'assets'));
    writeFileSync(join(web, 'index.html'), '<title>Tenfoot</title>');
    writeFileSync(join(web, 'assets', 'main.js'), '// the client');
    const data = tempFolder();
    const db = await openDatabase(data);
    const hall = new Hall(db, data, []);
    onTestFinished(() => hall.close().then(() => db.destroy()));
    const app = await buildApp(hall, { host: '127.0.0.1' }, web);

    for (const url of ['/', '/roster', '/tables/abc/replay?from=a.b']) {
      const { body, headers } = await app.inject(url);
      expect(body).toBe('<title>Tenfoot</title>');
      expect(headers['content-security-policy']).toContain("default-src 'self'");
      expect(headers['content-security-policy']).not.toMatch(/upgrade-insecure|https:/);
    }
    expect((await app.inject('/assets/main.js')).body).toBe('// the client');
    for (const url of ['/assets/old.js', '/api/nothing', '/favicon.png']) {
      expect((await app.inject(url)).statusCode).toBe(404);
    }
  });
});

it('fails to start on a port that is taken, and leaves the first server running', async () => {
  const server = await TestServer.toy();
  const port = Number(new URL(server.url).port);
  await expect(startServer({ host: '127.0.0.1', port, dataDir: tempFolder() })).rejects.toThrow('EADDRINUSE');
  expect(await server.get('/health')).toEqual({ ok: true });
});
