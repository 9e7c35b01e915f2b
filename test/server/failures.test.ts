import { describe, expect, it } from 'vitest';
import { toyGame } from '../kit/toy-game.ts';
import { captureConsole, TestServer, toyWith } from './kit.ts';

function fail(): never {
  throw new Error('The hidden charm is 4.');
}

describe('when something fails', () => {
  it('keeps a rule’s error on the console, and the game as it was', async () => {
    const reported = captureConsole();
    const server = await TestServer.toy(toyWith({ proceed: fail }));
    const { client } = await server.sitAtNew();
    const stored = server.dump();
    const refusal = await client.act('throw');
    expect(refusal).toEqual({ type: 'refused', message: expect.stringContaining('nothing was changed') });
    expect(refusal.message).not.toContain('charm');
    expect(reported()).toContain('The hidden charm is 4.');
    expect(server.dump()).toEqual(stored);
    expect(await client.act('raise')).toMatchObject({ type: 'update' });
  });

  it('reports a rule that fails in the computer’s turn, and goes on once it is mended', async () => {
    captureConsole();
    const server = await TestServer.toy(toyWith({ proceed: fail }));
    const { id, client } = await server.sitAtNew({ players: ['hold', 'human'] });
    let message = await client.next();
    while (!message.message?.includes('turn failed')) message = await client.next();
    await server.restart(toyGame);
    expect(await (await server.connect(id)).settled()).toMatchObject({ kind: 'asked' });
  });

  it('says so when a bot fails, and plays on at random', async () => {
    const reported = captureConsole();
    const server = await TestServer.toy(toyWith({}, { bots: { ...toyGame.bots, hold: { choose: fail } } }));
    const { client } = await server.sitAtNew({ players: ['hold', 'human'] });
    expect(await client.next()).toMatchObject({ type: 'refused', message: expect.stringContaining('at random') });
    expect(await client.settled()).toMatchObject({ kind: 'asked' });
    expect(reported()).toContain('The hidden charm is 4.');
  });

  it('leaves no table behind if the game cannot start', async () => {
    captureConsole();
    const server = await TestServer.toy(toyWith({ offers: fail }));
    await expect(server.create()).rejects.toThrow('The request failed');
    expect(server.dump().flat()).toEqual([]);
  });

  it('stays at the last saved step when a write fails', async () => {
    captureConsole();
    const server = await TestServer.toy();
    const { client } = await server.sitAtNew();
    const stored = server.dump();
    server.sql(`create trigger full before insert on steps when new.number = 2 begin select raise(abort, 'full'); end`);
    expect(await client.act('throw')).toMatchObject({ message: expect.stringContaining('Saving the game failed') });
    expect(server.dump()).toEqual(stored);
    server.sql('drop trigger full');
    expect(await client.act('throw')).toMatchObject({ type: 'update', standing: { ticket: 1 } });
  });

  it.each([
    `update segments set snapshot = '{"half":' where table_id = ?`,
    `update segments set snapshot = '{}' where table_id = ?`,
    `update positions set head = '' where table_id = ?`,
    `update positions set progress = '?' where table_id = ?`,
    `update tables set game = 'chess' where id = ?`,
    `delete from steps where table_id = ?`,
  ])('opens other games beside one damaged by: %s', async (damage) => {
    captureConsole();
    const server = await TestServer.toy();
    const [broken, sound] = [await server.create(), await server.create()];
    server.sql(damage, broken.id);
    await server.restart();

    expect((await server.connect(broken.id)).received).toMatchObject([{ type: 'refused', fatal: true }]);
    expect((await server.call('GET', `/tables/${broken.id}/export`)).status).toBe(422);
    const damaged = (await server.get('/tables')).filter((table: object) => 'damage' in table);
    expect(damaged).toMatchObject([{ id: broken.id }]);
    expect(await (await server.connect(sound.id)).act('raise')).toMatchObject({ type: 'update' });
    await server.ok('DELETE', `/tables/${broken.id}`);
    expect(await server.get('/tables')).toMatchObject([{ id: sound.id }]);
  });

  it('does not let a second server on the same folder overwrite a game', async () => {
    captureConsole();
    const server = await TestServer.toy();
    const { id, client } = await server.sitAtNew();
    const twin = await server.twin();
    const late = await twin.connect(id);
    await client.act('raise');
    late.socket.send(JSON.stringify({ type: 'act', ticket: 0, action: { type: 'throw' } }));
    await late.closed;
    expect((await twin.connect(id)).view).toMatchObject({ stake: 2, scores: [0, 0] });
  });
});
