import { describe, expect, it } from 'vitest';
import { seededDice } from '../../src/core/dice/seeded.ts';
import { collect } from '../../src/games/cavern/exploration/treasure.ts';
import { emptyHoard } from '../../src/games/delving/index.ts';
import { takeHoard } from '../../src/games/delving/party/loot.ts';
import { makeMagicItem } from '../../src/games/delving/treasure/hoard.ts';
import { gameNamed } from '../../src/games/index.ts';
import { acting, gather, refusal } from './friends-kit.ts';
import { TestServer } from './kit.ts';

const PARTY = [
  { role: 'player', side: 0, host: true },
  { role: 'player', side: 0 },
];
const fighters = [
  { name: 'Ada', class: 'fighter', gold: 70 },
  { name: 'Bors', class: 'fighter', gold: 31 },
];
const inTown = (figures) => ({
  format: 1,
  game: 'delving',
  goal: { days: 1 },
  place: { town: 'Tollbridge' },
  sides: [{ name: 'The party', figures }, { name: 'The referee' }],
});

async function shared(id, scenario, arrange = () => undefined) {
  const game = gameNamed(id);
  const start = (setup, play) => {
    const state = game.rules.start(setup, play);
    arrange(state, play);
    return state;
  };
  const server = await TestServer.hosted([{ ...game, rules: { ...game.rules, start } }]);
  const { host, friends } = await gather(server, PARTY, { scenario, players: ['human', 'tactician'] });
  return { host, bo: friends[0] };
}

const heroesOf = ({ client }) => client.company.seats.find(({ id }) => id === client.company.you).heroes;

const THREE_POTIONS = {
  cavern: [
    'cavern-first-crawl',
    (state, play) => collect(state, state.models[0], { items: Array(3).fill('holy-water') }, 0, play),
  ],
  delving: [
    inTown(fighters),
    (state, play) => {
      const items = [1, 2, 3].map(() => makeMagicItem(seededDice('potion'), 'potion'));
      takeHoard({ state, play }, { ...emptyHoard(), items });
    },
  ],
};

it.each(['cavern', 'delving'])('offers finds round in %s, with the last taker last', async (id) => {
  const { host, bo } = await shared(id, ...THREE_POTIONS[id]);
  const offer = () => bo.client.standing.goingRound;
  const finds = () => gameNamed(id).rules.party.finds(bo.client.view);
  const claim = (who) => acting({ type: 'claim-find', figure: heroesOf(who)[0].id, find: offer().id });
  const tell = async (who, message) => {
    await who.client.tell(message);
    await Promise.all([host.client.caughtUp(), bo.client.caughtUp()]);
  };

  expect(offer().seat).toBe(host.client.company.you);
  expect(await bo.client.tell(claim(bo))).toEqual(refusal('not on offer to you'));
  const passing = { type: 'pass', find: offer().id };
  await tell(host, passing);
  expect(await host.client.tell(passing)).toEqual(refusal('not on offer to you'));
  await tell(bo, claim(bo));
  expect(JSON.stringify(bo.client.log.at(-1))).toContain(heroesOf(bo)[0].name);

  await tell(host, claim(host));
  expect(offer().seat).toBe(bo.client.company.you);
  for (const who of [bo, host]) await tell(who, { type: 'pass', find: offer().id });
  expect(offer()).toBeUndefined();
  expect(finds()).toMatchObject([{ holder: heroesOf(host)[0].id }]);
});

describe('a shared party in Delving Deeper', () => {
  it('shops at once from one purse, which is split among the rosters at the end', async () => {
    const { host, bo } = await shared('delving', inTown(fighters));
    const { ticket } = bo.client.standing;
    const buying = (who) => ({
      ...acting({ type: 'buy', figure: heroesOf(who)[0].id, gear: 'sword', lots: 1 }),
      ticket,
    });
    expect(await host.client.tell(buying(bo))).toEqual(refusal('for Bo to decide'));
    await host.client.tell(buying(host));
    await bo.client.tell(buying(bo));
    await host.client.caughtUp();
    expect(host.client.view.party.gold).toBe(71);
    await host.client.tell(acting({ type: 'lodge', days: 2 }));
    expect(await host.browser.get('/roster')).toMatchObject([{ figure: { name: 'Ada', weapon: 'sword', gold: 36 } }]);
    expect(await bo.browser.get('/roster')).toMatchObject([{ figure: { name: 'Bors', weapon: 'sword', gold: 35 } }]);
  });

  it('deals a party that is rolled in play among the seats', async () => {
    const { host, bo } = await shared('delving', 'delving-first-delve');
    await host.client.tell(acting('roll-party'));
    await bo.client.caughtUp();
    const [his, hers] = [heroesOf(host).length, heroesOf(bo).length];
    expect(hers).toBeGreaterThan(0);
    expect([his - hers, his + hers]).toEqual([(his + hers) % 2, bo.client.view.party.order.length]);
  });
});
