import { expect, it } from 'vitest';
import { gameNamed } from '../../src/games/index.ts';
import { checkEntrants } from '../../src/server/lobbies/lobby.ts';
import { acting, DUEL } from './friends-kit.ts';
import { TestServer } from './kit.ts';

const ada = { name: 'Ada', st: 12, dx: 12, ready: ['broadsword'] };
const zed = { name: 'Zed', st: 11, dx: 13, ready: ['shortsword'] };

it('takes each player’s figures unseen and within the terms, then starts the game with them', async () => {
  const server = await TestServer.hosted();
  const [host, guest, stranger] = [server.browser(), server.browser(), server.browser()];
  const terms = { figures: 1, points: 24 };
  const { id, company } = await host.ok('POST', '/lobbies', {
    scenario: 'melee-practice-yard',
    players: ['human', 'human'],
    seats: DUEL,
    terms,
  });
  expect(await guest.ok('POST', '/invitations/accept', { token: company.seats[1].token, name: 'Bo' })).toMatchObject({
    inLobby: true,
  });
  expect(await guest.get(`/lobbies/${id}`)).toMatchObject({ terms, rules: { stakes: 'practice' } });
  expect(await guest.get('/lobbies')).toMatchObject([{ id, yourTurn: true }]);
  expect((await stranger.call('GET', `/lobbies/${id}`)).status).toBe(404);

  const bring = (who: TestServer, ...entrants: object[]) =>
    who.call('PUT', `/lobbies/${id}/figures`, { entrants, ready: true });
  const entry = await guest.ok('POST', '/roster', { game: 'melee', figure: zed });
  const refused: [object[], string][] = [
    [[{ figure: { ...ada, st: 13, points: 25 } }], 'agreed limit is 24'],
    [[{ figure: { ...ada, custom: true } }], 'by the book'],
    [[{ figure: { ...ada, count: 2 } }], 'no count'],
    [[{ figure: ada }, { figure: ada }], 'at most 1 figure'],
    [[{ figure: zed, rosterId: entry.id }], 'not on the roster'],
  ];
  for (const [entrants, reason] of refused) expect((await bring(host, ...entrants)).body.message).toContain(reason);
  expect((await bring(host, { figure: ada })).status).toBe(200);
  expect((await host.call('POST', `/lobbies/${id}/start`)).body.message).toBe('Bo is not ready.');
  expect((await bring(guest, { figure: zed, rosterId: entry.id })).status).toBe(200);
  expect(JSON.stringify(await host.get(`/lobbies/${id}`))).not.toContain('Zed');
  expect((await guest.call('POST', `/lobbies/${id}/start`)).status).toBe(403);

  await server.restart();
  await host.ok('POST', `/lobbies/${id}/start`);
  expect(await guest.get(`/lobbies/${id}`)).toEqual({ started: true });
  expect(JSON.stringify((await guest.connect(id)).view.figures)).toMatch(/"Ada".*"Zed"/);
  expect(await guest.get('/roster')).toMatchObject([{ atTable: id }]);
});

it('fills out a party that is too small for Deathmaze, and gives each player their survivor', async () => {
  const server = await TestServer.hosted();
  const [host, guest] = [server.browser(), server.browser()];
  const seats = [DUEL[0], { role: 'player', side: 0 }];
  const lobby = { scenario: 'deathmaze-crawl', players: ['human', 'tactician'], seats, terms: { figures: 1 } };
  const { id, company } = await host.ok('POST', '/lobbies', lobby);
  await guest.ok('POST', '/invitations/accept', { token: company.seats[1].token, name: 'Bo' });
  for (const [who, name] of [
    [host, 'Una'],
    [guest, 'Zed'],
  ]) {
    const figure = { name, woundPoints: 6, weapons: ['sword', 'bow'], skills: { sword: 1 } };
    await who.ok('PUT', `/lobbies/${id}/figures`, { entrants: [{ figure }], ready: true });
  }
  await host.ok('POST', `/lobbies/${id}/start`);
  const client = await host.connect(id);
  expect(client.view.party.map(({ name }) => name).slice(0, 2)).toEqual(['Una', 'Zed']);
  expect(client.view.party.length).toBeGreaterThanOrEqual(4);
  await client.tell(acting('leave'));
  expect(await guest.get('/roster')).toMatchObject([{ figure: { name: 'Zed' } }]);
});

it.each([
  ['cavern', { class: 'knight' }, 35, { advances: ['for'], experience: 30, gold: 250 }, 38],
  ['deathmaze', { woundPoints: 6, weapons: ['sword'] }, 1, { advances: 2, magic: [2], experience: 50 }, 6],
  [
    'delving',
    { class: 'fighter' },
    1,
    { level: 3, items: ['shield-1'], gold: 500, strength: 18, wisdom: 18, charisma: 18 },
    6,
  ],
])('holds a veteran of %s to the agreed points', (id, hero, points, gains, more) => {
  const bring = (figure) => () => checkEntrants(gameNamed(id), { figures: 1, points }, [{ figure }]);
  expect(bring(hero)).not.toThrow();
  expect(bring({ ...hero, ...gains })).toThrow(`come to ${more} points`);
});
