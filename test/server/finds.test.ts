import { expect, it } from 'vitest';
import { seededDice } from '../../src/core/dice/seeded.ts';
import { collect } from '../../src/games/cavern/exploration/treasure.ts';
import { emptyHoard } from '../../src/games/delving/index.ts';
import { takeHoard } from '../../src/games/delving/party/loot.ts';
import { makeMagicItem } from '../../src/games/delving/treasure/hoard.ts';
import { gameNamed } from '../../src/games/index.ts';
import { acting, refusal } from './friends-kit.ts';
import { fighters, heroesOf, inTown, shared } from './party-kit.ts';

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

it('deals a Delving Deeper party that is rolled in play among the seats', async () => {
  const { host, bo } = await shared('delving', 'delving-first-delve');
  await host.client.tell(acting('roll-party'));
  await bo.client.caughtUp();
  const [his, hers] = [heroesOf(host).length, heroesOf(bo).length];
  expect(hers).toBeGreaterThan(0);
  expect([his - hers, his + hers]).toEqual([(his + hers) % 2, bo.client.view.party.order.length]);
  expect(bo.client.view.party.shares.friends).toEqual([heroesOf(bo).map(({ id }) => id)]);
});
