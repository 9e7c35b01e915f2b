import { describe, expect, it } from 'vitest';
import { toyDocument, toyGame } from '../kit/toy-game.ts';
import { acting, DUEL, gather, joinBy, refusal } from './friends-kit.ts';
import { captureConsole, tempFolder, TestServer, toyWith } from './kit.ts';

const hosted = (game = toyGame as Parameters<typeof TestServer.toy>[0]) => TestServer.hosted([game!]);

describe('ownership', () => {
  it('hides games and rosters from strangers on a hosted server', async () => {
    const server = await hosted();
    const [owner, stranger] = [server.browser(), server.browser()];
    const { id } = await owner.create();
    const entry = await owner.ok('POST', '/roster', { game: 'toy', figure: { name: 'Ann' } });
    const stored = server.dump();

    expect([await stranger.get('/tables'), await stranger.get('/roster'), await server.get('/tables')]).toEqual([
      [],
      [],
      [],
    ]);
    const roster = [{ side: 0, entry: 0, rosterId: entry.id }];
    const attempts: [string, string, unknown?][] = [
      ...['', '/log', '/replay', '/story', '/export'].map((part): [string, string] => ['GET', `/tables/${id}${part}`]),
      ['POST', `/tables/${id}/rematch`],
      ['DELETE', `/tables/${id}`],
      ['DELETE', `/tables/${id}/seat`],
      ['PUT', `/roster/${entry.id}`, { figure: { name: 'Mine' } }],
      ['DELETE', `/roster/${entry.id}`],
      ['POST', '/tables', { scenario: toyDocument, players: ['human', 'hold'], roster }],
      ['POST', '/invitations/accept', { token: id }],
    ];
    for (const attempt of attempts) expect((await stranger.call(...attempt)).status, attempt.join(' ')).toBe(404);
    expect((await stranger.connect(id)).received).toMatchObject([{ type: 'refused', fatal: true }]);
    expect(server.dump()).toEqual(stored);
    expect(await owner.get('/tables')).toMatchObject([{ id }]);
  });

  it('shows every browser the same games on loopback, and gives them to the host by a link that works once', async () => {
    const folder = tempFolder();
    const solo = await TestServer.builtIn(folder);
    const { id } = await solo.browser().create({ scenario: 'melee-mirror' });
    expect(await solo.browser().get('/tables')).toMatchObject([{ id }]);
    expect((await fetch(`${solo.url}/api/tables`, { headers: { 'x-forwarded-for': '192.0.2.1' } })).status).toBe(403);
    await solo.close();

    const server = await TestServer.hosted(undefined, folder);
    const host = server.browser();
    const early = await host.create({ scenario: 'melee-mirror' });
    const token = server.hostLink!.split('#')[1];
    await host.ok('POST', '/host', { token });
    expect(await host.get('/tables')).toMatchObject([{ id: early.id }, { id }]);
    expect((await host.connect(early.id)).received[0].type).toBe('sync');
    expect((await server.browser().call('POST', '/host', { token })).status).toBe(403);
    await server.restart();
    expect(server.hostLink).toBeUndefined();
  });

  it('limits a guest’s rate of costly requests and of messages', async () => {
    const guest = (await hosted()).browser();
    const { client } = await guest.sitAtNew();
    const statuses = [];
    for (let tries = 0; tries < 31; tries++)
      statuses.push((await guest.call('POST', '/invitations/read', { token: 'x' })).status);
    expect(statuses).toEqual([...Array(30).fill(404), 429]);
    for (let tries = 0; tries < 200; tries++) client.socket.send('?');
    let reply = await client.next();
    while (reply.message.includes('JSON')) reply = await client.next();
    expect(reply).toEqual(refusal('Too many messages'));
  });
});

describe('a seat', () => {
  it('sees its own secrets only, acts in its own turn, and keeps its survivor', async () => {
    const server = await hosted();
    const {
      id,
      host,
      friends: [bo],
    } = await gather(server, DUEL, { scenario: { ...toyDocument, goal: 2 } });
    const watcher = await joinBy(server, host.client.company.watchToken);
    expect([host, bo, watcher].map(({ client }) => client.view.charms.map(Boolean))).toEqual([
      [true, false],
      [false, true],
      [false, false],
    ]);
    expect(host.client.company.seats[1]).toMatchObject({ name: 'Bo', present: true });
    expect(host.client.company.seats[1]).not.toHaveProperty('token');
    expect((await host.browser.get('/tables'))[0].shared.yourTurn).toBe(true);
    expect((await bo.browser.get('/tables'))[0].shared.yourTurn).toBe(false);

    const stored = server.dump();
    expect(await bo.client.tell(acting('throw'))).toEqual(refusal('not your turn'));
    expect(await bo.client.tell({ type: 'sit', side: 0 })).toEqual(refusal('not yours'));
    expect(await bo.client.tell({ type: 'open-tools' })).toEqual(refusal('referee’s'));
    expect(await bo.client.tell({ type: 'edict', edict: { type: 'remove', figure: 'a' } })).toEqual(
      refusal('Only the referee'),
    );
    expect(await bo.client.tell({ type: 'seats', command: { type: 'invite', role: 'referee' } })).toEqual(
      refusal('Only the host'),
    );
    expect(await bo.client.tell({ type: 'say', text: 'x'.repeat(501) })).toEqual(refusal('500'));
    for (const message of [acting('throw'), { type: 'carry-on' }, { type: 'propose', motion: { kind: 'reveal' } }]) {
      expect(await watcher.client.tell(message)).toEqual(refusal('only watching'));
    }
    expect((await bo.browser.call('DELETE', `/tables/${id}`)).status).toBe(403);
    expect(server.dump()).toEqual(stored);

    await watcher.client.caughtUp();
    await host.client.tell(acting('rub'));
    expect([await bo.client.caughtUp(), await watcher.client.caughtUp()]).toEqual([[], []]);
    await host.client.tell(acting('throw'));
    expect(await host.browser.get('/roster')).toMatchObject([{ figure: { name: 'Ann' } }]);
    expect(await bo.browser.get('/roster')).toMatchObject([{ figure: { name: 'Bo' } }]);
    expect((await host.browser.call('GET', `/tables/${id}/replay?viewer=1`)).status).toBe(403);
  });

  it('survives a restart with its chat, and moves to another device by its link', async () => {
    const server = await hosted();
    const {
      id,
      friends: [bo],
      tokens,
    } = await gather(server);
    await bo.client.tell({ type: 'say', text: '<b>Hello</b>\u202e' });
    await server.restart();
    expect((await bo.browser.connect(id)).received[0]).toMatchObject({ viewer: 1 });
    const { client } = await joinBy(server, tokens[0], 'Another name');
    expect(client.received[0]).toMatchObject({
      viewer: 1,
      remarks: [
        { text: 'Bo joins as a player.' },
        { name: 'Bo', text: '<b>Hello</b>' },
        { text: 'Bo’s seat is opened on another device.' },
      ],
    });
  });

  it('can be handed to a bot, and then to a new person, whom the old link does not let in', async () => {
    const server = await hosted();
    const {
      id,
      host,
      friends: [bo],
      tokens,
    } = await gather(server);
    const hand = (to: string) =>
      host.client.tell({ type: 'seats', command: { type: 'hand', seat: bo.client.company.you, to } });
    await host.client.tell(acting('throw'));
    await hand('hold');
    expect(await host.client.settled()).toMatchObject({ kind: 'asked' });
    expect(host.client.view.scores[1]).toBeGreaterThan(0);

    await hand('new');
    await bo.client.closed;
    expect(await bo.browser.get('/tables')).toEqual([]);
    expect((await bo.browser.call('GET', `/tables/${id}/log`)).status).toBe(404);
    expect((await bo.browser.call('POST', '/invitations/accept', { token: tokens[0] })).status).toBe(404);
    expect((await joinBy(server, host.client.company.seats[1].token)).client.received[0]).toMatchObject({ viewer: 1 });
  });

  it('can be opened in a solo game that is under way', async () => {
    const server = await TestServer.toy();
    const { client } = await server.browser().sitAtNew();
    await client.tell({ type: 'seats', command: { type: 'invite', role: 'player', side: 1 } });
    const friend = await joinBy(server, client.company.seats[1].token);
    await client.tell(acting('throw'));
    expect(await friend.client.tell(acting('raise'))).toMatchObject({
      type: 'update',
      standing: { status: { kind: 'asked' } },
    });
    expect(friend.client.view.charms[0]).toBeNull();
  });

  it('is the referee’s for a matter of judgement, even on the computer’s side', async () => {
    const judged = toyWith({
      next(state) {
        const next = toyGame.rules.next(state);
        return next.kind === 'prompt' && next.side === 1 ? { ...next, forReferee: true } : next;
      },
    });
    const {
      host,
      friends: [referee],
    } = await gather(await hosted(judged), [DUEL[0], { role: 'referee' }], { players: ['human', 'hold'] });
    expect(referee.client.view.charms).not.toContain(null);
    await host.client.tell(acting('throw'));
    expect(await referee.client.tell({ type: 'sit', side: 1 })).toMatchObject({
      standing: { status: { kind: 'asked' } },
    });
    await referee.client.tell(acting('throw'));
    expect(await host.client.settled()).toMatchObject({ kind: 'asked' });
  });

  it('whose row is damaged stops no other game', async () => {
    captureConsole();
    const server = await hosted();
    const { id, host } = await gather(server);
    const sound = await host.browser.create();
    server.sql(`update companies set company = '{"seats":[{}]}'`);
    await server.restart();
    expect(await host.browser.get('/tables')).toMatchObject([{ id: sound.id }, { id, damage: expect.any(String) }]);
    await host.browser.ok('DELETE', `/tables/${id}`);
  });
});

describe('consent', () => {
  it('is needed from every seat to rewind, which is logged and keeps the history', async () => {
    const {
      id,
      host,
      friends: [bo],
    } = await gather(await hosted());
    const propose = () => host.client.tell({ type: 'propose', motion: { kind: 'rewind', turn: 2 } });
    const vote = (agree: boolean) =>
      bo.client.tell({ type: 'vote', proposal: host.client.company.proposal!.id, agree });
    await host.client.tell(acting('throw'));
    await bo.client.tell(acting('throw'));
    const { scores } = bo.client.view;
    await host.client.tell(acting('throw'));

    await propose();
    await vote(false);
    expect(bo.client.view.scores).not.toEqual(scores);
    await propose();
    const stale = host.client.standing.ticket;
    expect(await vote(true)).toMatchObject({
      type: 'sync',
      view: { scores },
      standing: { status: { kind: 'waiting', side: 0 } },
    });
    expect(bo.client.log.slice(-2)).toMatchObject([
      { type: 'threw' },
      { text: expect.stringContaining('start of turn 2') },
    ]);
    expect(await host.client.tell({ ...acting('throw'), ticket: stale })).toEqual(refusal('moved on'));
    expect((await bo.browser.get(`/tables/${id}`)).turn).toBe(1);
  });

  it('opens a full export and every view until the next step', async () => {
    const {
      id,
      host,
      friends: [bo],
    } = await gather(await hosted());
    const statuses = () =>
      Promise.all(
        ['export', 'log?viewer=1'].map(
          async (route) => (await host.browser.call('GET', `/tables/${id}/${route}`)).status,
        ),
      );
    await host.client.tell({ type: 'propose', motion: { kind: 'reveal' } });
    expect(await statuses()).toEqual([403, 403]);
    await bo.client.tell({ type: 'vote', proposal: host.client.company.proposal!.id, agree: true });
    expect(await statuses()).toEqual([200, 200]);
    await host.client.tell(acting('raise'));
    expect(await statuses()).toEqual([403, 403]);
  });

  it('seats the same people at a rematch', async () => {
    const {
      host,
      friends: [bo],
    } = await gather(await hosted(), DUEL, { scenario: { ...toyDocument, goal: 2 } });
    await host.client.tell(acting('throw'));
    await host.client.tell({ type: 'propose', motion: { kind: 'rematch' } });
    await bo.client.tell({ type: 'vote', proposal: host.client.company.proposal!.id, agree: true });
    const again = bo.client.company.rematch!;
    expect((await bo.browser.connect(again)).received[0]).toMatchObject({ viewer: 1 });
    expect(await bo.browser.get('/roster')).toMatchObject([{ atTable: again }]);
  });
});
