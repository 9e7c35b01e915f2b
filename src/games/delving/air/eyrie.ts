/** Trained winged mounts, and air ships. The book prices none, so these are stand-ins. */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { pickName } from '../data/names.ts';
import { command } from '../engine/define.ts';
import { chance, enlist, heroesOf, livingOf } from '../engine/game.ts';
import { actorOf, PARTY } from '../model/creature.ts';
import { makeMonster } from '../monsters/bands.ts';
import { MOST_IN_A_PARTY } from '../town/help.ts';
import { costRefusal, pay } from '../town/purse.ts';
import type { DelvingView } from '../view.ts';
import { wildsIn } from '../wilds/chart.ts';
import { isInClouds } from '../world/index.ts';
import { AIR_SHIP_GOLD, launchAirShip } from './ships.ts';

export const STEED_IDS = ['hippogriff', 'pegasus', 'griffon', 'young-roc', 'adult-roc'] as const;
export type SteedId = (typeof STEED_IDS)[number];

export const STEED_PRICES: Readonly<Record<SteedId, number>> = {
  hippogriff: 2500,
  pegasus: 3000,
  griffon: 7000,
  'young-roc': 9000,
  'adult-roc': 20_000,
};

/** What their descriptions say will not live together. */
const FEUDS: readonly (readonly [RegExp, RegExp, string])[] = [
  [/^griffon$/, /horse|destrier|pegasus/, 'A griffon will attack any horse or pegasus.'],
  [/^hippogriff$/, /^pegasus$/, 'Hippogriffs and pegasi will not tolerate each other.'],
];

function feudRefusal(view: DelvingView, steed: SteedId): string | undefined {
  const kinds = livingOf(view).map(({ kind }) => kind);
  const clash = (one: RegExp, other: RegExp): boolean => one.test(steed) && kinds.some((kind) => other.test(kind));
  return FEUDS.find(([one, other]) => clash(one, other) || clash(other, one))?.[2];
}

function buyerRefusal(view: DelvingView): string | undefined {
  if (heroesOf(view).length === 0) return 'Roll a hero first, to do the buying.';
  return view.party.order.length >= MOST_IN_A_PARTY ? `A party can number ${MOST_IN_A_PARTY} at most.` : undefined;
}

export const buyAirShip = command(
  'buy-air-ship',
  {},
  {
    during: ['town'],
    offers: () => [{ type: 'buy-air-ship' }],
    refusal: (view) =>
      isInClouds(wildsIn(view).at)
        ? (buyerRefusal(view) ?? costRefusal(view, AIR_SHIP_GOLD))
        : 'Air ships are built only in the towns of the cloud tops.',
    apply(game) {
      const { state, play } = game;
      const ship = enlist(state, { ...launchAirShip(chance(game), false), role: 'animal' }, PARTY);
      pay(state, AIR_SHIP_GOLD);
      play.tell({ type: 'ship-bought', ship: actorOf(ship), vessel: 'air ship', gold: AIR_SHIP_GOLD, hull: ship.hp });
    },
  },
);

export const buySteed = command(
  'buy-steed',
  { steed: z.enum(STEED_IDS) },
  {
    during: ['town'],
    offers: () => STEED_IDS.map((steed) => ({ type: 'buy-steed', steed })),
    refusal(view, { steed }) {
      const refusal = buyerRefusal(view);
      if (refusal) return refusal;
      if (steed === 'pegasus' && heroesOf(view).every(({ alignment }) => alignment === 'chaotic'))
        return 'A pegasus will never serve the chaotic.';
      return feudRefusal(view, steed) ?? costRefusal(view, STEED_PRICES[steed]);
    },
    apply(game, { steed }) {
      const { state, play } = game;
      const random = chance(game);
      const beast = makeMonster(random, steed);
      const taken = livingOf(state).map(({ name }) => must(name.split(' ')[0]));
      const name = `${pickName(random, 'elf', taken)} the ${beast.name.toLowerCase()}`;
      pay(state, STEED_PRICES[steed]);
      const who = actorOf(enlist(state, { ...beast, name, role: 'animal' }, PARTY));
      play.tell({ type: 'steed-bought', who, gold: STEED_PRICES[steed] });
    },
  },
);
