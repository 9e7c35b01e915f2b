/** Trained winged mounts. The book prices none, so these are stand-ins. */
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

export const buySteed = command(
  'buy-steed',
  { steed: z.enum(STEED_IDS) },
  {
    during: ['town'],
    offers: () => STEED_IDS.map((steed) => ({ type: 'buy-steed', steed })),
    refusal(view, { steed }) {
      const heroes = heroesOf(view);
      if (heroes.length === 0) return 'Roll a hero first, to do the buying.';
      if (view.party.order.length >= MOST_IN_A_PARTY) return `A party can number ${MOST_IN_A_PARTY} at most.`;
      if (steed === 'pegasus' && heroes.every(({ alignment }) => alignment === 'chaotic'))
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
