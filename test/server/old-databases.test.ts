import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { plainText } from '../../src/core/story.ts';
import { gameNamed } from '../../src/games/index.ts';
import { DATABASE_FILE } from '../../src/server/storage/database.ts';
import { tempFolder, TestServer } from './kit.ts';

const FIXTURES = new URL('../fixtures/', import.meta.url);

it.each(readdirSync(FIXTURES).filter((file) => file.endsWith('.db.gz')))(
  'opens %s whole, and plays on',
  async (file) => {
    const folder = tempFolder();
    writeFileSync(join(folder, DATABASE_FILE), gunzipSync(readFileSync(new URL(file, FIXTURES))));
    const server = await TestServer.builtIn(folder);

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
  },
);
