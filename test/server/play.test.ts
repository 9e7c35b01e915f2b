import { describe, expect, it } from 'vitest';
import { botNamed } from '../../src/bots/index.ts';
import { recordBotGame } from '../../src/core/record/bot-game.ts';
import { replayFor } from '../../src/core/record/history.ts';
import { toyDocument, toyGame, toyScenario } from '../kit/toy-game.ts';
import { TestServer } from './kit.ts';

const HOT_SEAT = { players: ['human', 'human'] };

describe('playing over a socket', () => {
  it('plays a game against the computer to its end', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew();
    expect(client.received[0]).toMatchObject({ type: 'sync', sides: [0], viewer: 0, table: { id, waitingFor: 0 } });
    while ((await client.settled()).kind === 'asked') await client.act('throw');

    const winner = client.view.scores.findIndex((score: number) => score >= 30);
    expect(client.standing.status).toMatchObject({ kind: 'over', result: { outcome: { winner } } });
    expect(await server.get('/tables')).toMatchObject([{ id, outcome: { winner } }]);
    const fresh = await server.connect(id);
    expect([fresh.view, fresh.log]).toEqual([client.view, client.log]);
  });

  it('plays a ticket once, however often and from wherever it is sent', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew();
    const other = await server.connect(id);
    const raise = { type: 'act', ticket: 0, action: { type: 'raise' } };
    await client.ask(raise);
    expect(await client.ask(raise)).toMatchObject({ type: 'refused', message: expect.stringContaining('moved on') });
    await other.next();
    expect(await other.ask(raise)).toMatchObject({ type: 'refused' });
    expect([client.view.stake, other.view.stake]).toEqual([2, 2]);
  });

  it('refuses bad messages with a reason, and stores nothing', async () => {
    const server = await TestServer.toy();
    const { client } = await server.sitAtNew();
    await client.act('peek');
    const stored = server.dump();
    const bad: [object | string, string][] = [
      ['not json', 'must be JSON'],
      ['null', 'expected object'],
      [{ type: 'dance' }, 'type'],
      [{ type: 'act', ticket: -1, action: { type: 'raise' } }, 'ticket'],
      [{ type: 'act', action: { type: 'fly' } }, 'not an action'],
      [{ type: 'act', action: { type: 'peek' } }, 'seen it already'],
      [{ type: 'faces', faces: [1] }, 'No roll'],
      [{ type: 'undo' }, 'nothing that can be undone'],
      [{ type: 'sit', side: 1 }, 'not yours'],
      [{ type: 'more' }, 'pace'],
      [{ type: 'carry-on' }, 'cannot carry on'],
      [{ type: 'act', action: { type: 'raise', pad: 'x'.repeat(70_000) } }, '64 kB'],
      [`${'['.repeat(20_000)}${']'.repeat(20_000)}`, 'nested'],
    ];
    for (const [message, reason] of bad) {
      expect(await client.ask(message)).toEqual({ type: 'refused', message: expect.stringContaining(reason) });
    }
    expect(server.dump()).toEqual(stored);
    expect(await client.act('raise')).toMatchObject({ type: 'update' });
  });

  it('hints without playing, and delegates up to the other side’s question', async () => {
    const server = await TestServer.toy();
    const { client } = await server.sitAtNew(HOT_SEAT);
    const stored = server.dump();
    expect(await client.ask({ type: 'hint' })).toEqual({ type: 'hint', ticket: 0, action: { type: 'raise' } });
    expect(server.dump()).toEqual(stored);
    await client.ask({ type: 'delegate' });
    expect(client.standing).toMatchObject({ ticket: 3, status: { kind: 'waiting', side: 1 } });
    expect(await client.ask({ type: 'hint' })).toMatchObject({ type: 'refused' });
  });

  it('lets two people share a screen, each seeing only their own secrets', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew(HOT_SEAT);
    await client.act('throw');
    expect(await client.act('throw')).toMatchObject({ type: 'refused', message: 'It is not your turn.' });
    expect(await client.ask({ type: 'sit', side: 1 })).toMatchObject({ viewer: 1, view: { asked: 1 } });
    expect(client.view.charms).toEqual([null, expect.any(Number)]);
    expect((await server.connect(id)).received[0]).toMatchObject({ viewer: 1, sides: [0, 1] });
  });

  it('tells the other side nothing of a private step, or of its undoing', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew({ ...HOT_SEAT, seed: 'a telling seed' });
    const rival = await server.connect(id);
    await rival.ask({ type: 'sit', side: 1 });
    expect(await client.act('rub')).toMatchObject({ frames: [{ events: [{ type: 'rubbed' }] }] });
    await client.ask({ type: 'undo' });
    await client.act('peek');
    await client.act('raise');
    expect(await rival.next()).toMatchObject({ frames: [{ patch: [{ path: '/stake' }], events: [] }] });
    expect(rival.standing.ticket).toBe(0);
    expect(JSON.stringify([client.received, rival.received])).not.toMatch(/telling|steps|streams/);
    await client.ask({ type: 'undo' });
    expect(await rival.next()).toMatchObject({ type: 'sync', view: { stake: 1 } });
  });

  it('undoes a step at a time, until a roll closes it', async () => {
    const server = await TestServer.toy();
    const { client } = await server.sitAtNew(HOT_SEAT);
    await client.act('raise');
    await client.act('raise');
    expect(await client.ask({ type: 'undo' })).toMatchObject({ view: { stake: 2 }, standing: { canUndo: true } });
    expect(server.sql('select number from steps')).toHaveLength(2);
    await client.act('throw');
    expect(await client.ask({ type: 'undo' })).toMatchObject({ type: 'refused' });
  });

  it('takes real dice, and keeps a half-typed roll through a restart', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew({ typedDice: true });
    await client.act('throw');
    expect(await client.ask({ type: 'faces', faces: [7] })).toMatchObject({ message: 'A 6-sided die cannot show 7.' });
    await client.ask({ type: 'faces', faces: [6] });
    await server.restart();
    const back = await server.connect(id);
    expect(back.standing.status).toMatchObject({ kind: 'rolling', request: { why: 'for luck' } });
    await back.ask({ type: 'faces', faces: [5] });
    expect(back.view.scores[0]).toBe(11);
    await back.settled();
    await back.ask({ type: 'typed-dice', on: false });
    await back.act('throw');
    expect(back.view.scores[0]).toBeGreaterThan(11);
  });

  it('plays bots against each other a turn for each request, as the same seed goes anywhere', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew({ players: ['random', 'tactician'] });
    expect(await client.act('throw')).toMatchObject({ message: 'You are only watching this game.' });
    for (let turn = 1; client.standing.status.kind !== 'over'; turn++) {
      await client.ask({ type: 'more' });
      expect(await server.get('/tables')).toMatchObject([{ turn }]);
    }
    expect(await client.ask({ type: 'more' })).toMatchObject({ type: 'update', frames: [] });

    const bots = [botNamed('random', toyGame), botNamed('tactician', toyGame)];
    const { segments } = recordBotGame(toyGame, toyScenario, bots, 'fixed');
    expect(await server.get(`/tables/${id}/replay?viewer=referee`)).toMatchObject(
      replayFor(toyGame, segments, 'referee'),
    );
  });

  it('carries on past the turn limit', async () => {
    const server = await TestServer.toy();
    const { client } = await server.sitAtNew({ scenario: { ...toyDocument, turnLimit: 1 } });
    await client.act('throw');
    expect(await client.settled()).toMatchObject({ result: { outcome: { unfinished: true } } });
    await client.ask({ type: 'carry-on' });
    expect(client.standing.status.kind).toBe('asked');
  });

  it('sends players away from a game that is deleted', async () => {
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew();
    await server.ok('DELETE', `/tables/${id}`);
    expect(await client.next()).toMatchObject({ type: 'refused', fatal: true });
    await client.closed;
    expect((await server.connect(id)).received).toMatchObject([{ type: 'refused', fatal: true }]);
    expect(server.dump().flat()).toEqual([]);
  });
});
