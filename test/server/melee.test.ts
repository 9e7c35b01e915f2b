/** The built-in game, whose bots think on real threads and whose saves can be imported. */
import { describe, expect, it } from 'vitest';
import { botNamed } from '../../src/bots/index.ts';
import { recordBotGame } from '../../src/core/record/bot-game.ts';
import { rerunsTrue } from '../../src/core/record/history.ts';
import { readSave } from '../../src/formats/save.ts';
import { gameNamed } from '../../src/games/index.ts';
import { builtInScenario } from '../../src/server/built-in-scenarios.ts';
import { TestServer } from './kit.ts';

const scenario = 'melee-flavius-and-wulf';
const melee = gameNamed('melee');
const encoded = (text: string) => new TextEncoder().encode(text);

async function exported(server: TestServer, id: string) {
  return new Uint8Array(await (await fetch(`${server.url}/api/tables/${id}/export`)).arrayBuffer());
}

describe('Melee at a table', () => {
  it('goes as the same seed does without a server, and settles its roster figure', async () => {
    const server = await TestServer.builtIn();
    const { document, scenario: checked } = builtInScenario(scenario)!;
    const bots = [botNamed('tactician', melee), botNamed('random', melee)];
    const expected = recordBotGame(melee, checked, bots, 'fixed');
    const [figure] = (document as { sides: { figures: object[] }[] }).sides[0].figures;
    const { id: rosterId } = await server.ok('POST', '/roster', { game: 'melee', figure });
    const roster = [{ side: 0, entry: 0, rosterId }];
    const { id, client } = await server.sitAtNew({ scenario, players: ['human', 'random'], roster });
    await client.delegateToTheEnd();

    const { record } = readSave(await exported(server, id), 'save');
    expect(record.position.state).toEqual(expected.position.state);
    expect(rerunsTrue(melee, record)).toBe(true);
    expect(client.view).toEqual(melee.rules.view(expected.position.state, 0));
    const [fate] = melee.fates(expected.position.state);
    const [entry] = await server.get('/roster');
    expect(entry).toMatchObject({
      figure: fate.figure ?? figure,
      fallen: !fate.alive,
      bouts: [{ condition: fate.condition }],
    });
    const again = await server.ok('POST', `/tables/${id}/rematch`);
    expect((await server.get('/roster'))[0].atTable).toBe(fate.alive ? again.id : undefined);
  });

  it('returns to the same question after a restart, and after an export and import', async () => {
    const server = await TestServer.builtIn();
    const { id, client } = await server.sitAtNew({ scenario, players: ['human', 'tactician'] });
    for (let step = 0; step < 4; step++) {
      await client.settled();
      const { action } = await client.ask({ type: 'hint' });
      expect(await client.ask({ type: 'act', action })).toMatchObject({ type: 'update' });
    }
    expect(await client.settled()).toMatchObject({ kind: 'asked' });
    await server.restart();
    const copy = await server.ok('POST', '/tables/import?name=fight.json', await exported(server, id));
    for (const table of [id, copy.id]) {
      const back = await server.connect(table);
      expect([back.view, back.log, back.standing]).toEqual([client.view, client.log, client.standing]);
    }
  });

  it('lists and reads scenarios, and refuses faulty files with their line', async () => {
    const server = await TestServer.builtIn();
    expect(await server.get('/scenarios')).toContainEqual(expect.objectContaining({ id: scenario, game: 'melee' }));
    const document = await server.get(`/scenarios/${scenario}`);
    const file = JSON.stringify(document, null, 1);
    expect(await server.ok('POST', '/scenarios/read', encoded(file))).toEqual(document);

    const { id } = await server.create({ scenario, players: ['human', 'human'] });
    const stored = server.dump();
    expect(await server.call('POST', '/scenarios/read?name=my.yaml', encoded('format: 1\ngame: mele'))).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('my.yaml, line 2'), faults: [{ line: 2 }] },
    });
    const save = await exported(server, id);
    const strangeBot = encoded(new TextDecoder().decode(save).replace('"human"', '"oracle"'));
    for (const bad of [save.slice(0, -40), encoded(file), strangeBot, new Uint8Array(), { not: 'a file' }]) {
      expect((await server.call('POST', '/tables/import', bad)).status).toBe(400);
    }
    expect(server.dump()).toEqual(stored);
  });
});
