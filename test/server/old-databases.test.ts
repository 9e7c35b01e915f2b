import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { plainText } from '../../src/core/story.ts';
import { gameNamed } from '../../src/games/index.ts';
import { DATABASE_FILE } from '../../src/server/storage/database.ts';
import { tempFolder, TestServer } from './kit.ts';

const FIXTURES = new URL('../fixtures/', import.meta.url);

const databasesNamed = (start: string) => readdirSync(FIXTURES).filter((file) => file.startsWith(start));

function folderWith(file: string) {
  const folder = tempFolder();
  writeFileSync(join(folder, DATABASE_FILE), gunzipSync(readFileSync(new URL(file, FIXTURES))));
  return folder;
}

it.each(databasesNamed('database-'))('opens %s whole, and plays on', async (file) => {
  const server = await TestServer.builtIn(folderWith(file));

  const [going, finished, ...others] = await server.get('/tables');
  expect(going).toMatchObject({ title: 'In progress', waitingFor: 1 });
  expect(finished).toMatchObject({ title: 'Finished', outcome: { winner: 0 } });
  expect(await server.get('/roster')).toMatchObject([
    { figure: { name: 'Flavius' }, bouts: [{ tableId: finished.id, result: 'won' }] },
    { figure: { name: 'Wulf' }, bouts: [], atTable: going.id },
  ]);

  expect(others.map(({ game }) => game).sort()).toEqual([
    'cavern',
    'deathmaze',
    'delving',
    'melee',
    'underearth',
    'wizard',
  ]);
  for (const { id } of others) {
    const { standing, log } = await server.connect(id);
    expect(standing.status.kind).toBe('asked');
    expect(log.length).toBeGreaterThan(5);
  }

  const ending = await server.connect(finished.id);
  expect(ending.standing.status).toMatchObject({ kind: 'over', result: { outcome: { winner: 0 } } });
  const lines = ending.log.flatMap((event) => gameNamed('melee').narrate(event, ['Rome', 'Germania']) ?? []);
  expect(lines.map((line) => plainText(line)).join('\n')).toContain('Flavius');
  expect((await server.get(`/tables/${finished.id}/replay`)).frames.length).toBeGreaterThan(10);
  await server.ok('POST', `/tables/${finished.id}/rematch`);

  const player = await server.connect(going.id);
  expect(player.standing.status.kind).toBe('asked');
  await player.delegateToTheEnd();
  expect((await server.get('/roster'))[1].bouts).toHaveLength(1);
});

it.each(databasesNamed('friends-'))('opens %s with its seats, shares, chat and lobby', async (file) => {
  const server = await TestServer.hosted(undefined, folderWith(file));
  const [host, guest] = ['h', 'g'].map((letter) => server.browser(letter.repeat(24)));
  expect(await server.browser().get('/tables')).toEqual([]);

  const [party] = await guest.get('/tables');
  const bo = await guest.connect(party.id);
  expect(JSON.stringify(bo.received[0].remarks)).toContain('I have a sword.');
  expect(Object.values(bo.view.party.shares.coins)).toEqual([7000, 1600]);
  const figure = bo.company.seats[1].heroes[0].id;
  await bo.tell({ type: 'act', action: { type: 'buy', figure, gear: 'sword', lots: 1 } });
  expect(Object.values(bo.view.party.shares.coins)).toEqual([7000, 100]);

  const [lobby] = await host.get('/lobbies');
  await host.ok('POST', `/lobbies/${lobby.id}/start`);
  expect(JSON.stringify((await guest.connect(lobby.id)).view.figures)).toMatch(/"Ada".*"Zed"/);
});
