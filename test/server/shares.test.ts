import { describe, expect, it } from 'vitest';
import { credited, reckoned } from '../../src/core/shares.ts';
import { auditSave } from '../../src/formats/save.ts';
import { collect } from '../../src/games/cavern/exploration/treasure.ts';
import { gameNamed } from '../../src/games/index.ts';
import { acting, refusal } from './friends-kit.ts';
import { fighters, heroesOf, inTown, shared } from './party-kit.ts';

const by = (who, action) => acting({ figure: heroesOf(who)[0].id, ...action });
const ready = (who) => who.client.tell({ type: 'ready', round: who.client.standing.round.key });
const hand = (who, to) => ({ type: 'seats', command: { type: 'hand', seat: who.client.company.you, to } });

it('spreads gains among earners, and losses among those who can pay', () => {
  const shares = { coins: { a: 1, b: 10, c: 10 }, friends: [['c']] };
  expect(reckoned(shares, 12, ['a', 'b', 'c']).coins).toEqual({ a: 0, b: 6, c: 6 });
  expect(reckoned(shares, 26, ['a', 'b', 'c'], ['a', 'b']).coins).toEqual({ a: 4, b: 12, c: 10 });
  expect(reckoned(shares, 21, ['a', 'b']).coins).toEqual({ a: 6, b: 15 });
  expect(credited(shares, 'a', -5).coins).toEqual({ a: 0, b: 6, c: 10 });
});

describe('the gold of a shared party', () => {
  it('is each seat’s own to spend or give in Delving Deeper, and goes home with its heroes', async () => {
    const { server, table, host, bo } = await shared('delving', inTown(fighters));
    const { ticket } = bo.client.standing;
    const buying = (who, gear) => ({ ...by(who, { type: 'buy', gear, lots: 1 }), ticket });
    expect(await host.client.tell(buying(bo, 'sword'))).toEqual(refusal('for Bo to decide'));
    expect(await bo.client.tell(buying(bo, 'plate'))).toEqual(refusal('your share is 31'));
    await host.client.tell(buying(host, 'sword'));
    await bo.client.tell(buying(bo, 'sword'));
    const gift = (gold) => by(host, { type: 'give-gold', target: heroesOf(bo)[0].id, gold });
    expect(await host.client.tell(gift(56))).toEqual(refusal('not so much'));
    await host.client.tell(gift(50));
    expect(await host.client.tell(acting({ type: 'hire', help: 'riding-horse' }))).toEqual(refusal('your share is 5.'));
    expect(await host.client.tell(acting({ type: 'dismiss', member: heroesOf(bo)[0].id }))).toEqual(
      refusal('another player’s'),
    );
    await host.client.tell(acting('restock'));
    expect(Object.values(host.client.view.party.shares.coins)).toEqual([100, 6600]);

    await host.client.tell(acting({ type: 'lodge', days: 2 }));
    expect(await bo.browser.get('/roster')).toMatchObject([{ figure: { name: 'Bors', weapon: 'sword', gold: 66 } }]);
    expect((await host.browser.get('/roster'))[0].figure.gold).toBe(1);
    await host.client.tell({ type: 'propose', motion: { kind: 'reveal' } });
    await bo.client.caughtUp();
    await bo.client.tell({ type: 'vote', proposal: bo.client.company.proposal.id, agree: true });
    const save = new Uint8Array(
      await (await fetch(`${server.url}/api/tables/${table}/export`, { headers: host.browser.cookie })).arrayBuffer(),
    );
    expect(auditSave(save, 'save').playedAgain).toBe(true);
    const copy = await host.browser.connect((await host.browser.ok('POST', '/tables/import', save)).id);
    await copy.tell({ type: 'carry-on' });
    expect(copy.view.party).not.toHaveProperty('shares');
  });

  it('is split as it is found in Cavern Crawl, where the leader waits for friends to finish shopping', async () => {
    const party = fighters.map((figure) => ({ ...figure, class: 'knight' }));
    const scenario = { ...inTown(party), game: 'cavern', goal: undefined, place: { town: true } };
    const { host, bo } = await shared('cavern', scenario, (state, play) =>
      collect(state, state.models[0], { gold: [0, 20] }, 0, play),
    );
    expect(Object.values(bo.client.view.shares.coins)).toEqual([80, 41]);
    expect(await bo.client.tell(by(bo, { type: 'train', points: 5 }))).toEqual(refusal('your share is 41'));
    await bo.client.tell(by(bo, { type: 'train', points: 4 }));
    expect(await host.client.tell(acting('set-out'))).toEqual(refusal('Wait for Bo'));
    await ready(bo);
    await host.client.tell(acting('set-out'));
    expect(host.client.view).toMatchObject({ phase: expect.not.stringMatching('town'), gold: 81 });
    expect(Object.values(host.client.view.shares.coins)).toEqual([80, 1]);
  });
});

describe('a turn of a shared party’s fight', () => {
  const fight = (game, hero, monster) => ({
    format: 1,
    game,
    sides: [
      { name: 'Us', figures: ['Ada', 'Bors'].map((name) => ({ ...hero, name })) },
      { name: 'Them', figures: [{ monster }] },
    ],
  });
  const DELVING = fight('delving', { class: 'fighter', level: 9, armor: 'plate' }, 'ogre');
  const asked = async ({ client }) => {
    await client.caughtUp();
    await client.settled();
  };

  it('waits for each friend’s orders, or their word that they have none', async () => {
    const { host, bo } = await shared('delving', DELVING);
    await asked(host);
    expect(await host.client.tell(acting('fight-turn'))).toEqual(refusal('Wait for Bo'));
    expect(await host.client.tell({ type: 'delegate' })).toEqual(refusal('leaves this one'));
    const turns = async () => [host, bo].map(async (who) => (await who.browser.get('/tables'))[0].shared.yourTurn);
    expect(await Promise.all(await turns())).toEqual([false, true]);
    await bo.client.tell(by(bo, { type: 'intend', intent: { do: 'wait' } }));
    expect(await Promise.all(await turns())).toEqual([true, false]);
    const { key } = bo.client.standing.round;
    await host.client.tell(acting('fight-turn'));
    await asked(host);
    expect(await bo.client.tell({ type: 'ready', round: key })).toEqual(refusal('moved on'));
    expect(await host.client.tell(acting('fight-on'))).toEqual(refusal('Wait for Bo'));
    await ready(bo);
    expect(await host.client.tell(acting('fight-turn'))).toMatchObject({ type: 'update' });
  });

  it('goes on without one who is away, leader or not, until they take their seat back', async () => {
    const { table, host, bo } = await shared('delving', DELVING);
    await asked(bo);
    expect(await bo.client.tell(hand(host, 'tactician'))).toEqual(refusal('not waiting for Host'));
    await ready(bo);
    expect(await bo.client.tell(hand(host, 'tactician'))).toEqual(refusal('Host is here'));
    host.client.socket.close();
    while (bo.client.company.seats[0].present) await bo.client.next();
    expect(await bo.client.tell(hand(host, 'new'))).toEqual(refusal('Only the host'));
    await bo.client.tell(hand(host, 'tactician'));
    expect(bo.client.standing).toMatchObject({ seatAsked: bo.client.company.you, round: { awaited: [] } });
    const back = { client: await host.browser.connect(table) };
    await back.client.tell(hand(back, 'back'));
    expect(await bo.client.tell(acting('fight-turn'))).toEqual(refusal('Wait for Host'));
  });

  it('waits for a friend’s figures to move in a hex game', async () => {
    const { host, bo } = await shared('melee', 'melee-giant-killers');
    await asked(host);
    while (!host.client.standing.round) {
      await host.client.tell(acting(gameNamed('melee').rules.offers(host.client.view)[0]));
      await asked(host);
    }
    expect(await host.client.tell(acting('end-movement'))).toEqual(refusal('Wait for Bo'));
    await bo.client.caughtUp();
    await ready(bo);
    expect(await host.client.tell(acting('end-movement'))).toMatchObject({ type: 'update' });
  });

  it('lets nobody cut short a friend’s move in Cavern Crawl', async () => {
    const { host, bo } = await shared('cavern', fight('cavern', { class: 'knight' }, 'skeleton-warrior'));
    await asked(bo);
    const figure = heroesOf(bo)[0].id;
    const moves = gameNamed('cavern').rules.offers(bo.client.view);
    await bo.client.tell(acting(moves.find((it) => it.figure === figure && it.type === 'move')));
    expect(await host.client.tell(by(host, { type: 'done' }))).toEqual(refusal('middle of a move'));
    await bo.client.caughtUp();
    expect((await bo.client.ask({ type: 'hint' })).action.figure).toBe(figure);
    expect(await ready(bo)).toEqual(refusal('Finish the move'));
    await bo.client.tell(by(bo, { type: 'done' }));
    expect(await host.client.tell(acting('end-half'))).toMatchObject({ type: 'update' });
  });
});
