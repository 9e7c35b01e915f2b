import { describe, expect, it } from 'vitest';
import type { RosterEntry } from '../../src/protocol/api.ts';
import { toyDocument, toyGame } from '../kit/toy-game.ts';
import { captureConsole, TestServer, toyWith } from './kit.ts';

const lethalToy = toyWith(
  {},
  { fates: (state) => toyGame.fates(state).map((fate) => ({ ...fate, alive: false, condition: 'slain' })) },
);

function enrol(server: TestServer, figure: object = { name: 'Ann' }): Promise<RosterEntry> {
  return server.ok('POST', '/roster', { game: 'toy', figure });
}

function linking({ id }: RosterEntry, side = 0) {
  return { roster: [{ side, entry: 0, rosterId: id }] };
}

describe('the roster', () => {
  it('adds, edits, lists and removes figures, and checks each', async () => {
    const server = await TestServer.toy();
    const { id } = await enrol(server, { Name: '<b>Ann</b>' });
    expect(await server.get('/roster?game=toy')).toEqual([
      { id, game: 'toy', figure: { name: '<b>Ann</b>' }, fallen: false, bouts: [] },
    ]);
    expect(await server.ok('PUT', `/roster/${id}`, { figure: { name: 'Annie' } })).toMatchObject({ id });
    expect(await server.call('PUT', `/roster/${id}`, { figure: { experience: -1 } })).toMatchObject({
      status: 400,
      body: { faults: [{ message: expect.stringContaining('experience') }] },
    });
    expect((await server.call('POST', '/roster', { game: 'toy', figure: { count: 2 } })).status).toBe(400);
    expect((await server.call('POST', '/roster', { game: 'toi', figure: {} })).body.message).toContain('"toy"?');
    expect(await server.get('/roster')).toMatchObject([{ figure: { name: 'Annie' } }]);
    await server.ok('DELETE', `/roster/${id}`);
    expect((await server.call('DELETE', `/roster/${id}`)).status).toBe(404);
  });

  it('gives a linked figure its fate and a bout, once', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew(linking(await enrol(server)));
    await client.delegateToTheEnd();
    const [experience] = client.view.scores;
    const roster = await server.get('/roster');
    expect(roster).toMatchObject([
      { figure: { experience }, bouts: [{ tableId: id, opponents: ['Bo'], result: 'won', experience }] },
    ]);
    expect(roster[0].atTable).toBeUndefined();

    await client.ask({ type: 'typed-dice', on: true });
    await server.restart(toyWith({ revision: 2 }));
    await server.connect(id);
    expect(await server.get('/roster')).toEqual(roster);
    await server.ok('DELETE', `/tables/${id}`);
    expect(await server.get('/roster')).toEqual([{ ...roster[0], bouts: [{ ...roster[0].bouts[0], deleted: true }] }]);
  });

  it('does not end a game whose fates cannot be stored', async () => {
    captureConsole();
    const server = await TestServer.toy();
    const { client } = await server.sitAtNew({ scenario: { ...toyDocument, goal: 1 } });
    const stored = server.dump();
    server.sql(`create trigger full before insert on bouts begin select raise(abort, 'full'); end`);
    expect(await client.act('throw')).toMatchObject({ type: 'refused' });
    expect(server.dump()).toEqual(stored);
  });

  it('takes in a human side’s survivors, who then fight the rematch as they now are', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew();
    await client.delegateToTheEnd();
    const [first] = client.view.scores;
    expect(await server.get('/roster')).toMatchObject([{ figure: { name: 'Ann', experience: first } }]);

    const second = await server.ok('POST', `/tables/${id}/rematch`);
    expect((await server.call('POST', `/tables/${id}/rematch`)).status).toBe(409);
    const again = await server.connect(second.id);
    await again.delegateToTheEnd();
    expect(await server.get('/roster')).toMatchObject([
      { figure: { experience: first + again.view.scores[0] }, bouts: [{ tableId: id }, { tableId: second.id }] },
    ]);
  });

  it('keeps the fallen, who fight no more', async () => {
    const server = await TestServer.toy(lethalToy);
    const ann = await enrol(server);
    const { id, client } = await server.sitAtNew(linking(ann));
    await client.delegateToTheEnd();
    await expect(server.create(linking(ann))).rejects.toThrow('Ann has fallen.');
    await server.ok('POST', `/tables/${id}/rematch`);
    const roster = await server.get('/roster');
    expect(roster).toMatchObject([{ fallen: true, bouts: [{ condition: 'slain' }] }]);
    expect(roster[0].atTable).toBeUndefined();
  });

  it('holds a figure at its table until the game ends or is deleted', async () => {
    const server = await TestServer.toy();
    const ann = await enrol(server);
    const { id } = await server.create(linking(ann));
    expect(await server.get('/roster')).toMatchObject([{ atTable: id }]);
    await expect(server.create(linking(ann))).rejects.toThrow('unfinished game');
    expect((await server.call('PUT', `/roster/${ann.id}`, { figure: {} })).status).toBe(409);
    expect((await server.call('DELETE', `/roster/${ann.id}`)).status).toBe(409);
    await server.ok('DELETE', `/tables/${id}`);
    expect(await server.get('/roster')).toEqual([ann]);
  });

  it('refuses a link to a figure that is not the roster’s', async () => {
    const server = await TestServer.toy();
    const [ann, veteran] = [await enrol(server), await enrol(server, { name: 'Ann', experience: 5 })];
    const stored = server.dump();
    await expect(server.create(linking(veteran))).rejects.toThrow('not the same');
    await expect(server.create(linking(ann, 1))).rejects.toThrow('not the same');
    await expect(server.create(linking(ann, 5))).rejects.toThrow('no figure');
    await expect(server.create({ roster: [...linking(ann).roster, ...linking(ann).roster] })).rejects.toThrow(
      'only one',
    );
    expect(server.dump()).toEqual(stored);
  });

  it('counts a game that is carried on as one bout', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew({ scenario: { ...toyDocument, turnLimit: 1 } });
    await client.delegateToTheEnd();
    expect(await server.get('/roster')).toMatchObject([{ bouts: [{ result: 'drawn' }] }]);
    await client.ask({ type: 'carry-on' });
    expect(await server.get('/roster')).toMatchObject([{ atTable: id }]);
    await client.delegateToTheEnd();
    const [experience] = client.view.scores;
    expect(await server.get('/roster')).toMatchObject([{ figure: { experience }, bouts: [{ result: 'won' }] }]);
  });

  it('leaves alone a figure that was edited before its game was carried on', async () => {
    const server = await TestServer.toy();
    const { client } = await server.sitAtNew({ scenario: { ...toyDocument, turnLimit: 1 } });
    await client.delegateToTheEnd();
    const [{ id }] = await server.get('/roster');
    const edited = await server.ok('PUT', `/roster/${id}`, { figure: { name: 'Annie' } });
    await client.ask({ type: 'carry-on' });
    await client.delegateToTheEnd();
    expect(await server.get('/roster')).toEqual([edited]);
  });
});
